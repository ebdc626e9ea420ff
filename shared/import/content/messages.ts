import { z } from 'zod';
import { causeOf } from '../../base/refusals';
import { partsOf, type Schema, unwrapped } from '../../base/schema-parts';
import { quote } from '../../base/words';
import { ABILITIES } from '../../model/content/effect';
import { rangeSchema, readRange, readSpan, spanSchema } from '../../model/content/measures';

const KINDS: Partial<Record<string, string>> = {
  string: 'text in double quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }, with a value for each key',
};

function causeIn(issue: z.core.$ZodIssue): string {
  const { input } = issue;
  if (issue.code === 'unrecognized_keys')
    return `${issue.keys.map(quote).join(', ')} cannot be a key here. Choose from ${ABILITIES.join(', ')}.`;
  if (issue.code === 'invalid_key' && issue.issues[0]) return causeOf(issue.issues[0]);
  if (issue.code !== 'invalid_type' || !issue.message.startsWith('Invalid')) return causeOf(issue);
  if (issue.expected === 'int' && typeof input === 'number' && input > 0 && input < 1)
    return `It must be a whole number. If ${Math.round(input * 100)}% is meant, write ${Math.round(input * 100)}.`;
  const kind = KINDS[issue.expected];
  return kind ? `It must be ${kind}.` : causeOf(issue);
}

/** A sentence that names the field, what was typed in it, and what is wrong with that. */
export function describeIssue(issue: z.core.$ZodIssue): string {
  const { path, input, code } = issue;
  const field = z.core.toDotPath(path);
  if (input === undefined && code !== 'custom') return `${field} is missing.`;
  const shown = typeof input === 'object' || code === 'custom' ? '' : ` ${JSON.stringify(input).slice(0, 60)}`;
  return `${field}${shown}: ${causeIn(issue)}`;
}

const MEASURES = [
  {
    schema: rangeSchema,
    read: readRange,
    advice: 'Write feet, such as "60 ft". An inch of the old books is 10 ft indoors and 10 yards outdoors.',
  },
  {
    schema: spanSchema,
    read: readSpan,
    advice: 'Write a number and its unit, such as "3 rounds" or "1 turn a level".',
  },
];

/** A sentence for each range or time that begins with a figure, and yet gives no number that a rule can count. */
export function* uncountedMeasures(entrySchema: Schema, entry: unknown): Generator<string> {
  if (!/"(?:range|duration|casting)":"/.test(JSON.stringify(entry))) return;
  for (const { schema, value, path } of partsOf(entrySchema, entry)) {
    if (typeof value !== 'string' || !/^\s*\d/.test(value)) continue;
    const measure = MEASURES.find((each) => each.schema._zod.def === unwrapped(schema)._zod.def);
    if (measure && Object.keys(measure.read(value.trim())).join() === 'text')
      yield `${z.core.toDotPath(path)}: ${quote(value)} is only shown, and no rule counts it. ${measure.advice}`;
  }
}
