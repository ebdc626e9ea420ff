import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import { explainModifiers, sumOf } from '../../engine/combat/d20';
import { inChance } from '../../engine/tables/table';
import type { SkillChance } from '../api/adventure';
import type { Modifier } from '../api/combat';

/** So many faces of one die, or fewer. */
export function oddsIn(chance: number, sides: number, modifiers: readonly Modifier[] = [], note = ''): SkillChance {
  return {
    text: inChance('', Math.min(sides, Math.max(0, chance + sumOf(modifiers))), sides).text,
    attempt({ rollerDice }, { bonus = 0 }) {
      const all = [...modifiers, { label: 'ruling', value: bonus }];
      const rolled = roll(plainDice(1, sides), rollerDice);
      const why = `${explainRoll(rolled)}, needed ${chance}${explainModifiers(all)} or less${note}`;
      return { passed: rolled.total <= chance + sumOf(all), why };
    },
  };
}

/** What the rules settle with no roll. */
export function settled(passed: boolean, text: string, why: string): SkillChance {
  return { text, attempt: () => ({ passed, why }) };
}
