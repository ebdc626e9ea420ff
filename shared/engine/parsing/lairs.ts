import { boundsOf } from '../../dice/expression';
import { tryParseDice } from '../../dice/parse';
import type { Monster } from '../../model/content/monster';
import type { ItemRules } from '../../rules/api/items';
import { readTypes, treasureOfBand } from './treasure-types';

const COUNT = /(?:\d+ ?[-–] ?\d+(?!\d*d)|\d*d\d+(?: ?[+-] ?\d+)?|\d+)(?: ?[x×*] ?\d+)?/i;
const WANDERING_AND_LAIR = /^([^()]*)\(([^()]*)\)\s*$/;

function countIn(text = ''): string | undefined {
  const dice = COUNT.exec(text)?.[0].replaceAll(' ', '').replace('–', '-');
  const parsed = dice === undefined ? null : tryParseDice(dice);
  return parsed && boundsOf(parsed).max > 0 ? dice : undefined;
}

/** Reads "2d4 (1d6x10)": the dice for a wandering band, and those for a lair. */
export function numbersAppearing(text = ''): { wandering?: string; lair?: string } {
  const [, wandering = text, lair] = WANDERING_AND_LAIR.exec(text) ?? [];
  return { wandering: countIn(wandering), lair: countIn(lair) };
}

/** Spells out the brackets of "2d4 (1d6x10)". Any other wording is left as it is. */
export function describeAppearing(text: string | undefined): string | undefined {
  const { wandering, lair } = numbersAppearing(text);
  const isPlain = text?.replaceAll(' ', '') === `${wandering ?? 0}(${lair ?? 0})`;
  if (!isPlain) return text;
  return [wandering && `${wandering} wandering`, lair && `${lair} in a lair`].filter(Boolean).join(', ') || text;
}

/** All the treasure types of a lair with `count` dwellers. Empty when this game can roll none of them. */
export function treasureInLair(rules: ItemRules, { treasure = '', lairTreasure = '' }: Monster, count: number): string {
  const canRoll = (text: string): boolean => {
    try {
      const { types, sums } = readTypes(text, rules);
      return types.length + sums.length > 0;
    } catch {
      // It asks for more rolls than a hoard takes.
      return false;
    }
  };
  return [treasureOfBand({ ...rules, bracketsLair: false }, treasure, count), lairTreasure].filter(canRoll).join(', ');
}

/** Whether its lair holds more than what each dweller carries. */
export function hasLairHoard(rules: ItemRules, monster: Monster): boolean {
  if (monster.lairTreasure) return true;
  const carried = rules.treasureEntries.flatMap(({ name, perCreature }) => (perCreature ? name : []));
  return readTypes(treasureInLair(rules, monster, 1), rules).types.some((type) => !carried.includes(type));
}
