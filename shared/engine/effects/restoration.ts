import { grouped } from '../../base/words';
import { type Character, type Creature, type Foe, isFoe } from '../../model/campaign/creature';
import { formatHitDice } from '../../model/content/hit-dice';
import type { RulesContext } from '../../rules/api/context';
import { isDead } from '../combat/lineup';
import { careersOf, changeCareer, levelText } from '../party/careers';
import { fitSpells } from '../party/spellbook';
import { formatRounds } from '../time/clock';

/** The latest drain that a creature still suffers from. */
interface Loss {
  readonly at: number;
  readonly hitPoints: number;
  /** Gives back all but the hit points, and says what the creature then is. */
  readonly undo: () => string;
}

function lossOfFoe(foe: Foe): Loss | undefined {
  const last = foe.drained?.at(-1);
  if (!last) return undefined;
  const undo = (): string => {
    foe.monster = last.monster;
    foe.drained = foe.drained?.slice(0, -1);
    return `${formatHitDice(last.monster.hitDice)} hit dice`;
  };
  return { ...last, undo };
}

/** A level that has since been earned again is no longer a loss. */
function lossOfCharacter({ rules: { party, spells } }: RulesContext, character: Character): Loss | undefined {
  const careers = careersOf(party.classes, character);
  const open = (character.drained ?? []).filter(({ classId, level }) =>
    careers.some((career) => career.classId === classId && career.level < level),
  );
  const last = open.at(-1);
  const career = careers.find(({ classId }) => classId === last?.classId);
  if (!last || !career) return undefined;
  const undo = (): string => {
    const xp = Math.max(career.xp, career.rule.experience[career.level] ?? 0);
    changeCareer(character, career.classId, { level: career.level + 1, xp });
    character.drained = open.slice(0, -1);
    fitSpells(spells, party.classes, character);
    return `level ${levelText(character)}, with ${grouped(character.xp)} XP`;
  };
  return { ...last, undo };
}

/** Gives back the level that was drained last, and its hit points, if that was no more than `within` rounds ago. */
export function restoreLevel(context: RulesContext, target: Creature, within: number): void {
  const { rules, clock, log } = context;
  const loss = isFoe(target) ? lossOfFoe(target) : lossOfCharacter(context, target);
  const ago = loss ? Math.floor((clock - loss.at) / rules.time.roundSeconds) : 0;
  const dead = isDead(rules, target);
  if (dead || !loss || ago > within) {
    const tooLate = `drained ${formatRounds(ago, rules.time)} ago, and the limit is ${formatRounds(within, rules.time)}`;
    const why = dead ? 'dead' : loss ? tooLate : 'no drained level is on record';
    log?.({ kind: 'no-effect', who: target.name, did: 'regains no level', why });
    return;
  }
  const state = loss.undo();
  target.maxHp += loss.hitPoints;
  if (target.hp > 0) target.hp += loss.hitPoints;
  log?.({
    kind: 'level',
    about: 'restored',
    who: target.name,
    did: 'is restored',
    what: `to ${state}`,
    why: `${loss.hitPoints} hit points regained`,
  });
}
