import { boundsOf, formatDice } from './expression';
import { tryParseDice } from './parse';

export type RollRange = readonly [number, number];

/** One die from 1; otherwise several that span the same totals, as 2 to 12 means 2d6. */
export function diceFor(least: number, most: number): string {
  if (least > 1 && least <= 4 && most % least === 0 && [4, 6, 8, 10, 12, 20].includes(most / least))
    return `${least}d${most / least}`;
  const die = { count: 1, sides: most - least + 1, keep: null, factor: 1 };
  return formatDice({ terms: [die], constant: least - 1 }).replace(/^1d/, 'd');
}

function span(from: number, to: number): string {
  return from === to ? String(from) : `${from} to ${to}`;
}

/** Says which totals of the dice have no row or two, and which rows can never come up. */
export function coverageFaults(ranges: readonly RollRange[], dice: string): string[] {
  const expression = tryParseDice(dice);
  if (!expression) return [`${dice} cannot be rolled.`];
  const { min, max } = boundsOf(expression);
  const faults: string[] = [];
  let covered = -Infinity;
  for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const next = Math.max(min, covered + 1);
    if (from > max || to < min) faults.push(`${dice} never gives ${span(from, to)}.`);
    else if (from > next) faults.push(`No row has ${span(next, from - 1)}.`);
    else if (from <= covered) faults.push(`Two rows have ${span(from, Math.min(to, covered))}; the first is used.`);
    if (from <= max) covered = Math.max(covered, to);
  }
  return covered < max ? [...faults, `No row has ${span(Math.max(min, covered + 1), max)}.`] : faults;
}
