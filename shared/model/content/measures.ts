import { z } from 'zod';
import { capitalised, counted, grouped } from '../../base/words';
import { tryParseDice } from '../../dice/parse';
import { diceText } from '../../dice/schema';

// How far a power reaches, how long it lasts, and how long it takes to cast. Rules read only the numbers.
// Each may also be written in words, which the schema turns into numbers as it reads them.

export const RANGE_NAMES = {
  caster: 'Caster',
  touch: 'Touch',
  close: 'Close',
  nearby: 'Nearby',
  'far-away': 'Far-Away',
  distant: 'Distant',
} as const;

export const TIME_UNITS = ['months', 'days', 'hours', 'turns', 'minutes', 'rounds', 'segments'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

const words = z.string().trim().min(1).max(200);
const text = words.optional().describe('What no number can say. It is shown after any numbers, and no rule reads it.');
const MOST_FEET = 1e8;
const feet = z.number().min(0).max(MOST_FEET).optional();
const MOST_UNITS = 1e6;
const count = z.number().positive().max(MOST_UNITS);

function inUnits<Count extends z.ZodType>(each: Count): Record<TimeUnit, z.ZodOptional<Count>> {
  const fields = TIME_UNITS.map((unit) => [unit, each.optional().describe(`So many ${unit}.`)]);
  return Object.fromEntries(fields) as Record<TimeUnit, z.ZodOptional<Count>>;
}

const rangeFields = z.object({
  kind: z
    .enum(['caster', 'touch', 'close', 'nearby', 'far-away', 'distant'])
    .optional()
    .describe('A range that goes by name, in place of feet.'),
  feet: feet.describe('Feet, whatever the level.'),
  perLevel: feet.describe('Feet more for each level of its user.'),
  most: feet.describe('The most feet that it comes to.'),
  text,
});

const spanFields = z.object({
  kind: z.enum(['instant', 'permanent']).optional().describe('In place of a length of time.'),
  ...inUnits(z.union([count, diceText])),
  perLevel: z.object(inUnits(count)).optional().describe('So much more for each level of its user.'),
  text,
});

export type PowerRange = z.infer<typeof rangeFields>;
export type TimeSpan = z.infer<typeof spanFields>;

const FEET_A_MILE = 5280;
const A_LEVEL = String.raw`( ?(?:\/|a |per |each )(?:caster )?(?:level|lvl))?`;
const DISTANCE = new RegExp(String.raw`^(\d[\d,]*(?:\.\d+)?) ?(ft|feet|foot|['′’]|yds?|yards?|miles?)?\.?${A_LEVEL}$`);
const UNIT = 'month|week|day|hour|turn|minute|round|segment';
const LENGTH = new RegExp(String.raw`^(½|\d*\.?\d+|\d*d\d+(?:[+-]\d+)?) ?(?:(${UNIT})s?)?${A_LEVEL}$`);
/** A plus sign that joins two terms, and is no part of dice such as "1d4+1". */
const PLUS = /(?<!d\d+)\+|\+(?= )/;

/** Parts "1 day, or until it attacks" into the terms that may be numbers, and the remark after them. */
function termsOf(written: string): { terms: string[]; remark: Pick<TimeSpan, 'text'> } {
  const [, head = written, tail, aside] = /^(.*?)(?:[,;] +(.+)| +\((.+)\))$/.exec(written) ?? [];
  const text = tail ?? aside;
  const terms = head.toLowerCase().split(PLUS);
  return { terms: terms.map((term) => term.trim()), remark: text ? { text } : {} };
}

function feetIn(term: string): { key: 'feet' | 'perLevel'; feet: number } | undefined {
  const [, number, unit = '', perLevel] = DISTANCE.exec(term) ?? [];
  const feet =
    Number(number?.replaceAll(',', '')) * (unit.startsWith('y') ? 3 : unit.startsWith('m') ? FEET_A_MILE : 1);
  return feet <= MOST_FEET ? { key: perLevel ? 'perLevel' : 'feet', feet } : undefined;
}

/** Reads "Touch" or "30 ft + 10 ft a level, up to 90 ft". A bare number is feet. Words that give no distance are kept as they are. */
export function readRange(written: string): PowerRange {
  const { terms, remark } = termsOf(written);
  const name = terms
    .join()
    .replace(/^(?:0|self|the caster)$/, 'caster')
    .replace(' ', '-');
  const kind = rangeFields.shape.kind.safeParse(name).data;
  if (kind) return { kind, ...remark };
  const range: PowerRange = {};
  for (const part of terms.map(feetIn)) {
    if (!part || part.key in range) return { text: written };
    range[part.key] = part.feet;
  }
  const most = feetIn(/^up to (.+)/i.exec(remark.text ?? '')?.[1] ?? '');
  return most ? { ...range, most: most.feet } : { ...range, ...remark };
}

/** Reads "Permanent" or "1 turn + 5 rounds a level". Words that give no length of time are kept as they are. */
export function readSpan(written: string): TimeSpan {
  const { terms, remark } = termsOf(written);
  const kind = spanFields.shape.kind.safeParse(terms.join().replace('instantaneous', 'instant')).data;
  if (kind) return { kind, ...remark };
  const span: TimeSpan = {};
  let unit: string | undefined;
  for (const term of terms) {
    const [, figure = '', stated, perLevel] = LENGTH.exec(term) ?? [];
    // In "2 hours + 1 a level", the second term has the unit of the first.
    unit = stated ?? unit;
    const key = (unit === 'week' ? 'days' : `${unit}s`) as TimeUnit;
    const number = (figure === '½' ? 0.5 : Number(figure)) * (unit === 'week' ? 7 : 1);
    const isCount = number > 0 && number <= MOST_UNITS;
    const isDice = figure.includes('d') && !perLevel && unit !== 'week' && tryParseDice(figure) !== null;
    if (!unit || !(isCount || isDice) || key in (perLevel ? (span.perLevel ?? {}) : span)) return { text: written };
    if (perLevel) span.perLevel = { ...span.perLevel, [key]: number };
    else span[key] = isDice ? figure : number;
  }
  return { ...span, ...remark };
}

export const rangeSchema = z.union([rangeFields, words.transform(readRange)], {
  error: 'Write a range as { "feet": 60, "perLevel": 10 }, { "kind": "touch" } or "60 ft"',
});

export const spanSchema = z.union([spanFields, words.transform(readSpan)], {
  error: 'Write a time as { "turns": 1, "perLevel": { "rounds": 2 } }, { "kind": "instant" } or "3 rounds"',
});

function formatFeet(feet: number): string {
  return feet > 0 && feet % FEET_A_MILE === 0 ? counted(feet / FEET_A_MILE, 'mile') : `${grouped(feet)} ft`;
}

export function formatRange({ kind, feet, perLevel, most, text }: PowerRange): string {
  const terms = [feet !== undefined && formatFeet(feet), perLevel && `${formatFeet(perLevel)} a level`];
  const head = kind ? RANGE_NAMES[kind] : terms.filter(Boolean).join(' + ');
  return [head, most && `up to ${formatFeet(most)}`, text].filter(Boolean).join(', ');
}

function formatUnits(counts: Partial<Record<TimeUnit, number | string>>): string[] {
  return TIME_UNITS.flatMap((unit) => {
    const [figure, one] = [counts[unit], unit.slice(0, -1)];
    if (figure === undefined) return [];
    return figure === 0.5 ? `½ ${one}` : `${figure} ${figure === 1 ? one : unit}`;
  });
}

export function formatSpan(span: TimeSpan): string {
  const terms = [...formatUnits(span), ...formatUnits(span.perLevel ?? {}).map((term) => `${term} a level`)];
  return [span.kind ? capitalised(span.kind) : terms.join(' + '), span.text].filter(Boolean).join(', ');
}
