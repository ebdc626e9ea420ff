import type { Power } from '@shared/model/content/effect';
import { readRange, readSpan } from '@shared/model/content/measures';
import { guessPowerFields } from '@shared/packs/guess/power';
import { changeEach, inSteps, isJson, type Migration, type Path } from './migration';

const READERS = new Map<unknown, (words: string) => unknown>([
  ['range', readRange],
  ['duration', readSpan],
  ['casting', readSpan],
]);

function isPower(path: Path): boolean {
  return path.at(-1) === 'power' || path.at(-2) === 'powers';
}

/** A power's range, duration and casting time were words, and rules read some of its other facts from its name. */
export const powerFields: Migration = inSteps([
  changeEach(
    (path) => READERS.has(path.at(-1)) && isPower(path.slice(0, -1)),
    (value, path) => (typeof value === 'string' ? READERS.get(path.at(-1))?.(value) : value),
  ),
  changeEach(isPower, (value) =>
    isJson(value) && typeof value.name === 'string' ? guessPowerFields(value as Power) : value,
  ),
]);
