import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { thresholdOf } from '../../../../engine/party/classes';
import { lookUp } from '../../../../engine/tables/look-up';
import type { Character } from '../../../../model/campaign/creature';
import type { House } from '../../../api/game';
import type { ClassCareer, ExplainedRoll, PartyRules } from '../../../api/party';
import { numberInCell } from '../tables/cells';
import { CONSTITUTION } from './ability-tables';
import { CLASS_FIGURES } from './class-tables';
import { baseOf } from './classes';
import { labelOf } from './house-rules';
import { scoresOf, WARRIORS } from './profile';

const LEAST: Readonly<Record<string, number>> = {
  ...{ cleric: 5, druid: 5, fighter: 6, paladin: 6, ranger: 9, monk: 5 },
  ...{ 'magic-user': 3, illusionist: 3, thief: 4, assassin: 4 },
};

/** One class's part in a level. Past its last hit die it has a fixed number and no `dice`. */
interface Part extends ExplainedRoll {
  readonly dice: number;
  readonly warrior: boolean;
}

export function partRoller(house: House): (dice: Dice, career: ClassCareer) => Part {
  const table = lookUp(house, CLASS_FIGURES);
  return (dice, { rule, level }) => {
    const base = baseOf(rule);
    const [, first, last, later] = table.row(base);
    const warrior = WARRIORS.includes(base);
    if (level > numberInCell(last))
      return { total: numberInCell(later), why: `a fixed ${numberInCell(later)}`, dice: 0, warrior };
    const count = level === 1 ? Math.min(9, Math.max(1, numberInCell(first))) : 1;
    const sides = rule.hitDice[0] ?? 6;
    const part = (total: number, why: string): Part => ({ total, why: why + table.note, dice: count, warrior });
    if (level === 1 && house.on('full-first-hit-die'))
      return part(count * sides, `a full ${count}d${sides}, ${count * sides} (${labelOf('full-first-hit-die')})`);
    const { total, why } = rolled(dice, `${count}d${sides}`);
    const least = level === 1 && house.on('least-hit-points') ? (LEAST[base] ?? 0) : 0;
    return total < least
      ? part(least, `${why}, raised to ${least} (${labelOf('least-hit-points')})`)
      : part(total, why);
  };
}

function joined(parts: readonly ExplainedRoll[]): ExplainedRoll {
  return { total: parts.reduce((sum, { total }) => sum + total, 0), why: parts.map(({ why }) => why).join(' and ') };
}

/** To the nearest point, with a half going up, unless another way is given. */
function divided({ total, why }: ExplainedRoll, divisor: number, rule?: string, round = Math.round): ExplainedRoll {
  const note = rule ? ` (${rule})` : '';
  if (divisor === 1) return { total, why: why + note };
  return { total: round(total / divisor), why: `${why}, ${total} ÷ ${divisor} = ${round(total / divisor)}${note}` };
}

export function hitPointRoller(house: House, party: () => PartyRules): PartyRules['rollHitPoints'] {
  const [constitution, scores, rollPart] = [lookUp(house, CONSTITUTION), scoresOf(house), partRoller(house)];
  const toughened = (
    character: Character,
    { total, why }: ExplainedRoll,
    dice: number,
    warrior: boolean,
  ): ExplainedRoll => {
    const bonus = dice * numberInCell(constitution.row(scores(character, true).con ?? 10)[warrior ? 1 : 0]);
    const added = bonus === 0 ? '' : ` ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)} Constitution${constitution.note}`;
    return { total: total + bonus, why: why + added };
  };

  function gainOf(
    dice: Dice,
    character: Character,
    careers: readonly ClassCareer[],
    gained: ClassCareer | null,
  ): ExplainedRoll | null {
    const each = (parts: Part[]): ExplainedRoll =>
      joined(parts.map((part) => toughened(character, part, part.dice, part.warrior)));
    const roll = (): Part[] => (gained ? [gained] : careers).map((career) => rollPart(dice, career));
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
    return toughened(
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
