import { boundsOf } from '@shared/dice/expression';
import { parseDice } from '@shared/dice/parse';
import { hasLairHoard, numbersAppearing } from '@shared/engine/parsing/lairs';
import type { Monster } from '@shared/model/content/monster';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { namesTreasureType } from '../items';

type Test = (monster: Monster, rules: Ruleset) => boolean;

export interface Filter {
  /** What its menu says while it lets everything through. */
  readonly any: string;
  readonly values: (all: readonly Monster[]) => readonly string[];
  readonly passes: (value: string) => Test;
}

const MOST_WORDS = 60;

/** Some files give every monster a kind of its own. The rarer ones are still found by searching. */
function commonWords(words: readonly string[]): string[] {
  return [...Map.groupBy(words, (word) => word)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_WORDS)
    .map(([word]) => word)
    .sort();
}

function byWords(any: string, wordsOf: (monster: Monster) => readonly string[]): Filter {
  return {
    any,
    values: (all) => commonWords(all.flatMap(wordsOf)),
    passes: (word) => (monster) => wordsOf(monster).includes(word),
  };
}

function byTests(any: string, tests: Readonly<Record<string, Test>>): Filter {
  return { any, values: () => Object.keys(tests), passes: (value) => tests[value] ?? (() => true) };
}

function hitDice(least: number, most: number): Test {
  const fits = (count = -1): boolean => Math.floor(count) >= least && Math.floor(count) <= most;
  return (monster) =>
    fits(monster.hitDice.count) ||
    (monster.variants?.some(({ choices }) => choices.some(({ changes }) => fits(changes?.hitDice?.count))) ?? false);
}

/** By the most that wander together. */
function upTo(least: number, most: number): Test {
  return ({ numberAppearing }) => {
    const { wandering, lair } = numbersAppearing(numberAppearing);
    const dice = wandering ?? lair;
    const largest = dice === undefined ? 0 : boundsOf(parseDice(dice)).max;
    return largest >= least && largest <= most;
  };
}

const hasTreasure: Test = ({ treasure = '', lairTreasure = '' }, { items }) =>
  [treasure, lairTreasure].some((text) => text !== '' && namesTreasureType(text, items));

export const FILTERS = {
  size: byTests('Any HD', {
    'HD 1 or less': hitDice(0, 1),
    'HD 2–3': hitDice(2, 3),
    'HD 4–6': hitDice(4, 6),
    'HD 7–10': hitDice(7, 10),
    'HD 11+': hitDice(11, Infinity),
  }),
  kind: byWords('Any kind', ({ kind }) => (kind ? [kind] : [])),
  terrain: byWords('Any terrain', ({ terrain = [] }) => terrain),
  tag: byWords('Any tag', ({ tags = [] }) => tags),
  band: byTests('Any number', {
    Alone: upTo(1, 1),
    'A few, up to 6': upTo(2, 6),
    'A band, up to 24': upTo(7, 24),
    'A horde, over 24': upTo(25, Infinity),
    'With leaders': ({ leader, leaders }) => (leader ?? leaders) !== undefined,
  }),
  treasure: byTests('Any treasure', {
    'With treasure': hasTreasure,
    'With a hoard in its lair': (monster, rules) => hasLairHoard(rules.items, monster),
    'Without treasure': (monster, rules) => !hasTreasure(monster, rules),
  }),
} satisfies Record<string, Filter>;

export type FilterKey = keyof typeof FILTERS;
export const FILTER_KEYS = Object.keys(FILTERS) as FilterKey[];
