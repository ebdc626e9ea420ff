import { explainRoll, roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { statedDice } from '../../dice/stated';
import type { ExplainedRoll } from '../../rules/api/party';

export function rolled(dice: Dice, text: string): ExplainedRoll {
  const result = roll(statedDice(text), dice);
  return { total: result.total, why: explainRoll(result) };
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  const item = items[items.length > 1 ? dice.roll(items.length) - 1 : 0];
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}

/** Picks up to `count` different items at random. */
export function pickSome<Item>(dice: Dice, items: readonly Item[], count: number): Item[] {
  const left = [...items];
  return Array.from({ length: Math.min(count, left.length) }, () => left.splice(dice.roll(left.length) - 1, 1)).flat();
}
