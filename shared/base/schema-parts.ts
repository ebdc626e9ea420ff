import { z } from 'zod';
import { isRecord } from './is-record';

export type Schema = z.core.$ZodType;
export type FieldPath = readonly (string | number)[];

/** The schema within one that only makes it optional, gives it a default, defers it or converts its value. */
function wrappedBy(schema: Schema): Schema | undefined {
  if (schema instanceof z.ZodLazy) return schema.unwrap();
  if (schema instanceof z.ZodPipe) return schema.in instanceof z.ZodTransform ? schema.out : schema.in;
  return (schema._zod.def as { innerType?: Schema }).innerType;
}

/** A schema and each one that it wraps, the outermost first. */
export function layersOf(schema: Schema): Schema[] {
  const inner = wrappedBy(schema);
  return inner ? [schema, ...layersOf(inner)] : [schema];
}

export function unwrapped(schema: Schema): Schema {
  return layersOf(schema).at(-1) ?? schema;
}

/** How well a value, which may be unfinished, suits a schema. Below zero, it is of another kind altogether. */
function fitOf(given: Schema, value: unknown): number {
  const schema = unwrapped(given);
  if (schema instanceof z.ZodUnion) return Math.max(...schema.options.map((option) => fitOf(option, value)));
  if (schema instanceof z.ZodObject) {
    if (!isRecord(value)) return -1;
    const fields = Object.entries<Schema>(schema.shape).filter(([key]) => key in value);
    const isOther = fields.some(([key, field]) => field instanceof z.ZodLiteral && fitOf(field, value[key]) < 0);
    return isOther ? -1 : fields.length;
  }
  if (schema instanceof z.ZodLiteral || schema instanceof z.ZodEnum) return schema.safeParse(value).success ? 1 : -1;
  if (schema instanceof z.ZodRecord) return isRecord(value) ? 0 : -1;
  if (schema instanceof z.ZodArray) return Array.isArray(value) ? Math.max(0, 1 + fitOf(schema.element, value[0])) : -1;
  if (schema instanceof z.ZodTuple) return Array.isArray(value) ? 0 : -1;
  return schema._zod.def.type === typeof value ? 0 : -1;
}

/** The option of a union that a value is meant as. */
export function optionFor({ options }: z.ZodUnion, value: unknown): Schema | undefined {
  const fits = options.map((option) => fitOf(option, value));
  const best = Math.max(0, ...fits);
  const likely = options.filter((_, at) => fits[at] === best);
  return (likely.length > 1 ? likely.find((option) => z.safeParse(option, value).success) : undefined) ?? likely[0];
}

export interface SchemaPart {
  readonly schema: Schema;
  readonly value: unknown;
  readonly path: FieldPath;
  /** It is the last key of the path, in a record whose keys are free. */
  readonly isKey?: boolean;
}

/** A value and everything within it, each with the schema that describes it. The value need not be valid. */
export function* partsOf(given: Schema, value: unknown, path: FieldPath = []): Generator<SchemaPart> {
  if (value === undefined) return;
  yield { schema: given, value, path };
  const schema = unwrapped(given);
  if (schema instanceof z.ZodUnion) {
    const option = optionFor(schema, value);
    if (option) yield* partsOf(option, value, path);
  } else if (Array.isArray(value)) {
    for (const [at, item] of value.entries()) {
      const element =
        schema instanceof z.ZodArray ? schema.element : schema instanceof z.ZodTuple ? schema.def.items[at] : undefined;
      if (element) yield* partsOf(element, item, [...path, at]);
    }
  } else if (isRecord(value)) {
    for (const [key, inner] of Object.entries(value)) {
      const shape: z.core.$ZodShape = schema instanceof z.ZodObject ? schema.shape : {};
      const field = schema instanceof z.ZodRecord ? schema.valueType : Object.hasOwn(shape, key) && shape[key];
      if (schema instanceof z.ZodRecord)
        yield { schema: schema.keyType, value: key, path: [...path, key], isKey: true };
      if (field) yield* partsOf(field, inner, [...path, key]);
    }
  }
}

/** Where a value may take several forms, the issues are those of the form that it was meant as. */
export function issuesIn(schema: Schema, value: unknown): z.core.$ZodIssue[] {
  return (z.safeParse(schema, value, { reportInput: true }).error?.issues ?? []).flatMap((issue) => {
    if (issue.code !== 'invalid_union') return issue;
    const part = [...partsOf(schema, value)].find(
      ({ path, schema }) => unwrapped(schema) instanceof z.ZodUnion && path.join() === issue.path.join(),
    );
    const union = part && unwrapped(part.schema);
    const option = union instanceof z.ZodUnion && optionFor(union, issue.input);
    const inner = option ? issuesIn(option, issue.input) : [];
    return inner.length > 0 ? inner.map((each) => ({ ...each, path: [...issue.path, ...each.path] })) : issue;
  });
}

/** The object or list that holds the last step of a path. */
export function holderOf(whole: object, path: readonly PropertyKey[]): object {
  return path.slice(0, -1).reduce<object>((part, step) => (Reflect.get(part, step) as object | undefined) ?? {}, whole);
}
