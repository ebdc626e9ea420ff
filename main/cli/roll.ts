import { distributionOf } from '@shared/dice/distribution';
import { boundsOf, formatDice } from '@shared/dice/expression';
import { parseDice } from '@shared/dice/parse';
import { roll } from '@shared/dice/roll';
import { diceFrom } from '../random';

export function rollOnce(text: string, seed: number | undefined): object {
  const { expression, total, dice } = roll(parseDice(text), diceFrom(seed));
  return { expression: formatDice(expression), total, faces: dice.flatMap(({ faces }) => faces), dice };
}

/** Ways are strings of digits, since they soon outgrow a JSON number. */
export function diceOdds(text: string): object {
  const expression = parseDice(text);
  const { ways, mean, outcomes } = distributionOf(expression);
  return {
    expression: formatDice(expression),
    ...boundsOf(expression),
    mean,
    ways: String(ways),
    distribution: outcomes.map((outcome) => ({ ...outcome, ways: String(outcome.ways) })),
  };
}
