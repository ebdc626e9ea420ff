import type { Entry } from '../model/content/content';
import { type Monster, monsterSchema } from '../model/content/monster';
import { idMaker } from './ids';

export type Status = 'new' | 'changed' | 'same' | 'gone';

/** What the referee allows an import to do to a pack. */
export interface Keeping {
  readonly keep: 'both' | 'held' | 'incoming';
  readonly removesOthers: boolean;
}

export interface Comparison {
  readonly status: Status;
  readonly monster: Monster;
  readonly before?: Monster;
}

export function areAlike(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in left) if (!areAlike(left[key], right[key])) return false;
  for (const key in right) if (right[key] !== undefined && left[key] === undefined) return false;
  return true;
}

/** Ids, source text and the list of guesses say where a monster came from, and nothing of what it is. */
const FIELDS = monsterSchema.keyof().options.filter((key) => !['id', 'sourceText', 'guessed'].includes(key));

export function changedFields(before: Monster, after: Monster): (keyof Monster)[] {
  return FIELDS.filter((key) => !areAlike(before[key], after[key]));
}

export function isSameMonster(one: Monster, other: Monster): boolean {
  return changedFields(one, other).length === 0;
}

export function isSameEntry(one: Entry, other: Entry): boolean {
  return areAlike({ ...one, id: other.id }, other);
}

/** Most formats have no pictures, so one that the referee added outlives a re-import. */
function withPictureOf(before: Monster, monster: Monster): Monster {
  return before.picture && !monster.picture ? { ...monster, picture: before.picture } : monster;
}

function isTwin(before: Monster, monster: Monster): boolean {
  return isSameMonster(before, withPictureOf(before, monster));
}

/** Beyond this many of one name, looking among them for an exact twin would take too long. */
const MOST_NAMESAKES = 50;

/** Work that pauses after each monster, so that a long pack need not hold up its thread. */
export type Steps<Result> = Generator<void, Result>;

/** How a source differs from a pack: a row for each incoming monster, then one for each that the source lacks. */
export function* compare(held: readonly Monster[], incoming: readonly Monster[]): Steps<Comparison[]> {
  const rows = incoming.map((monster): Comparison => ({ status: 'new', monster }));
  const unpaired = new Set(held);

  function* pairBy(keyOf: (monster: Monster) => string, status: 'same' | 'changed'): Steps<void> {
    const free = new Map<string, Monster[]>();
    for (const monster of [...unpaired].reverse()) {
      if (!free.get(keyOf(monster))?.push(monster)) free.set(keyOf(monster), [monster]);
      yield;
    }
    for (const [at, { monster, before: paired }] of rows.entries()) {
      const candidates = (paired ? undefined : free.get(keyOf(monster))) ?? [];
      const before = candidates.slice(-MOST_NAMESAKES).findLast((one) => status === 'changed' || isTwin(one, monster));
      if (before) {
        candidates.splice(candidates.lastIndexOf(before), 1);
        unpaired.delete(before);
        const same = status === 'same' || isTwin(before, monster);
        rows[at] = { status: same ? 'same' : 'changed', monster: withPictureOf(before, monster), before };
      }
      yield;
    }
  }

  const nameOf = ({ name }: Monster): string => name.toLowerCase();
  yield* pairBy(nameOf, 'same');
  yield* pairBy(nameOf, 'changed');
  yield* pairBy(({ id }) => id, 'changed');
  return [...rows, ...[...unpaired].map((monster): Comparison => ({ status: 'gone', monster }))];
}

/** Puts entries after those held. One whose id is taken gets another, so that same names stay apart. */
export function appended<Item extends Entry>(held: readonly Item[], added: readonly Item[]): Item[] {
  const taken = new Set(held.map(({ id }) => id));
  const makeId = idMaker([...taken, ...added.map(({ id }) => id)]);
  const apart = added.map((item) => {
    const id = taken.has(item.id) ? makeId(item.name) : item.id;
    taken.add(id);
    return id === item.id ? item : { ...item, id };
  });
  return [...held, ...apart];
}

/** A pack's monsters after an import. Those that stay keep their places and their ids. */
export function merged(
  held: readonly Monster[],
  rows: readonly Comparison[],
  { keep, removesOthers }: Keeping,
): Monster[] {
  const successors = new Map<Monster, Monster | null>();
  const added: Monster[] = [];
  for (const { status, monster, before } of rows) {
    if (status === 'new' || (status === 'changed' && keep === 'both')) added.push(monster);
    else if (status === 'gone' && removesOthers) successors.set(monster, null);
    else if (status === 'changed' && keep === 'incoming' && before)
      successors.set(before, { ...monster, id: before.id });
  }
  return appended(
    held.flatMap((monster) => (successors.has(monster) ? (successors.get(monster) ?? []) : monster)),
    added,
  );
}
