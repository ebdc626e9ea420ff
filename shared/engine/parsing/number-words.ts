import { COIN } from './sums';

const ONES =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const ADDED = new Map([
  ...ONES.split(' ').map((word, at) => [word, at + 1] as const),
  ...TENS.split(' ').map((word, at) => [word, 20 + 10 * at] as const),
]);
const TIMES = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1000 }));

const WORD = String.raw`(?:${[...ADDED.keys(), ...TIMES.keys()].join('|')})\b`;
const NUMBER = String.raw`\b(?:half (?:an? )?(?=dozen)|an? |\d+ (?=dozen))?${WORD}(?:(?:[ -]|(?<=hundred|thousand) and )${WORD})*`;
/** Elsewhere a number may be part of a name, as in "ring of three wishes". */
const COUNTING = new RegExp(String.raw`^${NUMBER}(?= (?!handed))|${NUMBER}(?= ${COIN})`, 'giu');

function valueOf(words: string): number {
  let [thousands, rest] = [0, 0];
  for (const word of words.toLowerCase().split(/[ -]/)) {
    const times = TIMES.get(word);
    if (times === 1000) [thousands, rest] = [(rest || 1) * times, 0];
    else if (times) rest = (rest || 1) * times;
    else rest += word === 'half' ? 0.5 : (ADDED.get(word) ?? (Number(word) || 0));
  }
  return thousands + rest;
}

/** Puts digits for the count in "a dozen garnets" and the sum in "worth two hundred gold pieces". */
export function withDigits(text: string): string {
  return text.replace(COUNTING, (words) => String(valueOf(words)));
}
