import { z } from 'zod';
import { InputError } from '../base/errors';
import { parseJson, withoutFence } from '../base/parse-json';
import { counted, grouped } from '../base/words';
import { type Adventure, adventureSchema, MOST_ENTRIES } from '../model/content/solo-adventure';
import { withKnownWords } from '../packs/vocabulary';

const FORMAT = 'lanthorn-solo-adventure';
const VERSION = 1;
const headSchema = z.looseObject({ format: z.literal(FORMAT), version: z.coerce.number().catch(VERSION) });

const SINGULARS = new Map([
  ['entries', 'entry'],
  ['choices', 'choice'],
  ['finds', 'find'],
  ['places', 'place'],
  ['wanderers', 'wandering row'],
  ['monsters', 'monster'],
  ['map', 'map shape'],
]);

/** Writes only the adventure. The journal, the player's maps and what has been taken stay in the campaign. */
export function writeAdventure(adventure: Adventure): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...adventure }, null, 2)}\n`;
}

function childAt(value: unknown, key: PropertyKey): unknown {
  return typeof value === 'object' && value !== null ? (value as Record<PropertyKey, unknown>)[key] : undefined;
}

/** Describes a path in the file as its author would look for it: "entry L4, choice 2, to". */
function describePath(data: unknown, path: readonly PropertyKey[]): string {
  const words: string[] = [];
  let value = data;
  for (const key of path) {
    value = childAt(value, key);
    if (typeof key !== 'number') {
      words.push(String(key));
      continue;
    }
    const [list = '', id] = [words.pop(), childAt(value, 'id')];
    words.push(`${SINGULARS.get(list) ?? list} ${typeof id === 'string' && id ? id.slice(0, 40) : key + 1}`);
  }
  return words.join(', ') || 'the top level';
}

export function readAdventure(text: string): Adventure {
  const head = headSchema.safeParse(parseJson(withoutFence(text)));
  if (!head.success) throw new InputError(`It is not a solo adventure: its "format" should be "${FORMAT}".`);
  if (head.data.version > VERSION)
    throw new InputError(`It is of version ${head.data.version}, and needs a newer Lanthorn.`);
  const data = Object.fromEntries(Object.entries(head.data).filter(([key]) => !(key in headSchema.shape)));
  if (Array.isArray(data.entries) && data.entries.length > MOST_ENTRIES)
    throw new InputError(`It has over ${grouped(MOST_ENTRIES)} entries.`);
  const read = adventureSchema.safeParse(data, {
    error: ({ input }) => (input === undefined ? 'This is missing' : undefined),
  });
  if (read.success) return { ...read.data, monsters: read.data.monsters.map((monster) => withKnownWords(monster)) };
  const [first, ...others] = read.error.issues;
  const more =
    others.length > 0 ? ` There ${others.length === 1 ? 'is' : 'are'} ${counted(others.length, 'more fault')}.` : '';
  throw new InputError(
    `At ${describePath(data, first?.path ?? [])}: ${first?.message.replace(/\.$/, '') ?? ''}.${more}`,
  );
}
