import { explainRoll, roll } from '../../../../dice/roll';
import { statedDice } from '../../../../dice/stated';
import { tagsOf } from '../../../../engine/effects/traits';
import { HOUR } from '../../../../engine/time/clock';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import { SIZE_CLASSES } from '../../../../model/content/monster';
import type { SpecialAction } from '../../../api/combat';
import type { RulesContext } from '../../../api/context';
import { backstab, type BackstabRule, strikeFromHiding, strikeOnce } from '../../../kit/backstab';
import { effectOf, labelOf } from '../house-rules';
import { hitDiceOrLevel } from '../numbers';
import type { FirstEditionParts } from '../parts';
import { scoresOf } from '../party/scores';

const FROM_BEHIND = 4;
const ORDINARY_SCORE = 10;
const FORMLESS = ['undead', 'ooze', 'construct', 'elemental', 'plant'];

function actionAgainstOne(
  name: string,
  summary: string,
  act: (context: RulesContext, target: Creature) => void,
): SpecialAction {
  return {
    power: { name, summary, targets: 'one', effects: [] },
    hostile: true,
    perform: (context, [target]) => target && act(context, target),
  };
}

/** Backstabs and assassination. */
export function createStealthActions({
  house,
  traitsOf,
  index,
}: FirstEditionParts): (creature: Creature) => SpecialAction[] {
  const [kills, multipliers] = [house.table('assassination'), house.table('backstab')];

  const sizeOf = (creature: Creature): number =>
    SIZE_CLASSES.indexOf((isFoe(creature) ? creature.monster.sizeClass : index.raceOf(creature)?.size) ?? 'medium');

  /** Why, under the house rule, a creature cannot be stabbed in the back at all. */
  function whySafe(thief: Creature, target: Creature): string | false {
    if (!house.on('backstab-in-melee')) return false;
    if (tagsOf(traitsOf(target), target).some((tag) => FORMLESS.includes(tag))) return 'it has no vitals';
    return Math.abs(sizeOf(thief) - sizeOf(target)) > 1 && `it is not within one size of ${thief.name}`;
  }

  function backstabBy(thief: Creature, level: number): BackstabRule {
    const times = multipliers.number(level, 'times');
    return {
      name: 'Backstab',
      summary: `By surprise and from behind: +${FROM_BEHIND} to hit, and ${times} times the dice.`,
      bonus: FROM_BEHIND,
      times,
      objections(_context, { ranged = false }, target) {
        const safe = whySafe(thief, target);
        return [
          ranged && 'It takes a weapon in the hand.',
          safe && `${target.name} cannot be backstabbed: ${safe} (${labelOf('backstab-in-melee')}).`,
        ];
      },
    };
  }

  /** Each rolls 2d10 under a score. The thief must pass, and by the wider margin. */
  function winsContest({ rollerDice, dice, log }: RulesContext, thief: Character, target: Creature): boolean {
    const { dex = 0, int = 0, wis = 0 } = isFoe(target) ? {} : scoresOf(house, target);
    const [own, theirs] = [scoresOf(house, thief).dex ?? ORDINARY_SCORE, Math.max(dex, int, wis) || ORDINARY_SCORE];
    const [ours, other] = [roll(statedDice('2d10'), rollerDice), roll(statedDice('2d10'), dice)];
    const wins = ours.total < own && own - ours.total > theirs - other.total;
    log?.({
      kind: 'check',
      about: 'backstab-in-melee',
      success: wins,
      who: thief.name,
      did: wins ? 'gets behind' : 'cannot get behind',
      what: target.name,
      why: `${explainRoll(ours)} under DEX ${own}, against ${explainRoll(other)} under ${theirs}${isFoe(target) ? ', filled in' : ''} (${labelOf('backstab-in-melee')})`,
    });
    return wins;
  }

  function getsBehind(context: RulesContext, thief: Character, target: Creature): boolean {
    const { fight, clock, log } = context;
    const key = `Backstab by ${thief.id}`;
    const wary = (target.used?.[key]?.until ?? 0) > clock;
    const why = wary ? 'it has seen the trick once' : whySafe(thief, target);
    if (why) {
      log?.({
        kind: 'no-effect',
        about: 'backstab-in-melee',
        who: thief.name,
        did: 'cannot get behind',
        what: target.name,
        why: `${why} (${labelOf('backstab-in-melee')})`,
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
        kind: 'check',
        about: 'backstab-in-melee',
        success: true,
        who: thief.name,
        did: 'gets behind',
        what: target.name,
        why: `a friend holds its eye (${labelOf('backstab-in-melee')})`,
      });
    else if (!winsContest(context, thief, target)) return false;
    (target.used ??= {})[key] = { times: 1, until: clock + HOUR };
    return true;
  }

  function assassinate(context: RulesContext, assassin: Creature, target: Creature): void {
    const chance = kills.number(index.levelFor(assassin, 'assassinate'), hitDiceOrLevel(target));
    const rolled = roll(statedDice('d%'), context.rollerDice);
    const side = context.fight?.seats[target.id]?.side;
    context.log?.({
      kind: 'check',
      about: 'assassinate',
      success: rolled.total <= chance,
      who: assassin.name,
      did: rolled.total <= chance ? 'assassinates' : 'fails to kill',
      what: target.name,
      why: `${explainRoll(rolled)}, needed ${chance} or less${kills.note}`,
      warning: side && !context.fight.surprised.includes(side) ? `${target.name} is not surprised.` : undefined,
    });
    if (rolled.total <= chance)
      context.rules.combat.harm(context, target, target.hp - Math.min(-10, context.rules.combat.deadAt));
    else strikeOnce(context, assassin, target, { certain: 'the blow lands all the same' });
  }

  return (creature) => {
    const level = index.levelFor(creature, 'backstab');
    const rule = backstabBy(creature, level);
    const actions = level > 0 ? [backstab(rule, creature)] : [];
    if (level > 0 && !isFoe(creature) && house.on('backstab-in-melee'))
      actions.push(
        actionAgainstOne(
          labelOf('backstab-in-melee'),
          `${effectOf('backstab-in-melee')} Failing that, it is an ordinary blow.`,
          (context, target) =>
            getsBehind(context, creature, target)
              ? strikeFromHiding(context, rule, creature, target)
              : strikeOnce(context, creature, target, {}),
        ),
      );
    if (index.feature(creature, 'assassinate'))
      actions.push(
        actionAgainstOne(
          'Assassinate',
          'A percent chance to kill a surprised victim. Failing that, the weapon does its damage.',
          (context, target) => assassinate(context, creature, target),
        ),
      );
    return actions;
  };
}
