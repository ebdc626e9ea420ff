import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { hasProcedure, thresholdOf } from '../../../../engine/party/classes';
import type { Character } from '../../../../model/campaign/creature';
import type { ClassCareer } from '../../../api/classes';
import type { GameParts, House } from '../../../api/game';
import type { ExplainedRoll, PartyRules } from '../../../api/party';
import { labelOf } from '../house-rules';
import { scoresOf } from './scores';

/** The hit points that one class gives for a level. Past its last hit die, they are fixed and `dice` is 0. */
interface ClassHitPoints extends ExplainedRoll {
  readonly dice: number;
  readonly warrior: boolean;
}

function rollClassHitPoints(house: House, dice: Dice, { rule, level }: ClassCareer): ClassHitPoints {
  const { hitDie: sides, firstHitDice = 1, lastHitDie = level, laterHitPoints = 0, leastHitPoints = 0 } = rule;
  const warrior = hasProcedure(rule, 'warrior-constitution');
  if (level > lastHitDie) return { total: laterHitPoints, why: `a fixed ${laterHitPoints}`, dice: 0, warrior };
  const count = level === 1 ? firstHitDice : 1;
  const part = (total: number, why: string): ClassHitPoints => ({ total, why, dice: count, warrior });
  if (level === 1 && house.on('full-first-hit-die'))
    return part(count * sides, `a full ${count}d${sides}, ${count * sides} (${labelOf('full-first-hit-die')})`);
  const { total, why } = rolled(dice, `${count}d${sides}`);
  const least = level === 1 && house.on('least-hit-points') ? leastHitPoints : 0;
  return total < least ? part(least, `${why}, raised to ${least} (${labelOf('least-hit-points')})`) : part(total, why);
}

function joined(parts: readonly ExplainedRoll[]): ExplainedRoll {
  return { total: parts.reduce((sum, { total }) => sum + total, 0), why: parts.map(({ why }) => why).join(' and ') };
}

/** Divides hit points, to the nearest point unless `round` is given. `rule` is named in the explanation. */
function divided({ total, why }: ExplainedRoll, divisor: number, rule?: string, round = Math.round): ExplainedRoll {
  const note = rule ? ` (${rule})` : '';
  if (divisor === 1) return { total, why: why + note };
  return { total: round(total / divisor), why: `${why}, ${total} ÷ ${divisor} = ${round(total / divisor)}${note}` };
}

function withConstitution(
  house: House,
  character: Character,
  { total, why }: ExplainedRoll,
  dice: number,
  warrior: boolean,
): ExplainedRoll {
  const constitution = house.table('constitution');
  const bonus =
    dice * constitution.number(scoresOf(house, character, true).con ?? 10, warrior ? 'warrior' : 'hit-points');
  const added = bonus === 0 ? '' : ` ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)} Constitution${constitution.note}`;
  return { total: total + bonus, why: why + added };
}

/** The hit points that one level of a class is worth to a character, with Constitution. */
export function rollLevelHitPoints(house: House, dice: Dice, character: Character, career: ClassCareer): ExplainedRoll {
  const part = rollClassHitPoints(house, dice, career);
  return withConstitution(house, character, part, part.dice, part.warrior);
}

export function createHitPointRoll({ house }: GameParts, party: () => PartyRules): PartyRules['rollHitPoints'] {
  function gainOf(
    dice: Dice,
    character: Character,
    careers: readonly ClassCareer[],
    gained: ClassCareer | null,
  ): ExplainedRoll | null {
    const each = (parts: ClassHitPoints[]): ExplainedRoll =>
      joined(parts.map((part) => withConstitution(house, character, part, part.dice, part.warrior)));
    const roll = (): ClassHitPoints[] =>
      (gained ? [gained] : careers).map((career) => rollClassHitPoints(house, dice, career));
    if (careers.length === 1) return each(roll());
    if (careers.some(({ former }) => former)) {
      if (house.on('open-dual-classing')) return divided(each(roll()), 1, labelOf('open-dual-classing'));
      const passed = careers.every(({ former, level }) => !former || level < (gained?.level ?? 0));
      return passed ? each(roll()) : null;
    }
    const parts = roll();
    if (house.on('multi-class-hit-points'))
      return divided(each(parts), careers.length, labelOf('multi-class-hit-points'));
    const open = house.on('open-multi-classing') ? labelOf('open-multi-classing') : undefined;
    if (gained && open) return divided(each(parts), 1, open);
    if (gained) {
      const rising = careers.filter((career) => career === gained || thresholdOf(party(), character, career) !== null);
      return divided(each(parts), rising.length);
    }
    const average = divided(joined(parts), careers.length, open, open ? Math.ceil : Math.round);
    return withConstitution(
      house,
      character,
      average,
      1,
      parts.some(({ warrior }) => warrior),
    );
  }

  return (dice, character, careers, gained) => {
    const gain = gainOf(dice, character, careers, gained);
    const before = gained ? character.maxHp : 0;
    if (!gain) return { total: character.maxHp, why: 'no hit die until the new class has passed the old' };
    return { total: before + Math.max(1, gain.total), why: gain.why + (gained ? `, added to ${before}` : '') };
  };
}
