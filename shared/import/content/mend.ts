import { z } from 'zod';
import { isRecord } from '../../base/is-record';
import { layersOf, optionFor, type Schema, unwrapped } from '../../base/schema-parts';
import { ABILITY_NAMES } from '../../base/words';
import { money } from '../../model/content/item';

// People write a pack by hand, and other programs write it loosely. Where the schema leaves only one thing that a
// value can mean, it is rewritten as that. Anything else stays as it was typed, for the schema to refuse.

/** The worth of a coin, by its name or short name, in the game's standard coin. */
export type CoinWorth = (word: string) => number | undefined;

interface Field {
  /** Its key and description, which say what its unit is. */
  readonly about: string;
  readonly coinWorth?: CoinWorth;
}

/** Other words for a key or a choice. The first that the schema has at that place is meant. */
const SYNONYMS: ReadonlyMap<string, readonly string[]> = new Map([
  ...Object.entries(ABILITY_NAMES).map(([id, name]): [string, string[]] => [name.toLowerCase(), [id]]),
  ...Object.entries({
    description: ['summary', 'notes', 'text'],
    summary: ['notes', 'text'],
    xp: ['experience'],
    cost: ['price'],
    value: ['price'],
    worth: ['price'],
    hd: ['hitDie', 'hitDice'],
    hitdice: ['hitDie'],
    class: ['list'],
    type: ['kind'],
    castingtime: ['casting'],
    halves: ['half'],
  }),
]);

/** Each way to write a unit around a number, and how to tell a field that is in that unit. */
const UNITS: readonly (readonly [written: RegExp, field: RegExp])[] = [
  [/ ?(?:%|percent)$/, /percent|chance|resistance/i],
  [/ ?(?:ft\.?|feet|['′’])$/, /feet/i],
  [/ ?rounds?$/, /^\w*rounds /i],
  [/^1?d(?=\d+$)/, /^\w*die /i],
  [/(?<=\d)(?:st|nd|rd|th)$/, /^level /],
];

const NUMBER = /^[-+]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?$/;
const TRUTHS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

const fits = (schema: Schema, value: unknown): boolean => z.safeParse(schema, value).success;

function plainWord(word: string): string {
  return word
    .toLowerCase()
    .replace('armour', 'armor')
    .replace(/[\s_-]/g, '');
}

/** The known word that was meant, whatever the case, the spacing or the number. */
function wordMeant(typed: string, known: readonly string[]): string | undefined {
  const plain = plainWord(typed);
  return (
    known.find((word) => plainWord(word) === plain) ??
    known.find((word) => plainWord(word) === `${plain}s`) ??
    SYNONYMS.get(plain)?.find((word) => known.includes(word))
  );
}

function withoutUnit(text: string, { about }: Field): string {
  const plain = text.trim().toLowerCase().replace('\u2212', '-');
  return UNITS.reduce((rest, [written, field]) => (field.test(about) ? rest.replace(written, '') : rest), plain);
}

function numberIn(text: string): number | undefined {
  return NUMBER.test(text) ? Number(text.replaceAll(',', '')) : undefined;
}

/** Reads "10 gp", "5 silver pieces" or "2d6x10 gp". Dice can be in the standard coin only. */
function priceIn(text: string, { coinWorth }: Field): number | string {
  const [, amount = text.trim(), coin] = /^(.*\d) ?([a-z]+)(?: pieces?)?$/.exec(text.trim().toLowerCase()) ?? [];
  const [number, worth] = [numberIn(amount), coin === undefined ? 1 : coinWorth?.(coin)];
  if (worth === undefined) return text;
  if (number !== undefined) return Number((number * worth).toPrecision(12));
  return worth === 1 ? amount : text;
}

function mendUnion(schema: z.ZodUnion, value: unknown, field: Field): unknown {
  if (typeof value === 'string' && schema.options.includes(money)) return priceIn(value, field);
  const likely = optionFor(schema, value);
  const asLikely = likely ? mendPart(likely, value, field) : value;
  if (fits(schema, asLikely)) return asLikely;
  return schema.options.map((option) => mendPart(option, value, field)).find((each) => fits(schema, each)) ?? asLikely;
}

function mendObject(schema: z.ZodObject, value: unknown, outer: Field): unknown {
  const shape: z.core.$ZodShape = schema.shape;
  const keys = Object.keys(shape);
  if (!isRecord(value)) {
    // A single value stands for the one field that is needed: "paralysed" for { "name": "paralysed" }.
    const [needed, another] = keys.filter((key) => shape[key]?._zod.optin === undefined);
    const whole = needed && !another && !Array.isArray(value) && mendObject(schema, { [needed]: value }, outer);
    return whole && fits(schema, whole) ? whole : value;
  }
  const taken = new Set(Object.keys(value));
  const fields = Object.entries(value).flatMap(([typed, inner]): [string, unknown][] => {
    const key = keys.includes(typed) ? typed : wordMeant(typed, keys);
    const field = key === undefined ? undefined : shape[key];
    if (!field || key === undefined) return [[typed, inner]];
    if (inner === null && !fits(field, null)) return [];
    const hints = layersOf(field).flatMap((layer) => z.globalRegistry.get(layer)?.description ?? []);
    const mended = mendPart(field, inner, { ...outer, about: `${key} ${hints.join(' ')}` });
    if (key !== typed && (taken.has(key) || !fits(field, mended))) return [[typed, inner]];
    taken.add(key);
    return [[key, mended]];
  });
  return Object.fromEntries(fields);
}

function mendRecord({ keyType, valueType }: z.ZodRecord, value: unknown, field: Field): unknown {
  const isListOfKeys = Array.isArray(value) && value.every((key) => typeof key === 'string') && fits(valueType, true);
  const record: unknown = isListOfKeys ? Object.fromEntries(value.map((key) => [key, true])) : value;
  if (!isRecord(record)) return value;
  const fields = Object.entries(record).map(([typed, inner]) => {
    const key = String(mendPart(keyType, typed, field));
    return [Object.hasOwn(record, key) ? typed : key, mendPart(valueType, inner, field)];
  });
  return Object.fromEntries(fields);
}

function mendList(schema: z.ZodArray, value: unknown, field: Field): unknown {
  const { element } = schema;
  // Attacks with one pair of brackets too few could be one routine or several.
  const isAmbiguous = (item: unknown): boolean => isRecord(item) && unwrapped(element) instanceof z.ZodArray;
  if (Array.isArray(value))
    return value.map((item: unknown) => (isAmbiguous(item) ? item : mendPart(element, item, field)));
  // Words with commas could be one item or several.
  const list = typeof value === 'string' && value.includes(',') ? undefined : [mendPart(element, value, field)];
  return list && (isRecord(value) || fits(schema, list)) ? list : value;
}

function mendSingle(schema: Schema, value: unknown, field: Field): unknown {
  if (schema instanceof z.ZodString && typeof value === 'number') return String(value);
  if (typeof value !== 'string') return value;
  if (schema instanceof z.ZodEnum) return wordMeant(value, schema.options.map(String));
  const text = withoutUnit(value, field);
  return schema instanceof z.ZodString ? text : (numberIn(text) ?? TRUTHS.get(text));
}

function mendPart(given: Schema, value: unknown, field: Field): unknown {
  const schema = unwrapped(given);
  if (value === null || value === undefined) return value;
  if (schema instanceof z.ZodUnion) return mendUnion(schema, value, field);
  if (schema instanceof z.ZodObject) return mendObject(schema, value, field);
  if (schema instanceof z.ZodRecord) return mendRecord(schema, value, field);
  if (schema instanceof z.ZodArray) return mendList(schema, value, field);
  if (schema instanceof z.ZodTuple && Array.isArray(value))
    return value.map((item: unknown, at) => mendPart(schema.def.items[at] ?? z.unknown(), item, field));
  if (fits(given, value)) return value;
  const mended = mendSingle(schema, value, field);
  // A number that is out of bounds is still a number, so that the message names the bound.
  const isNumber = schema instanceof z.ZodNumber && typeof mended === 'number';
  return mended !== undefined && (isNumber || fits(given, mended)) ? mended : value;
}

/** A copy of an entry in the forms that its schema asks for, as far as its meaning is plain. */
export function mend(schema: Schema, entry: object, coinWorth?: CoinWorth): unknown {
  return mendPart(schema, entry, { about: '', coinWorth });
}
