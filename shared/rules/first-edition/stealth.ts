import { type Character, type Creature, isFoe } from '../../campaign/creature';
import { strike } from '../../combat/strike';
import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { tagsOf } from '../../effects/traits';
import { lookUp } from '../core/look-up';
import { editNote } from '../core/table';
import type { Feat, Stage } from '../ruleset';
import type { Footing } from './footing';
import { BACKSTAB_IN_MELEE } from './house-rules';
import { rankOf } from './numbers';
import { scoresOf } from './party/profile';
import { ASSASSINATION, BACKSTAB } from './tables/classes';
import { rankIn } from './traits';

const FROM_BEHIND = 4;
const ORDINARY_SCORE = 10;
const FORMLESS = ['undead', 'ooze', 'construct', 'elemental', 'plant'];
const HOUR = 3600;

function against(name: string, summary: string, act: (stage: Stage, target: Creature) => void): Feat {
  return {
    power: { name, summary, targets: 'one', effects: [] },
    hostile: true,
    perform: (stage, [target]) => target && act(stage, target),
  };
}

/** Backstabs and assassination. */
export function stealthUnder({ house, traitsOf, attacks }: Footing): (creature: Creature) => Feat[] {
  const [kills, multipliers, scores] = [lookUp(house, ASSASSINATION), lookUp(house, BACKSTAB), scoresOf(house)];

  function blow(stage: Stage, attacker: Creature, target: Creature, ruling: Parameters<typeof strike>[4]): void {
    const [attack] = attacks.attacksOf(attacker);
    if (attack?.ranged && ruling.stealthy) stage.log?.({ did: 'Backstab', warning: 'It takes a weapon in the hand.' });
    if (attack) strike(stage, attacker, target, attack, ruling);
  }

  const backstab = (stage: Stage, thief: Creature, target: Creature): void =>
    blow(stage, thief, target, { bonus: FROM_BEHIND, stealthy: true });

  /** Each rolls 2d10 under a score. The thief must pass, and by the wider margin. */
  function outwits({ hand, dice, log }: Stage, thief: Character, target: Creature): boolean {
    const { dex = 0, int = 0, wis = 0 } = isFoe(target) ? {} : scores(target);
    const [own, theirs] = [scores(thief).dex ?? ORDINARY_SCORE, Math.max(dex, int, wis) || ORDINARY_SCORE];
    const [ours, other] = [roll(statedDice('2d10'), hand), roll(statedDice('2d10'), dice)];
    const wins = ours.total < own && own - ours.total > theirs - other.total;
    log?.({
      who: thief.name,
      did: wins ? 'gets behind' : 'cannot get behind',
      what: target.name,
      why: `${explainRoll(ours)} under DEX ${own}, against ${explainRoll(other)} under ${theirs}${isFoe(target) ? ', filled in' : ''} (${BACKSTAB_IN_MELEE.label})`,
    });
    return wins;
  }

  function getsBehind(stage: Stage, thief: Character, target: Creature): boolean {
    const { fight, clock, log } = stage;
    const key = `Backstab by ${thief.name}`;
    const formless = tagsOf(traitsOf(target), target).some((tag) => FORMLESS.includes(tag));
    const vast = isFoe(target) && /^(?:huge|gigantic|gargantuan)/i.test(target.monster.size ?? '');
    const wary = (target.used?.[key]?.until ?? 0) > clock;
    if (formless || vast || wary) {
      const why = wary ? 'it has seen the trick once' : 'it has no vitals within reach';
      log?.({
        who: thief.name,
        did: 'cannot get behind',
        what: target.name,
        why: `${why} (${BACKSTAB_IN_MELEE.label})`,
      });
      return false;
    }
    const side = fight?.seats[thief.id]?.side;
    const helped = Object.entries(fight?.seats ?? {}).some(
      ([id, seat]) =>
        id !== thief.id && seat.side === side && seat.targetId === target.id && !seat.left && !seat.intent,
    );
    if (helped)
      log?.({
        who: thief.name,
        did: 'gets behind',
        what: target.name,
        why: `a friend holds its eye (${BACKSTAB_IN_MELEE.label})`,
      });
    else if (!outwits(stage, thief, target)) return false;
    (target.used ??= {})[key] = { times: 1, until: clock + HOUR };
    return true;
  }

  function assassinate(stage: Stage, assassin: Creature, target: Creature): void {
    const chance = kills.number(rankIn(assassin, 'assassin'), Math.min(9, Math.floor(rankOf(target) / 2)) + 1);
    const rolled = roll(statedDice('d%'), stage.hand);
    const side = stage.fight?.seats[target.id]?.side;
    stage.log?.({
      who: assassin.name,
      did: rolled.total <= chance ? 'assassinates' : 'fails to kill',
      what: target.name,
      why: `${explainRoll(rolled)}, needed ${chance} or less${editNote(house.table(ASSASSINATION))}`,
      warning: side && !stage.fight.surprised.includes(side) ? `${target.name} is not surprised.` : undefined,
    });
    if (rolled.total <= chance)
      stage.rules.combat.harm(stage, target, target.hp - Math.min(-10, stage.rules.combat.deadAt));
    else blow(stage, assassin, target, { certain: 'the blow lands all the same' });
  }

  return (creature) => {
    const level = rankIn(creature, 'thief', 'assassin');
    if (level === 0) return [];
    const summary = `By surprise and from behind: +${FROM_BEHIND} to hit, and ${multipliers.number(level, 1)} times the dice.`;
    const feats: Feat[] = [
      { ...against('Backstab', summary, (stage, target) => backstab(stage, creature, target)), tactic: 'backstab' },
    ];
    if (!isFoe(creature) && house.on(BACKSTAB_IN_MELEE.id))
      feats.push(
        against(
          BACKSTAB_IN_MELEE.label,
          `${BACKSTAB_IN_MELEE.effect} Failing that, it is an ordinary blow.`,
          (stage, target) =>
            getsBehind(stage, creature, target) ? backstab(stage, creature, target) : blow(stage, creature, target, {}),
        ),
      );
    if (rankIn(creature, 'assassin') > 0)
      feats.push(
        against(
          'Assassinate',
          'A percent chance to kill a surprised victim. Failing that, the weapon does its damage.',
          (stage, target) => assassinate(stage, creature, target),
        ),
      );
    return feats;
  };
}
