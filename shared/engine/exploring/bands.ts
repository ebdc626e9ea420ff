import { capitalised, counted, plural } from '../../base/words';
import { tryParseDice } from '../../dice/parse';
import type { Monster } from '../../model/content/monster';

export interface Band {
  readonly monster: Monster;
  /** A number or dice. */
  readonly count: string;
}

export type MonsterNames = ReadonlyMap<string, Monster>;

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
export function namesOf(monsters: readonly Monster[]): MonsterNames {
  const names = new Map<string, Monster>();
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
export function bandsIn(text: string, names: MonsterNames): Band[] {
  const words = wordsOf(text);
  const bands: Band[] = [];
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

export function nameOfBands(bands: readonly { monster: Monster; count: number }[]): string {
  return capitalised(bands.map(({ count, monster }) => counted(count, monster.name)).join(', ')).slice(0, 200);
}
