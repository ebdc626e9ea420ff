import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import { explainModifiers, sumOf } from '../../engine/combat/d20';
import { formatChance, type Likelihood } from '../../model/content/table-cells';
import type { SkillChance } from '../api/exploring';
import type { Modifier } from '../api/combat';
import type { House } from '../api/game';

/** A skill that succeeds on a roll of `chance` or less, on one die. */
export function chanceOnDie(
  chance: number,
  sides: number,
  modifiers: readonly Modifier[] = [],
  note = '',
): SkillChance {
  return {
    text: formatChance({ chance: Math.min(sides, Math.max(0, chance + sumOf(modifiers))), sides }),
    attempt({ rollerDice }, { bonus = 0 }) {
      const all = [...modifiers, { label: 'ruling', value: bonus }];
      const rolled = roll(plainDice(1, sides), rollerDice);
      const why = `${explainRoll(rolled)}, needed ${chance}${explainModifiers(all)} or less${note}`;
      return { passed: rolled.total <= chance + sumOf(all), why };
    },
  };
}

/** Raises a chance by the fraction `by / outOf`, rounded to the faces of the chance's own die. */
export function shiftChance({ chance, sides }: Likelihood, by: number, outOf: number): Likelihood {
  return { sides, chance: Math.max(0, Math.min(sides, chance + Math.round((by * sides) / outOf))) };
}

/** One row of the game's table of dungeon checks. */
export function dungeonCheck(house: House, key: string): Likelihood & { readonly note: string } {
  const checks = house.table('dungeon-checks');
  return { ...checks.chance(key, 'chance'), note: checks.noteOn(key, 'chance') };
}

/** A skill that succeeds or fails with no roll. */
export function automaticResult(passed: boolean, text: string, why: string): SkillChance {
  return { text, attempt: () => ({ passed, why }) };
}
