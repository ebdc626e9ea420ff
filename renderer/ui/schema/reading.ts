import { z } from 'zod';
import { fieldName } from '@shared/base/refusals';
import { type FieldPath, layersOf, partsOf, type Schema, unwrapped } from '@shared/base/schema-parts';
import { capitalised } from '@shared/base/words';

/** Labels for the keys that would be unclear as they are. */
const LABELS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    id: 'Id',
    aliases: 'Other names',
    like: 'Based on',
    base: 'A sort of',
    is: 'Counts as',
    of: 'What',
    and: 'And also',
    on: 'Applies to',
    face: 'Unidentified name',
    list: 'Spell list',
    most: 'At most',
    primes: 'Prime requisites',
    minimums: 'Minimum scores',
  }),
);

function metaOf(field: Schema, key: 'title' | 'description'): string | undefined {
  return layersOf(field).flatMap((layer) => z.globalRegistry.get(layer)?.[key] ?? [])[0];
}

export function labelOf(key: string, field: Schema): string {
  return metaOf(field, 'title') ?? LABELS.get(key) ?? capitalised(fieldName([key]));
}

/** One of the "Effects" is "Effect 2". */
export function itemLabel(listLabel: string, at: number): string {
  return `${listLabel.replace(/(?<!s|ie)s$/, '')} ${at + 1}`;
}

export function hintOf(field: Schema): string | undefined {
  return metaOf(field, 'description');
}

export function isOptional(field: Schema): boolean {
  return field._zod.optin !== undefined;
}

/** Whether a field is this schema, however it has since been described or made optional. */
export function isSameSchema(field: Schema, known: Schema): boolean {
  return unwrapped(field)._zod.def === unwrapped(known)._zod.def;
}

/** The fields of an object, or of a record whose keys are a fixed set. Undefined for any other schema. */
export function fieldsOf(given: Schema): [key: string, field: Schema][] | undefined {
  const schema = unwrapped(given);
  if (schema instanceof z.ZodObject) return Object.entries<Schema>(schema.shape);
  if (!(schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum)) return undefined;
  return schema.keyType.options.map((key) => [String(key), z.optional(schema.valueType)]);
}

/** The values of a schema that has only a few. */
export function fixedChoicesOf(given: Schema): unknown[] | undefined {
  const schema = unwrapped(given);
  return schema instanceof z.ZodEnum ? schema.options : schema instanceof z.ZodLiteral ? [...schema.values] : undefined;
}

/** Whether its value is one word, number or tick. */
export function isSingle(given: Schema): boolean {
  const schema = unwrapped(given);
  if (schema instanceof z.ZodUnion) return schema.options.every(isSingle);
  return ['string', 'number', 'boolean', 'enum', 'literal'].includes(schema._zod.def.type);
}

export function isProse(given: Schema): boolean {
  const schema = unwrapped(given);
  return schema instanceof z.ZodString && (schema.maxLength ?? 0) >= 500;
}

/** What a part holds when it has just been added. A word or a number starts as undefined. */
export function blankOf(given: Schema): unknown {
  const schema = unwrapped(given);
  const fields = fieldsOf(schema);
  if (fields)
    return Object.fromEntries(fields.flatMap(([key, field]) => (isOptional(field) ? [] : [[key, blankOf(field)]])));
  if (schema instanceof z.ZodUnion) return schema.options[0] && blankOf(schema.options[0]);
  if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) return [];
  if (schema instanceof z.ZodRecord) return {};
  return schema instanceof z.ZodBoolean ? true : fixedChoicesOf(schema)?.[0];
}

/** A single value as it is shown and typed. */
export function wordsFor(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Names one of the forms that a value can take. */
export function nameOfOption(option: Schema): string {
  const fields = fieldsOf(option);
  const [fixed, ...others] = (fields ?? [['', option] as const]).flatMap(([, field]) => fixedChoicesOf(field) ?? []);
  const keys = fields?.slice(0, 3).map(([key, field]) => labelOf(key, field).toLowerCase());
  const kinds: Partial<Record<string, string>> = { number: 'a number', array: 'several', string: 'one' };
  const name = fixed !== undefined && others.length === 0 ? wordsFor(fixed) : keys?.join(', ');
  return metaOf(option, 'title') ?? capitalised(name ?? kinds[unwrapped(option)._zod.def.type] ?? 'a choice');
}

/** The way to a part of a value, in the words of its form: "Feature 2", "Table". */
export function labelsAlong(schema: Schema, value: unknown, path: FieldPath): string[] {
  const parts = [...partsOf(schema, value)];
  return path.reduce<string[]>((labels, key, depth) => {
    if (typeof key === 'number') return labels.with(-1, itemLabel(labels.at(-1) ?? '', key));
    const field = parts.find((part) => part.path.join() === path.slice(0, depth + 1).join())?.schema;
    return [...labels, labelOf(key, field ?? z.unknown())];
  }, []);
}
