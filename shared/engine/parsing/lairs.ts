import { boundsOf } from '../../dice/expression';
import { tryParseDice } from '../../dice/parse';
import type { Monster } from '../../model/content/monster';
import type { ItemRules } from '../../rules/api/items';
import { readTypes } from './treasure-types';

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

/** The treasure types of a lair, with what one dweller carries. Empty when this game can roll none of them. */
export function treasureInLair(rules: ItemRules, { treasure = '', lairTreasure = '' }: Monster): string {
  const canRoll = (text: string): boolean => {
    try {
      const { types, sums, lines = [] } = readTypes(text, rules);
      return types.length + sums.length + lines.length > 0;
    } catch {
      // It asks for more rolls than a hoard takes.
      return false;
    }
  };
  return [treasure, lairTreasure].filter(canRoll).join(', ');
}

function isCarried({ treasureEntries }: ItemRules, type: string): boolean {
  return treasureEntries.some(({ name, perCreature }) => perCreature && name === type);
}

/** Whether its lair holds more than what each dweller carries. */
export function hasLairHoard(rules: ItemRules, monster: Monster): boolean {
  if (monster.lairTreasure) return true;
  const { types, lines = [] } = readTypes(treasureInLair(rules, monster), rules);
  return types.some((type) => !isCarried(rules, type)) || lines.some(({ perCreature }) => !perCreature);
}

/** The types and sums that each creature of a kind carries, one for each roll. */
export function pursesOf(rules: ItemRules, monster: Monster): string[] {
  const { types, lines = [] } = readTypes(treasureInLair(rules, { ...monster, lairTreasure: undefined }), rules);
  return [
    ...types.filter((type) => isCarried(rules, type)),
    ...lines.flatMap(({ text, perCreature }) => (perCreature ? text : [])),
  ];
}
