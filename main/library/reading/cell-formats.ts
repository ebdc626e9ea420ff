const DAY_MS = 86_400_000;
/** The day from which a workbook counts, in days before 1970. */
const EPOCH = { usual: 25_569, from1904: 24_107 };

/** The built-in formats that change what a number means, by their numbers in the standard. */
const BUILT_IN: readonly (readonly [code: string, first: number, last: number])[] = [
  ['0%', 9, 10],
  ['d', 14, 17],
  ['h:mm', 18, 21],
  ['d', 22, 22],
  ['d', 27, 36],
  ['h:mm', 45, 47],
  ['d', 50, 58],
];

const QUOTED = /"([^"]*)"|\\(.)/g;

const rounded = (value: number): string => String(Number(value.toFixed(3)));
const literalsIn = (code: string): string =>
  [...code.matchAll(QUOTED)].map(([, words, letter]) => words ?? letter).join('');

/** A number as its cell's format shows it, as far as that bears on its meaning: 0.55 as "55%", and 120 as "120 ft". */
export function shownNumber(value: number, format: string | number, countsFrom1904: boolean): string {
  const builtIn = BUILT_IN.find(([, first, last]) => Number(format) >= first && Number(format) <= last);
  const [whole = ''] = (typeof format === 'string' ? format : (builtIn?.[0] ?? '')).split(';');
  // A colour or a locale stands in brackets, and padding follows _ or *.
  const code = whole.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|[_*]./gi, (part) => (/^["\\]/.test(part) ? part : ''));
  const signs = code.replace(QUOTED, '').replace(/general/gi, '');
  if (/[hs]/i.test(signs) && !/[dy]/i.test(signs)) {
    const minutes = Math.round(value * 24 * 60);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
  }
  if (/[dmy]/i.test(signs)) {
    const date = new Date(Math.round((value - (countsFrom1904 ? EPOCH.from1904 : EPOCH.usual)) * DAY_MS));
    return Number.isNaN(date.getTime()) ? rounded(value) : date.toISOString().slice(0, 10);
  }
  const [, before = '', after = ''] = /^((?:"[^"]*"|\\.|[^0#?G"\\])*)[0#?G](.*)$/.exec(code) ?? [];
  const number = signs.includes('%') ? `${rounded(value * 100)}%` : rounded(value);
  return `${literalsIn(before)}${number}${literalsIn(after)}`.trim();
}
