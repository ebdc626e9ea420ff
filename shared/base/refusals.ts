import { z } from 'zod';
import { InputError } from './errors';
import { ABILITY_NAMES, counted, grouped } from './words';

/** Fields whose own name, with its words parted, is not what the screen calls them. */
const FIELD_NAMES: Readonly<Record<string, string>> = {
  hp: 'number of hit points',
  maxHp: 'maximum of hit points',
  xp: 'experience',
  xpPerHp: 'experience for each hit point',
  thac0: 'THAC0',
  ascending: 'armour class',
  descending: 'armour class',
  attackBonus: 'bonus to hit',
  toHit: 'bonus to hit',
  soak: 'armour',
  ...ABILITY_NAMES,
  routines: 'list of attacks',
  routine: 'attack',
  onHit: 'effect of a hit',
  face: 'description',
  id: 'choice',
  ids: 'selection',
};

/** "armorClass" is "armour class". */
export function fieldName(path: readonly PropertyKey[]): string {
  const key = path.findLast((each) => typeof each === 'string' && !/^\d+$/.test(each));
  if (typeof key !== 'string') return 'value';
  if (Object.hasOwn(FIELD_NAMES, key)) return FIELD_NAMES[key] ?? key;
  return key
    .replace(/Ids?$/, '')
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace('armor', 'armour');
}

function limitOf(word: string, limit: number | bigint, origin: string): string {
  if (origin === 'string') return `It must have ${word} ${counted(Number(limit), 'character')}.`;
  if (origin === 'array') return `It must have ${word} ${counted(Number(limit), 'entry')}.`;
  return `It must be ${word} ${grouped(Number(limit))}.`;
}

/** A schema's own message where it has one, and otherwise the cause in a referee's words. */
export function causeOf(issue: z.core.$ZodIssue): string {
  if (!/^(?:Too (?:big|small)|Invalid|Unrecognized)\b/.test(issue.message)) return issue.message.replace(/\.?$/, '.');
  switch (issue.code) {
    case 'too_big':
      return limitOf(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue.origin);
    case 'too_small':
      return limitOf(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue.origin);
    case 'invalid_value':
      return `Choose from ${issue.values.map(String).join(', ')}.`;
    case 'invalid_type':
      if (issue.message.endsWith('undefined')) return 'It is needed.';
      if (issue.expected === 'int') return 'It must be a whole number.';
      return issue.expected === 'number' ? 'It must be a number.' : 'It is not of the right kind.';
    default:
      return 'It is not written in a way that can be read.';
  }
}

/** Says which value was refused and why, with no name from the code. */
export function explainRefusal({ issues: [issue] }: z.ZodError, within: readonly PropertyKey[] = []): string {
  return `That ${fieldName([...within, ...(issue?.path ?? [])])} cannot be used. ${issue ? causeOf(issue) : ''}`.trim();
}

/** Parses a value, or says in words which part of it is out of bounds. */
export function parseOrExplain<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  within: readonly PropertyKey[] = [],
): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new InputError(explainRefusal(result.error, within));
}
