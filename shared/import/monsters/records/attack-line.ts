import { isRecord } from '../../../base/is-record';
import { singular } from '../fields/attack-list';
import { squash } from '../keys';
import { tidyValue } from '../tidy';
import { listOf, pick, textAt, wordsOf } from './values';

/** An attack that a data file gives in parts. */
export interface AttackParts {
  readonly name: string;
  readonly count?: number;
  /** Dice, perhaps with a rider: "1d6 + poison". */
  readonly damage: string;
}

const HIT_DAMAGE = /(?<![\w+-])\d*d(?!20\b|100\b)\d+(?: ?[+-] ?\d+(?![\dd]))?/i;

/** The keys under which a data file gives the parts of one attack. */
const KEYS = {
  name: ['name', 'type', 'weapon', 'attack', 'label'],
  damage: ['damage', 'dmg', 'damagedice', 'dice', 'roll'],
  bonus: ['damagebonus', 'dmgbonus', 'damagemod', 'damagemodifier'],
  description: ['desc', 'description', 'text'],
  effect: ['effect', 'effects', 'special'],
  count: ['count', 'number', 'num', 'times', 'quantity', 'qty', 'attacks', 'n'],
};
const KNOWN_KEYS = new Set([...Object.values(KEYS).flat(), 'routine', 'id']);

/** Dice that have a bonus of their own have this one in them already. */
function withBonus(dice: string, bonus: number): string {
  return bonus && /^\d*d\d+$/.test(dice) ? `${dice}${bonus > 0 ? '+' : ''}${bonus}` : dice;
}

export function diceIn(text: string): string {
  return HIT_DAMAGE.exec(text)?.[0] ?? '';
}

/** Spells an attack as a stat block would, so that the one reader of attacks serves data files too. */
export function attackWords({ name, count, damage }: AttackParts): string {
  const [, before, most, called = '', after] =
    /^(?:(\d+)(?: ?(?:or|to|-) ?(\d+))?(?: ?x? |(?=[a-z]{3})))?(.*?)(?: \(?x ?(\d+)\)?)?$/i.exec(
      tidyValue(name).slice(0, 80),
    ) ?? [];
  const times = Number(before ?? after ?? count ?? 1) || 1;
  const plain = called.replace(/\(.*|[,;&+)[\]]/g, '').replace(/ ?(?:\/|\b(?:or|and)\b) ?/g, '-');
  const dice = tidyValue(damage).slice(0, 100).replace(/[()]/g, '');
  const noun = times > 1 && /es$/.test(plain) ? singular(plain.toLowerCase()) : plain;
  return `${times}${most ? `-${most}` : ''} x ${noun.trim() || 'attack'}${dice && dice !== '0' ? ` (${dice})` : ''}`;
}

/** Reads a list of attacks, each a text or an object. A list within the list is a routine of its own. */
export function attackLine(value: unknown): string {
  const items = isRecord(value) && !pick(value, 'name', 'damage', 'attacks') ? keyedAttacks(value) : listOf(value);
  const routines = items.map((item) => (Array.isArray(item) ? item : pick(item, 'attacks', 'routine')));
  if (routines.length > 0 && routines.every(Array.isArray)) return routines.map(attackLine).join(' or ');
  return items
    .map((item) => {
      if (!isRecord(item)) return wordsOf(item);
      const name = textAt(item, ...KEYS.name);
      const stated = withBonus(diceWords(pick(item, ...KEYS.damage)), Number(textAt(item, ...KEYS.bonus)));
      const damage = stated || diceIn(textAt(item, ...KEYS.description));
      if (!damage && /\(\d*d\d/.test(name)) return name;
      const effect = textAt(item, ...KEYS.effect);
      const count = Number(textAt(item, ...KEYS.count)) || 1;
      return attackWords({ name, count, damage: [damage, effect].filter(Boolean).join(' + ') });
    })
    .join(', ');
}

/** The numbers of a list of attacks that `attackLine` passes over, such as a bonus that may be to hit or to damage. */
export function unreadInAttacks(value: unknown): string[] {
  return listOf(value)
    .flat()
    .filter(isRecord)
    .filter((item) => pick(item, ...KEYS.damage) !== undefined)
    .flatMap((item) =>
      Object.entries(item)
        .filter(([key, own]) => !KNOWN_KEYS.has(squash(key)) && /[1-9]/.test(wordsOf(own)))
        .map(([key, own]) => `Attacks › ${key}: ${wordsOf(own)} (${textAt(item, ...KEYS.name) || 'attack'})`),
    );
}

function keyedAttacks(attacks: Record<string, unknown>): unknown[] {
  if ('value' in attacks) return listOf(attacks.value);
  return Object.entries(attacks).map(([name, own]) => (isRecord(own) ? { name, ...own } : { name, damage: own }));
}

/** Dice given in parts, as `{ count: 3, die: 8, bonus: 1 }` or `[3, 8, 1]`; any other value in its own words. */
export function diceWords(value: unknown): string {
  const isTriple = Array.isArray(value) && value.length === 3 && value.every((part) => typeof part === 'number');
  const [count = '', sides = '', bonus = ''] = isTriple
    ? value.map(String)
    : [
        textAt(value, 'count', 'number', 'num', 'n', 'base', 'dice', 'quantity'),
        textAt(value, 'die', 'sides', 'size', 'faces', 'dietype').replace(/^d/i, ''),
        textAt(value, 'bonus', 'mod', 'modifier', 'plus'),
      ];
  if (count === '') return wordsOf(pick(value, 'formula', 'roll', 'raw', 'text') ?? value);
  if (Number(count) === 0) return `${bonus || 1} hp`;
  const dice = sides && Number.isInteger(Number(count)) ? `${count}d${sides}` : count;
  return Number(bonus) ? `${dice}${Number(bonus) > 0 ? '+' : ''}${Number(bonus)}` : dice;
}
