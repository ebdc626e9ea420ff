import { singular } from '../fields/attack-list';
import { isRecord } from '../json/unknown-keys';
import { type AttackParts, attackWords, diceIn } from '../records/attack-line';
import { listOf, pick, textAt, wordsOf } from '../records/values';
import { plainWords } from '../text/html';

export interface Action {
  readonly name: string;
  readonly words: string;
}

interface Strike extends AttackParts {
  readonly ranged: boolean;
}

const COUNTS = 'one two three four five six seven eight nine ten'.split(' ');
const COUNT = `(${COUNTS.join('|')}|once|twice)`;
const MOST_ALTERNATIVES = 4;
const RIDERS: readonly (readonly [RegExp, string])[] = [
  [/petrif/i, 'petrification'],
  [/saving throw[^.]*poison damage/i, 'poison'],
  [/paraly[sz]ed/i, 'paralysis'],
  [/hit point maximum is reduced/i, 'wasting'],
  [/disease/i, 'disease'],
  [/(?:be|become) poisoned/i, 'poison'],
  [/grappled/i, 'grabs'],
];

/** 5etools marks up its text with tags such as `{@damage 1d6 + 2}`. */
function withoutTags(text: string): string {
  const spelt = text
    .replace(/\{@atkr? ([^{}]*)\}/g, (_, kinds: string) => `${kinds.includes('m') ? 'Melee' : 'Ranged'} Attack:`)
    .replace(/\{@h\}/g, 'Hit: ')
    .replace(/\{@hit (\d+)\}/g, '+$1')
    .replace(/\{@dc (\d+)\}/g, 'DC $1')
    .replace(/\{@recharge ?(\d?)\}/g, (_, low: string) => `(Recharge ${low ? `${low}-6` : 6})`);
  const inner = (tagged: string): string => tagged.replace(/\{@\w+ ?([^{}|]*)[^{}]*\}/g, '$1');
  return inner(inner(spelt));
}

export function entriesWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(entriesWords).join(' ');
  if (!isRecord(value)) return withoutTags(wordsOf(value));
  const body = pick(value, 'desc', 'description', 'entries', 'entry', 'items', 'text', 'headerentries');
  return `${textAt(value, 'name')} ${entriesWords(body)}`.trim();
}

export function actionsIn(value: unknown): Action[] {
  return listOf(value).map((action) => ({
    name: withoutTags(textAt(action, 'name')),
    words: plainWords(entriesWords(isRecord(action) ? { ...action, name: '' } : action)).replace(/[*_]/g, ''),
  }));
}

function strikeOf({ name, words }: Action): Strike[] {
  const hit = /\bhit: ?(.*)/is.exec(words)?.[1] ?? /to hit(.*)/is.exec(words)?.[1];
  if (hit === undefined || !/attack|to hit/i.test(words)) return [];
  // The ability bonus goes, and so do the extra dice of "plus 2d6 fire".
  const [first = ''] = hit.split(/\bdamage\b|\. [A-Z]/);
  const dice = diceIn(first).replace(/ ?[+-].*/, '') || (/^\d+/.exec(first)?.[0] ?? '');
  const rider = RIDERS.find(([pattern]) => pattern.test(hit))?.[1];
  return [{ name, damage: [dice, rider].filter(Boolean).join(' + '), ranged: /^\W*ranged/i.test(words) }];
}

function countOf(word: string): number {
  return word === 'twice' ? 2 : Math.max(1, COUNTS.indexOf(word) + 1);
}

/** The first way that Multiattack describes: "one with its bite and two with its claws", "two slam attacks". */
function routineOf(multiattack: string, strikes: readonly Strike[]): Strike[] {
  const sentences = multiattack.toLowerCase().slice(0, 1000).split(/\. /);
  const sentence = sentences.find((one) => /makes? .*attack|attacks (?:once|twice)/.test(one)) ?? '';
  const [way = ''] = sentence.replace(/,? or (?:it |the |makes |one|two|three|four).*/, '').split(/\bor\b/);
  const stem = (name: string): string => singular(name.toLowerCase().replace(/ ?\(.*/, '')).replace(/(?:er|e)$/, '');
  const parts = [...way.matchAll(new RegExp(`\\b${COUNT} (.*?)(?=\\b${COUNT}\\b|$)`, 'g'))];
  const named = parts.flatMap(([, count = '', words = '']) => {
    const said = words.replace(/\p{L}+/gu, singular);
    const strike = strikes.find(({ name }) => said.includes(stem(name)));
    return strike ? [{ ...strike, count: countOf(count) }] : [];
  });
  if (named.length > 0) return named;
  const usual = strikes.find(({ ranged }) => !ranged) ?? strikes[0];
  return usual && parts[0] ? [{ ...usual, count: countOf(parts[0][1] ?? '') }] : [];
}

/** An attacks line: the Multiattack first, then each attack that has no part in it. */
export function attacksIn(actions: readonly Action[]): string {
  const strikes = actions.flatMap(strikeOf);
  const routine = routineOf(actions.find(({ name }) => /^multiattack/i.test(name))?.words ?? '', strikes);
  const others = strikes.filter(({ name }) => !routine.some((used) => used.name === name));
  return [routine, ...others.slice(0, MOST_ALTERNATIVES).map((strike) => [strike])]
    .map((attacks) => attacks.map(attackWords).join(', '))
    .filter(Boolean)
    .join(' or ');
}
