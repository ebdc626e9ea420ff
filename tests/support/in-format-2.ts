import { expect } from 'vitest';
import { readRange, readSpan } from '@shared/model/content/measures';

const MEASURES = { range: readRange, duration: readSpan, casting: readSpan };

/** What must be found of a format 1 value once it is in format 2, for `toMatchObject`. Only a few fields change their form. */
export function inFormat2(stored) {
  if (Array.isArray(stored)) return stored.map(inFormat2);
  if (typeof stored !== 'object' || stored === null) return stored;
  const value = Object.fromEntries(Object.entries(stored).map(([key, part]) => [key, inFormat2(part)]));
  if ('hitDice' in value && value.traits?.is) {
    const { is, ...traits } = value.traits;
    Object.assign(value, { tags: expect.arrayContaining(is), traits });
    if (Object.keys(traits).length === 0) delete value.traits;
  }
  // An edited table keeps only what differs from the game's. Tests check the rows that it shows.
  if (value.kind === 'table' && 'rows' in value) for (const key of ['rows', 'dice']) delete value[key];
  if ('effects' in value) {
    for (const [key, read] of Object.entries(MEASURES))
      if (typeof value[key] === 'string') value[key] = read(value[key]);
  } else if (typeof value.range === 'number') {
    Object.assign(value, value.ranged ? { ranges: [value.range] } : { reachFeet: value.range });
    delete value.range;
  }
  // Tags may be added to, as they are guessed.
  return Array.isArray(value.tags) ? { ...value, tags: expect.arrayContaining(value.tags) } : value;
}
