import SearchableMap from 'minisearch/SearchableMap';
import { tryParseDice } from '../dice/parse';
import type { Monster } from '../model/content/monster';

/** Part of every cached index's key. Raise it when `indexPage` changes, or the fields that monsters are read with. */
export const INDEX_VERSION = 4;

type Postings = [word: string, places: number[]][];

/** The index of a run of monsters, as plain data that can be cached. */
export interface IndexPage {
  readonly names: readonly string[];
  readonly inNames: Postings;
  readonly anywhere: Postings;
}

/** From each word to the places of the monsters that have it. */
type Vocabulary = SearchableMap<number[]>;

export interface MonsterIndex {
  readonly names: string[];
  readonly inNames: Vocabulary;
  readonly anywhere: Vocabulary;
}

export interface SearchablePack<Entry> {
  readonly entries: readonly Entry[];
  readonly index: MonsterIndex;
}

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

function postingsOf(texts: readonly string[]): Postings {
  const postings = new Map<string, number[]>();
  texts.forEach((text, place) => {
    for (const word of new Set(wordsOf(text))) if (!postings.get(word)?.push(place)) postings.set(word, [place]);
  });
  // Both forms are kept, or "zombi" would not begin "zombie", whose singular is spelt "zomby".
  return [...postings].flatMap(([word, places]): Postings =>
    [...new Set([word, singular(word)])].map((form) => [form, places]),
  );
}

function namesOf({ name, aliases = [], variants = [] }: Monster): string {
  const choices = variants.flatMap((variant) =>
    variant.choices.flatMap((each) => [each.name, ...(each.aliases ?? [])]),
  );
  return [name, ...aliases, ...choices].join(' ');
}

/** Makes the choices that a search names, as "ancient" in "ancient red dragon". Of two that fit, the longer is meant. */
export function withTypedChoices(monster: Monster, text: string): Monster {
  const phrase = (words: string): string => ` ${wordsOf(words).join(' ')} `;
  const [typed, own] = [phrase(text), phrase(monster.name)];
  const variants = monster.variants?.map((variant) => {
    const [meant] = variant.choices
      .flatMap((choice) => [choice.name, ...(choice.aliases ?? [])].map((word) => ({ choice, words: phrase(word) })))
      .filter(({ words }) => typed.includes(words) && !own.includes(words))
      .sort((a, b) => b.words.length - a.words.length);
    return meant ? { ...variant, choices: [meant.choice] } : variant;
  });
  return variants ? { ...monster, variants } : monster;
}

export function indexPage(monsters: readonly Monster[]): IndexPage {
  return {
    names: monsters.map(({ name }) => wordsOf(name).map(singular).join(' ')),
    inNames: postingsOf(monsters.map(namesOf)),
    anywhere: postingsOf(
      monsters.map((monster) => {
        const { kind, alignment, specialAttacks, specialDefenses, routines, terrain = [] } = monster;
        const effects = routines.flat().map(({ effect }) => effect);
        return [namesOf(monster), kind, alignment, specialAttacks, specialDefenses, ...effects, ...terrain].join(' ');
      }),
    ),
  };
}

export function emptyIndex(): MonsterIndex {
  return { names: [], inNames: new SearchableMap(), anywhere: new SearchableMap() };
}

export function addPage(index: MonsterIndex, page: IndexPage): MonsterIndex {
  const first = index.names.length;
  for (const field of ['inNames', 'anywhere'] as const) {
    for (const [word, places] of page[field]) {
      const known = index[field].fetch(word, () => []);
      for (const place of places) known.push(first + place);
    }
  }
  for (const name of page.names) index.names.push(name);
  return index;
}

/** Makes the index follow a pack in which `added` has taken the place of `removed`, which began at `at`. */
export function spliceIndex(index: MonsterIndex, at: number, removed: IndexPage, added: IndexPage): void {
  const end = at + removed.names.length;
  const shift = added.names.length - removed.names.length;
  for (const field of ['inNames', 'anywhere'] as const) {
    const vocabulary = index[field];
    for (const [word] of removed[field]) {
      const left = vocabulary.get(word)?.filter((place) => place < at || place >= end) ?? [];
      if (left.length > 0) vocabulary.set(word, left);
      else vocabulary.delete(word);
    }
    if (shift !== 0 && end < index.names.length) {
      for (const places of vocabulary.values())
        places.forEach((place, nth) => (places[nth] = place < end ? place : place + shift));
    }
    for (const [word, places] of added[field])
      vocabulary.fetch(word, () => []).push(...places.map((place) => at + place));
  }
  index.names.splice(at, removed.names.length, ...added.names);
}

/** The lists of places that one typed word stands for. */
type Matcher = (vocabulary: Vocabulary, word: string) => number[][];

const exactly: Matcher = (vocabulary, word) => [vocabulary.get(singular(word)) ?? []];
const beginning: Matcher = (vocabulary, word) =>
  [...new Set([word, singular(word)])].flatMap((form) => [...vocabulary.atPrefix(form).values()]);

/** As typed, or with two neighbouring letters swapped. */
const swapped: Matcher = (vocabulary, word) =>
  Array.from(word, (letter, at) => word.slice(0, at) + word.charAt(at + 1) + letter + word.slice(at + 2)).flatMap(
    (swap) => exactly(vocabulary, swap),
  );

/** A short word is within a slip or two of too many others, so it gets none. */
function within(slips: number): Matcher {
  return (vocabulary, word) => [
    ...beginning(vocabulary, word),
    ...(word.length > 2 * slips ? [...vocabulary.fuzzyGet(singular(word), slips).values()].map(([at]) => at) : []),
  ];
}

/** The places that every word matches. */
function placesOf(vocabulary: Vocabulary, size: number, words: readonly string[], match: Matcher): number[] {
  const matched = new Uint8Array(size);
  let found: number[] = [];
  for (const [nth, word] of words.entries()) {
    found = [];
    for (const places of match(vocabulary, word)) {
      for (const place of places) {
        if (matched[place] !== nth) continue;
        matched[place] = nth + 1;
        found.push(place);
      }
    }
    if (found.length === 0) break;
  }
  return found;
}

/** Names that match as typed come first, then powers and kinds. Typos are forgiven only when no name matches. */
export function searchMonsters<Entry>(packs: readonly SearchablePack<Entry>[], text: string): Entry[] {
  const words = wordsOf(text.slice(0, 100));
  const wanted = words.map(singular).join(' ');
  const find = (typed: readonly string[], match: Matcher, field: 'inNames' | 'anywhere' = 'inNames'): number[][] =>
    packs.map(({ index }) => placesOf(index[field], index.names.length, typed, match));
  const isEmpty = (found: readonly number[][]): boolean => found.every((places) => places.length === 0);

  const joined = words.join('');
  const described = joined.length > 2 ? find(words, beginning, 'anywhere') : [];
  const attempts = [
    () => find(words, beginning),
    () => find(words, swapped),
    () => (isEmpty(described) ? find(words, within(1)) : described),
    () => find(words, within(2)),
    () => (words.length > 1 ? find([joined], within(1)) : []),
    // A word that should have been two: "lizardman".
    ...Array.from(joined.slice(5), (_, at) => () => find([joined.slice(0, at + 3), joined.slice(at + 3)], exactly)),
  ];
  let named: number[][] = [];
  for (const attempt of attempts) if (isEmpty(named)) named = attempt();

  const seen = packs.map(({ entries }) => new Uint8Array(entries.length));
  const ranked = (found: readonly number[][]): Entry[] => {
    // Ranks are few and matches may be thousands, so they are dealt into piles and not sorted.
    const piles = new Map<number, Entry[]>();
    packs.forEach(({ entries, index }, packAt) => {
      const listed = seen[packAt] ?? new Uint8Array();
      for (const place of found[packAt] ?? []) {
        const entry = entries[place];
        if (listed[place] || entry === undefined) continue;
        listed[place] = 1;
        const name = index.names[place] ?? '';
        const rank = name.length + (name.startsWith(wanted) ? 0 : 1000);
        if (!piles.get(rank)?.push(entry)) piles.set(rank, [entry]);
      }
    });
    return ([] as Entry[]).concat(...[...piles].sort(([a], [b]) => a - b).map(([, pile]) => pile));
  };
  return ranked(named).concat(ranked(described));
}

/** In a shorter word, one wrong letter is as likely to make another monster: "bear" and "boar". */
const SHORTEST_MISSPELT = 6;

/** Whether a text is a monster's name, its beginning or a plain misspelling of it, and does not merely come near. */
export function isNameOf(monster: Monster, text: string): boolean {
  const { names, inNames } = addPage(emptyIndex(), indexPage([monster]));
  const words = wordsOf(text.slice(0, 100));
  const match: Matcher = (vocabulary, word) => [
    ...swapped(vocabulary, word),
    ...(singular(word).length >= SHORTEST_MISSPELT ? within(1) : beginning)(vocabulary, word),
  ];
  return placesOf(inNames, 1, words, match).length > 0 || names[0]?.replaceAll(' ', '') === singular(words.join(''));
}

/** Splits "6 orcs" or "2d4 giant rats". The count is null when the text begins with none. */
export function splitCount(text: string): { count: string | null; name: string } {
  const [, count, name] =
    /^\s*(\d[\dd+x×-]*|d\d[\d+-]*)\s+(?:[x×]\s+)?(?!headed\b)((?:\d+[ -]headed\b|\p{L}).*)$/iu.exec(text) ?? [];
  return count && name && tryParseDice(count) ? { count, name } : { count: null, name: text };
}
