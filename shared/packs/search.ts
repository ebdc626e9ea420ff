import MiniSearch, { type Options, type Query, type SearchOptions } from 'minisearch';
import { tryParseDice } from '../dice/parse';
import type { Monster } from './monster';

/** Part of every cached index's key. Raise it when the options below change. */
export const INDEX_VERSION = 1;

interface Document {
  readonly id: number;
  readonly name: string;
  readonly words: string;
}

export type MonsterIndex = MiniSearch<Document>;

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function singular(word: string): string {
  if (word.length < 4) return word === 'men' ? 'man' : word;
  return word
    .replace(/(?<=l|ar|ie)ves$/, 'f')
    .replace(/men$/, 'man')
    .replace(/(?<=ch|sh|x)es$|(?<![su])s$/, '')
    .replace(/(?<=...)ie$/, 'y');
}

const OPTIONS: Options<Document> = { fields: ['name', 'words'], tokenize: wordsOf, processTerm: singular };

export function buildIndex(monsters: readonly Monster[]): MonsterIndex {
  const index = new MiniSearch(OPTIONS);
  index.addAll(
    monsters.map(({ name, kind, alignment, specialAttacks, specialDefenses }, id) => ({
      id,
      name,
      words: [name, kind, alignment, specialAttacks, specialDefenses].join(' '),
    })),
  );
  return index;
}

export function loadIndex(json: string): MonsterIndex {
  return MiniSearch.loadJSON(json, OPTIONS);
}

/** Each word as typed, or with two neighbouring letters swapped. */
function withSwaps(words: readonly string[]): Query {
  const swaps = (word: string): string[] =>
    Array.from(
      { length: word.length - 1 },
      (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
    );
  return { combineWith: 'AND', queries: words.map((word) => ({ combineWith: 'OR', queries: [word, ...swaps(word)] })) };
}

/** A word that should have been two: "lizardman". */
function withSpace(word: string): Query {
  const splits = Array.from(word.slice(5), (_, at) => `${word.slice(0, at + 3)} ${word.slice(at + 3)}`);
  return { combineWith: 'OR', queries: splits.map((split) => ({ combineWith: 'AND', queries: [split] })) };
}

export interface Shelf<Entry> {
  readonly entries: readonly Entry[];
  readonly index: MonsterIndex;
}

/** Names that match as typed come first, then powers and kinds. Typos are forgiven only when no name matches. */
export function searchMonsters<Entry extends { readonly monster: Monster }>(
  shelves: readonly Shelf<Entry>[],
  text: string,
): Entry[] {
  const words = wordsOf(text.slice(0, 100));
  const query = words.join(' ');
  const wanted = words.map(singular).join(' ');
  const find = (what: Query, options: SearchOptions): Entry[] =>
    shelves
      .flatMap(({ entries, index }) =>
        index
          .search(what, { combineWith: 'AND', fields: ['name'], ...options })
          .flatMap(({ id }) => entries[id as number] ?? []),
      )
      .map((entry) => {
        const name = wordsOf(entry.monster.name).map(singular).join(' ');
        return { entry, rank: name === wanted ? 0 : name.length + (name.startsWith(wanted) ? 0 : 1000) };
      })
      .sort((a, b) => a.rank - b.rank)
      .map(({ entry }) => entry);

  const described = query.length > 2 ? find(query, { fields: ['words'], prefix: true }) : [];
  const attempts = [
    () => find(query, { prefix: true }),
    () => find(withSwaps(words), {}),
    () =>
      described.length > 0 ? described : find(query, { prefix: true, fuzzy: (term) => (term.length > 2 ? 1 : 0) }),
    () => find(query, { prefix: true, fuzzy: (term) => (term.length > 4 ? 2 : 0) }),
    () => find(words.join(''), { fuzzy: 1 }),
    () => find(withSpace(query), {}),
  ];
  let named: Entry[] = [];
  for (const attempt of attempts) if (named.length === 0) named = attempt();
  return [...new Set([...named, ...described])];
}

/** Splits "6 orcs" or "2d4 giant rats". The count is null when the text begins with none. */
export function splitCount(text: string): { count: string | null; name: string } {
  const [, count, name] = /^\s*(\d[\dd+x×-]*|d\d[\d+-]*)\s+(?:[x×]\s+)?(\p{L}.*)$/iu.exec(text) ?? [];
  return count && name && tryParseDice(count) ? { count, name } : { count: null, name: text };
}
