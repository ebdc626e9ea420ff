import type { Odds } from '../../adventure/rules';
import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import type { Modifier } from '../ruleset';
import { explainModifiers, sumOf } from './d20';
import { inChance } from './table';

/** So many faces of one die, or fewer. */
export function oddsIn(chance: number, sides: number, modifiers: readonly Modifier[] = [], note = ''): Odds {
  return {
    text: inChance('', Math.min(sides, Math.max(0, chance + sumOf(modifiers))), sides).text,
    attempt({ hand }, { bonus = 0 }) {
      const all = [...modifiers, { label: 'ruling', value: bonus }];
      const rolled = roll(plainDice(1, sides), hand);
      const why = `${explainRoll(rolled)}, needed ${chance}${explainModifiers(all)} or less${note}`;
      return { passed: rolled.total <= chance + sumOf(all), why };
    },
  };
}

/** What the rules settle with no roll. */
export function settled(passed: boolean, text: string, why: string): Odds {
  return { text, attempt: () => ({ passed, why }) };
}
