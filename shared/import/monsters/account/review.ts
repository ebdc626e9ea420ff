import type { Monster } from '../../../model/content/monster';
import { plainMeaning } from '../keys';
import type { Field } from '../labels';
import type { Account, Doubt } from '../result';

/** A part of a source text: `start` up to, but not including, `end`. */
export interface SourceRange {
  readonly start: number;
  readonly end: number;
}

export interface ReadRange extends SourceRange {
  readonly field: Field;
}

/** A monster's source, marked for showing beside it. The ranges are in order, and none overlaps another. */
export interface Review {
  readonly source: string;
  readonly read: readonly ReadRange[];
  readonly unread: readonly SourceRange[];
  readonly problems: readonly Doubt[];
}

interface Word extends SourceRange {
  readonly text: string;
  /** The field that took it. */
  field?: Field;
  unread?: boolean;
}

const WORD = /\d*d\d+|\d+|[¼½¾⅛]|\p{L}+/giu;
const LONGEST_LABEL = 4;

/** Marks and spacing are left out, since tidying changes them. */
function wordsOf(text: string): Word[] {
  return [...text.replace(/[×✕]/g, 'x').matchAll(WORD)].flatMap(({ 0: word, index }) =>
    word
      .normalize('NFKC')
      .toLowerCase()
      .split('\u2044')
      .map((part) => ({ text: part, start: index, end: index + word.length })),
  );
}

/** Every place where the words of a text stand together, among the words that `isOpen` allows. */
function placesOf(text: string, words: readonly Word[], isOpen: (word: Word) => boolean): [number, number][] {
  const wanted = wordsOf(text);
  const fits = (own: Word, word: Word | undefined): boolean => word?.text === own.text && isOpen(word);
  return words.flatMap((_, at): [number, number][] =>
    wanted.length > 0 && wanted.every((own, i) => fits(own, words[at + i])) ? [[at, at + wanted.length]] : [],
  );
}

function followsLabel(words: readonly Word[], at: number, field: Field): boolean {
  const before = words.slice(Math.max(0, at - LONGEST_LABEL - 1), at).map(({ text }) => text);
  // A data file may hold the number under "value".
  if (before.at(-1) === 'value' && plainMeaning(before.at(-2) ?? '') === field) return true;
  return before.some((_, i) => plainMeaning(before.slice(i).join('')) === field);
}

function markRead(words: readonly Word[], read: Account['read']): void {
  const isOpen = (word: Word): boolean => !word.field;
  const unlabelled: [Field, string][] = [];
  const take = (field: Field, [start, end]: readonly [number, number]): void => {
    for (const word of words.slice(start, end)) word.field = field;
  };
  for (const [field, text = ''] of Object.entries(read) as [Field, string | undefined][]) {
    const place = placesOf(text, words, isOpen).find(([at]) => followsLabel(words, at, field));
    if (place) take(field, place);
    else unlabelled.push([field, text]);
  }
  // The cells of a row have no labels beside them, but they come in order.
  let cursor = 0;
  for (const [field, text] of unlabelled) {
    const places = placesOf(text, words, isOpen);
    const place = places.find(([at]) => at >= cursor) ?? places[0];
    if (place) {
      take(field, place);
      cursor = place[1];
      continue;
    }
    // Words that were put together from a data file's parts still have its dice.
    for (const dice of text.match(/\d*d\d+/g) ?? []) {
      const [own] = placesOf(dice, words, isOpen);
      if (own) take(field, own);
    }
  }
}

/** Joins neighbouring words of one kind, with the signs and closing brackets that belong to them. */
function rangesOf<T>(
  source: string,
  words: readonly Word[],
  kindOf: (word: Word) => T | undefined,
): [T, SourceRange][] {
  const ranges: [T, SourceRange][] = [];
  for (const [i, word] of words.entries()) {
    const kind = kindOf(word);
    if (kind === undefined) continue;
    const previous = words[i - 1];
    const end =
      word.end +
      ((/\d$/.test(word.text) ? /^[%'’”*)\]]*/ : /^[)\]]*/).exec(source.slice(word.end, word.end + 3))?.[0].length ??
        0);
    const sign = /^[\s:,;"|][-+−–]$/.test(source.slice(Math.max(0, word.start - 2), word.start)) ? 1 : 0;
    const joined = previous && kindOf(previous) === kind ? ranges.pop()?.[1] : undefined;
    ranges.push([kind, { start: joined?.start ?? word.start - sign, end }]);
  }
  return ranges;
}

/** Finds in a monster's source text what was read and what was not. It is worked out for one monster when it is shown. */
export function reviewOf({ sourceText: source = '' }: Monster, { read, unread, problems }: Account): Review {
  const words = wordsOf(source);
  markRead(words, read);
  for (const { text, within } of unread) {
    const [start, end] = placesOf(text, words, (word) => !word.unread && word.field === within).at(-1) ?? [0, 0];
    for (const word of words.slice(start, end)) word.unread = true;
  }
  return {
    source,
    read: rangesOf(source, words, (word) => (word.unread ? undefined : word.field)).map(([field, range]) => ({
      ...range,
      field,
    })),
    unread: rangesOf(source, words, (word) => word.unread).map(([, range]) => range),
    problems,
  };
}
