import type { Field } from './labels';
import { splitOutsideBrackets, trimMarks } from './tidy';

/** A value for each size, undefined where the source leaves a size out. */
type BySize = (string | undefined)[];

const LIST = /;|,(?!\d{3}(?!\d))|\bor\b/;
/** A slash divides sizes, except in "3/hp". */
const LIST_OR_SLASH = new RegExp(`${LIST.source}|/(?! ?h)`);
const SIZE = String.raw`(\d+)(?:\+\d+)?(?: ?(?:-|to) ?(\d+)(?:\+\d+)?|(\+))?\** ?(?:hd|hit dic?e|heads)`;
const SIZE_FIRST = new RegExp(String.raw`(?<![\d/+])${SIZE}\b[:= ]*`, 'gi');
const SIZE_LAST = new RegExp(String.raw`([^()]+?) ?\(${SIZE}\)`, 'gi');
const ROLL = /^(?:\d*d\d+(?: ?[+-] ?\d+)?|\d+-\d+)$/i;

/** Reads `3 HD: 60, 4-5 HD: 95` or `60 (3 HD), 95 (4 HD)`. Null when the values do not name their sizes. */
function keyedBySize(text: string, counts: readonly number[]): BySize | null {
  const leading = [...text.matchAll(SIZE_FIRST)];
  const keyed =
    leading[0]?.index === 0
      ? leading.map(({ 0: key, 1: low, 2: high, 3: andUp, index }, i) => {
          return { low, high, andUp, value: text.slice(index + key.length, leading[i + 1]?.index) };
        })
      : [...text.matchAll(SIZE_LAST)].map(([, value = '', low, high, andUp]) => ({ low, high, andUp, value }));
  if (keyed.length === 0) return null;
  return counts.map((count) => {
    const own = keyed.find(({ low, high, andUp }) => count >= Number(low) && (andUp || count <= Number(high ?? low)));
    return own && trimMarks(own.value, ' ,;/').replace(/^or |^\((.*)\)$/, '$1');
  });
}

/** Reads `17 to 13` or `F3-5`. The sizes between have a value only where it climbs by one. */
function fromEnds(field: Field, text: string, sizes: number): BySize | null {
  const figure = String.raw`([+-]?[\d,]+)( ?\[[+-]?\d+\])?`;
  const ends = new RegExp(String.raw`^([^\d+-]*)${figure} ?(?:to|-) ?\1?${figure}$`).exec(text);
  if (!ends || field === 'morale') return null;
  const [, prefix = '', first = '', firstTwin = '', last = '', lastTwin = ''] = ends;
  const step = (Number(last) - Number(first)) / (sizes - 1);
  return Array.from({ length: sizes }, (_, i) => {
    if (i === 0) return prefix + first + firstTwin;
    if (i === sizes - 1) return prefix + last + lastTwin;
    if (Math.abs(step) === 1 && !firstTwin) return `${prefix}${Number(first) + i * step}`;
    // The game's tables supply the rest, but they have no armour class.
    return /armorClass$/i.test(field) ? text : undefined;
  });
}

/** A field's value for each size, or null when it lists several that cannot be matched with the sizes. */
export function valuesBySize(field: Field, written: string, counts: readonly number[]): BySize | null {
  const text = written.replace(/^by (?:hd|hit dice) \((.*)\)$/i, '$1').replace(/ \((?:by|per) (?:hd|hit dice)\)$/i, '');
  const keyed = keyedBySize(text, counts);
  if (keyed) return keyed;
  const hasLevels = field === 'levelAndXp' || /^[ivx]+ ?\//i.test(text);
  const parts = splitOutsideBrackets(text, hasLevels ? LIST : LIST_OR_SLASH);
  // "2 (overall); 4 (underside)" lists the parts of one body.
  const byPart = field === 'armorClass' && parts.some((part) => /\p{L}{3}/u.test(part));
  if (parts.length === counts.length && !byPart) return parts;
  const shared = parts.length === 1 || /armorClass$|morale|save/i.test(field);
  return fromEnds(field, text, counts.length) ?? (shared ? counts.map(() => text) : null);
}

function rollsBySize(text: string, sizes: number): string[] | null {
  const [, list = text, rider = ''] = /^(.*\d)( ?(?:\+|plus)? ?\p{L}{3}\D*)$/u.exec(text) ?? [];
  const rolls = splitOutsideBrackets(list, LIST_OR_SLASH);
  return rolls.length === sizes && rolls.every((roll) => ROLL.test(roll)) ? rolls.map((roll) => roll + rider) : null;
}

/** Each size's own attacks, from `3 to 5 x beak`, `1 bite per head`, `2/3/4 claws` or `fist (1d8/2d8/3d8)`. */
export function attacksBySize(text: string, counts: readonly number[]): BySize {
  const keyed = keyedBySize(text, counts);
  if (keyed) return keyed;
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const numbers = new RegExp(
    String.raw`(?<![\w(+-])\d+(?:(?: ?/ ?|,? or |, )\d+){${counts.length - 1}}(?![\d/,-]|d\d)`,
  );
  return counts.map((count, size) =>
    text
      .replace(/(?<![\w(+-])(\d+) ?(?:to|-) ?(\d+)(?![\d)]|d\d)/g, (range, low: string, high: string, at: number) => {
        if (
          Number(high) - Number(low) !== most - least ||
          /\p{L} $/u.test(text.slice(0, at).replace(/(?:or|and) $/, ''))
        )
          return range;
        return String(Number(low) + count - least);
      })
      .replace(/^(?:1|one)( [\p{L} ]+?)? ?(?:per |for (?:each|every) |\/)(?:head|hd|hit die)\b/iu, `${count}$1`)
      .replace(/^(?:as|by|equal to) (?:the )?(?:number of heads|head number|heads)$/i, String(count))
      .replace(numbers, (list) => list.match(/\d+/g)?.[size] ?? list)
      .replace(/(?:(\d+)( ?x)? ?)?([\p{L} -]*)\(([^()]*)\)/giu, (attack, times = '1', by = '', _, aside: string) => {
        // "2 claws (1d4/1d6)" gives each claw its own dice.
        const own = by || Number(times) !== counts.length ? rollsBySize(aside, counts.length)?.[size] : undefined;
        return own ? attack.replace(aside, own) : attack;
      }),
  );
}

/** As many rolls as there are sizes are one for each size, unless there are also that many attacks. */
export function damageBySize(text: string, attacks: string, counts: readonly number[]): BySize {
  const stated = splitOutsideBrackets(attacks, /[,/+]|\band\b/).reduce((sum, one) => sum + (parseInt(one) || 1), 0);
  const isForEach =
    attacks === ''
      ? !text.includes('/')
      : stated === 1 || (/^\d+(?: \p{L}+)?$/u.test(attacks) && stated !== counts.length);
  return keyedBySize(text, counts) ?? (isForEach ? rollsBySize(text, counts.length) : null) ?? counts.map(() => text);
}
