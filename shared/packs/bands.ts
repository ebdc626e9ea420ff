import { capitalised, counted, plural } from '../base/words';
import { tryParseDice } from '../dice/parse';
import type { Monster } from '../model/content/monster';

export interface Band<Known = Monster> {
  readonly monster: Known;
  /** A number or dice. */
  readonly count: string;
}

export type MonsterNames<Known = Monster> = ReadonlyMap<string, Known>;

const LONGEST_NAME = 6;
const COUNT_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/(?<=\d) ?[x×] /g, ' ')
      .match(/\d*d\d+(?:[+-]\d+)?(?!\p{L})|\d+(?:[-–]\d+)?|\p{L}+/gu) ?? []
  );
}

/** Every way of writing each monster's name: "Rat, Giant" is also "giant rats". The first of a name wins. */
export function namesOf<Known extends { name: string }>(monsters: readonly Known[]): MonsterNames<Known> {
  const names = new Map<string, Known>();
  for (const monster of monsters.toReversed()) {
    for (const name of [monster.name, monster.name.split(', ').reverse().join(' ')])
      for (const form of [name, plural(name)]) names.set(wordsOf(form).join(' '), monster);
  }
  return names;
}

function countIn(word = ''): string | null {
  if (word === 'a' || word === 'an') return '1';
  if (COUNT_WORDS.includes(word)) return String(COUNT_WORDS.indexOf(word) + 1);
  return /\d/.test(word) && tryParseDice(word) ? word : null;
}

/** The monsters that a row counts out: "an ogre and 2d4 orcs", "Orcs (2d4)", "4 x Orc", or a name alone. */
export function bandsIn<Known>(text: string, names: MonsterNames<Known>): Band<Known>[] {
  const words = wordsOf(text);
  const bands: Band<Known>[] = [];
  for (let at = 0; at < words.length; at++) {
    const before = countIn(words[at - 1]);
    if (at > 0 && before === null) continue;
    for (let length = Math.min(LONGEST_NAME, words.length - at); length > 0; length--) {
      const monster = names.get(words.slice(at, at + length).join(' '));
      if (!monster) continue;
      const after = words[at + length];
      const count = before ?? (after === undefined ? '1' : /\d/.test(after) ? countIn(after) : null);
      if (count !== null) bands.push({ monster, count });
      at += length - 1;
      break;
    }
  }
  return bands;
}

/** The choices of a monster's variants that some words name. "Very young" does not also name "young". */
export function choicesNamedIn(text: string, { variants = [] }: Pick<Monster, 'variants'>): string[] {
  let rest = ` ${wordsOf(text).join(' ')} `;
  const names = variants.flatMap(({ choices }) => choices.map(({ name }) => name));
  return names
    .toSorted((a, b) => b.length - a.length)
    .filter((name) => {
      const before = rest;
      rest = rest.replace(` ${wordsOf(name).join(' ')} `, ' ');
      return rest !== before;
    });
}

/** The guess at a row's `monsters`, which is made once, as its words are typed or imported. */
export function monstersNamedIn(text: string, names: MonsterNames<{ id: string }>): { id: string; count: string }[] {
  const phrases = text.split(/\[[^[\]]*\]/);
  return phrases
    .flatMap((words) => bandsIn(words, names))
    .map(({ monster, count }) => ({ id: monster.id, count }))
    .slice(0, 20);
}

export function nameOfBands(bands: readonly { monster: Monster; count: number }[]): string {
  return capitalised(bands.map(({ count, monster }) => counted(count, monster.name)).join(', ')).slice(0, 200);
}
