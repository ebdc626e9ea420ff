import './schema.css';
import { type ReactElement, type ReactNode, use } from 'react';
import { z } from 'zod';
import { isRecord } from '@shared/base/is-record';
import { optionFor, type Schema, unwrapped } from '@shared/base/schema-parts';
import { ABILITY_NAMES, capitalised } from '@shared/base/words';
import { targetOf } from '@shared/model/content/references';
import { SchemaContext } from './context';
import { fieldsOf, isSameSchema, labelOf, wordsFor } from './reading';

interface Props {
  readonly schema: Schema;
  readonly value: unknown;
}

const ABILITY_WORDS: ReadonlyMap<unknown, string> = new Map(Object.entries(ABILITY_NAMES));

function isLine(value: unknown): boolean {
  return Array.isArray(value) ? value.every(isLine) : !isRecord(value);
}

function Fact({ schema: field, value }: Props): ReactNode {
  const { choices, parts } = use(SchemaContext);
  const schema = unwrapped(field);
  const describe = parts.find((part) => isSameSchema(schema, part.schema))?.describe;
  const sound = describe && z.safeParse(schema, value).data;
  const option = schema instanceof z.ZodUnion && optionFor(schema, value);
  const target = targetOf(field);
  const words = sound ? describe(sound as never) : undefined;
  if (words) return words;
  if (option) return <Fact schema={option} value={value} />;
  if (isRecord(value)) return <SchemaFacts schema={schema} value={value} />;
  if (value === null || (Array.isArray(value) && value.length === 0)) return 'none';
  if (schema instanceof z.ZodEnum) return ABILITY_WORDS.get(value) ?? wordsFor(value);
  if (!Array.isArray(value)) return (target && choices(target).get(wordsFor(value))?.name) ?? wordsFor(value);
  const element = schema instanceof z.ZodArray ? schema.element : z.unknown();
  const items = value.map((item: unknown, at) => (
    <li key={at}>
      <Fact schema={element} value={item} />
    </li>
  ));
  return <ul className={isLine(value) ? 'facts-line' : 'facts-list'}>{items}</ul>;
}

/** An object in words, a field to a line. Lists of parts, such as a class's features, come last. */
export function SchemaFacts({ schema, value, omit = [] }: Props & { omit?: readonly string[] }): ReactElement {
  const record = isRecord(value) ? value : {};
  const whole = unwrapped(schema);
  const fields = fieldsOf(whole)?.map(([key, field]) => ({ key, field, label: labelOf(key, field) }));
  const field = whole instanceof z.ZodRecord ? whole.valueType : z.unknown();
  const { choices } = use(SchemaContext);
  const target = whole instanceof z.ZodRecord ? targetOf(whole.keyType) : undefined;
  const nameOf = (key: string): string => capitalised((target && choices(target).get(key)?.name) ?? key);
  const isListOfParts = (key: string): number => Number(Array.isArray(record[key]) && !isLine(record[key]));
  const lines = (fields ?? Object.keys(record).map((key) => ({ key, field, label: nameOf(key) }))).toSorted(
    (a, b) => isListOfParts(a.key) - isListOfParts(b.key),
  );
  return (
    <dl className="facts">
      {lines
        .filter(({ key }) => record[key] !== undefined && !omit.includes(key))
        .map(({ key, field, label }) => (
          <div key={key}>
            <dt>{label}</dt>
            <dd>
              <Fact schema={field} value={record[key]} />
            </dd>
          </div>
        ))}
    </dl>
  );
}
