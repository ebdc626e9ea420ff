import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import { explainModifiers, sumOf } from '../../engine/combat/d20';
import { formatChance, type Likelihood } from '../../model/content/table-cells';
import type { SkillChance } from '../api/exploring';
import type { Modifier } from '../api/combat';
import type { House } from '../api/game';

/** So many faces of one die, or fewer. */
export function oddsIn(chance: number, sides: number, modifiers: readonly Modifier[] = [], note = ''): SkillChance {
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

/** A chance that stands so many sixths, tenths or the like above another, which may be out of another die. */
export function shifted({ chance, sides }: Likelihood, by: number, outOf: number): Likelihood {
  return { sides, chance: Math.max(0, Math.min(sides, chance + Math.round((by * sides) / outOf))) };
}

/** One row of the game's table of dungeon checks. */
export function dungeonCheck(house: House, key: string): Likelihood & { readonly note: string } {
  const checks = house.table('dungeon-checks');
  return { ...checks.chance(key, 'chance'), note: checks.noteOn(key, 'chance') };
}

/** What the rules settle with no roll. */
export function settled(passed: boolean, text: string, why: string): SkillChance {
  return { text, attempt: () => ({ passed, why }) };
}
