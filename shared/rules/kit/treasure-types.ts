import { explainRoll, roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { statedDice } from '../../dice/stated';
import type { ItemTemplate } from '../../model/content/item';
import type { Loot } from '../api/items';

/** A chance in percent, and what is then found. */
export type TreasureLine<Find extends string = string> = readonly [
  chance: number,
  ...finds: (readonly [dice: string, what: Find])[],
];

export function describeTreasure<Find extends string>(
  lines: readonly TreasureLine<Find>[],
  nameOf: (what: Find) => string,
): string {
  return lines
    .map(
      ([chance, ...finds]) =>
        `${chance < 100 ? `${chance}% ` : ''}${finds.map(([dice, what]) => `${dice} ${nameOf(what)}`).join(' and ')}`,
    )
    .join('; ');
}

/** `makerOf` gives what makes one gem or magic item, and nothing for a find that is the name of a coin. */
export function rollTreasureLines<Find extends string>(
  lines: readonly TreasureLine<Find>[],
  dice: Dice,
  nameOf: (what: Find) => string,
  makerOf: (what: Find) => ((dice: Dice) => ItemTemplate | ItemTemplate[]) | undefined,
): Omit<Loot, 'filledIn'> {
  const coins: Record<string, number> = {};
  const things: ItemTemplate[] = [];
  const working = lines.map(([chance, ...finds]) => {
    const face = chance < 100 ? dice.roll(100) : 0;
    const test = chance < 100 ? `d100 ${face} for ${chance}%` : '';
    if (face > chance) return `no ${finds[0] ? nameOf(finds[0][1]) : 'treasure'} (${test})`;
    const amounts = finds.map(([amount, what]) => {
      const rolled = roll(statedDice(amount), dice);
      const make = makerOf(what);
      if (make) for (let n = 0; n < rolled.total; n++) things.push(...[make(dice)].flat());
      else coins[what] = rolled.total;
      return `${nameOf(what)} ${explainRoll(rolled)}`;
    });
    return amounts.join(' and ') + (test && ` (${test})`);
  });
  return { coins, things, why: working.join(', ') };
}
