import { cellText } from '../tables/table';
import type { ReferenceEntry } from './reference';

/** The words of a question that say nothing of its subject. */
const SMALL_WORDS = new Set(
  `a about again am an and any are as at be by can could d did do does for from get gets go happen happens has have he her
  here him his how i if im in into is it its let ll m may me my need of on onto or our re rule rules s she should so some
  someone t take takes that the their them then there they this to tries try us use ve want wants was we what when where
  which while who why will with work works would you your`.split(/\s+/),
);

/** What a word is worth in a title, among the words that people use for the entry, and anywhere else. */
const [IN_TITLE, IN_WORDS, IN_TEXT] = [4, 3.5, 1];
/** The share that is left to a word that is only begun, and to an entry that is no procedure of play. */
const [BEGUN, NO_PROCEDURE] = [0.6, 0.55];
/** An entry that lacks some of the words is shown if it scores this share of the best. */
const NEAR_ENOUGH = 0.3;

function wordsIn(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replaceAll('armor', 'armour')
    .replaceAll('defense', 'defence')
    .replaceAll('paralyz', 'paralys');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same for “hide”, “hides” and “hiding”, or for “trap” and “trapped”. */
function stemOf(word: string): string {
  return word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=[aeiouy].*)(?<=...)(?:ing|(?<!e)ed)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)([bgmnpt])\1$/, '$1');
}

function tellingWords(text: string): string[] {
  const telling = wordsIn(text.replace(/\bhow (?:long|much|many|far)\b/gi, '')).filter(
    (word) => !SMALL_WORDS.has(word),
  );
  return telling.length > 0 ? telling : wordsIn(text);
}

/** Words and their stems, each between spaces. */
function fieldOf(text: string): string {
  return ` ${[...new Set(wordsIn(text).flatMap((word) => [word, stemOf(word)]))].join(' ')} `;
}

const nameOf = (text: string): string => wordsIn(text).map(stemOf).join(' ');

interface Indexed {
  readonly name: string;
  readonly titleLength: number;
  readonly fields: readonly (readonly [field: string, worth: number])[];
}

const known = new WeakMap<ReferenceEntry, Indexed>();

function indexed(entry: ReferenceEntry): Indexed {
  const found = known.get(entry);
  if (found) return found;
  const { title, section, text, words = '', facts, table, levels, spell } = entry;
  const cells = (table ?? levels)?.rows.flatMap((row) => row.cells.map(cellText)) ?? [];
  const made: Indexed = {
    name: nameOf(title),
    titleLength: Math.max(1, tellingWords(title).length),
    fields: [
      [fieldOf(title), IN_TITLE],
      [fieldOf([words, ...(spell?.aliases ?? [])].join(' ')), IN_WORDS],
      [fieldOf([section, text, facts, ...cells].join(' ')), IN_TEXT],
    ],
  };
  known.set(entry, made);
  return made;
}

function matcherFor(word: string): (entry: Indexed) => number {
  const [whole, begun] = [` ${stemOf(word)} `, ` ${word}`];
  return ({ fields }) =>
    Math.max(
      ...fields.map(([field, worth]) => (field.includes(whole) ? worth : field.includes(begun) ? worth * BEGUN : 0)),
    );
}

const matchersFor = (query: string): ((entry: Indexed) => number)[] =>
  [...new Set(tellingWords(query.slice(0, 200)))].map(matcherFor);

export function hasEveryWord(entry: ReferenceEntry, query: string): boolean {
  return matchersFor(query).every((worthIn) => worthIn(indexed(entry)) > 0);
}

/**
 * Answers a name or a whole question. An entry of that very name comes first. The rest go by how many of the words they
 * have, how rare those are and where they stand, with procedures ahead of spells, items and tables.
 */
export function searchEntries<Entry extends ReferenceEntry>(entries: readonly Entry[], query: string): Entry[] {
  const [matchers, name] = [matchersFor(query), nameOf(query.slice(0, 200))];
  const rows = entries.map((entry) => {
    const index = indexed(entry);
    return { entry, index, worths: matchers.map((worthIn) => worthIn(index)) };
  });
  const rarities = matchers.map((_, at) =>
    Math.log(1 + entries.length / (5 + rows.filter(({ worths }) => worths[at]).length)),
  );
  const scored = rows.map(({ entry, index, worths }) => {
    const share = worths.filter(Boolean).length / Math.max(1, worths.length);
    const ofTitle = Math.min(1, worths.filter((worth) => worth === IN_TITLE).length / index.titleLength);
    const sum = worths.reduce((total, worth, at) => total + worth * (rarities[at] ?? 0), 0);
    const score = sum * (1 + share) * (1 + ofTitle / 5) * (entry.words === undefined ? NO_PROCEDURE : 1);
    return { entry, score, hasAll: share === 1, isNamed: index.name === name };
  });
  const least = NEAR_ENOUGH * Math.max(0, ...scored.map(({ score }) => score));
  return scored
    .filter(({ score, hasAll }) => hasAll || score > least)
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || (a.isNamed ? 0 : b.score - a.score))
    .map(({ entry }) => entry);
}
