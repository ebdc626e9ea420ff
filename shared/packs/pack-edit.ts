import { z } from 'zod';
import { CONTENT_KINDS, contentFrom, entriesOf, type Entry } from '../model/content/content';
import { type Pack, packSchema } from '../model/content/pack';
import { appended, isSameEntry, isSameMonster } from './compare';
import { withGuesses } from './guess/monster';

/** A change that touches more entries than this is stored as a whole pack. */
const MOST_ENTRIES = 100;

const partSchema = packSchema.omit({ format: true, version: true });

/**
 * A small change to a pack: its heading, and one run of each list, before and after. The run of monsters begins at
 * `at`, and the others at their `starts`.
 */
export const packEditSchema = z.object({
  at: z.int().min(0),
  starts: z.partialRecord(z.enum(CONTENT_KINDS), z.int().min(0)).optional(),
  before: partSchema,
  after: partSchema,
});

export type PackEdit = z.infer<typeof packEditSchema>;

/** Where two lists differ. Items are compared by identity, which is quick however long the lists are. */
function runBetween<Item>(old: readonly Item[], now: readonly Item[]): { at: number; before: Item[]; after: Item[] } {
  const shorter = Math.min(old.length, now.length);
  let [at, tail] = [0, 0];
  while (at < shorter && old[at] === now[at]) at++;
  while (at + tail < shorter && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  return { at, before: old.slice(at, old.length - tail), after: now.slice(at, now.length - tail) };
}

function headingOf({ name, credit, ruleset }: PackEdit['before']): Pick<Pack, 'name' | 'credit' | 'ruleset'> {
  return { name, ...(credit !== undefined && { credit }), ...(ruleset && { ruleset }) };
}

/** Null when too much differs. */
export function editBetween(before: Pack, after: Pack): PackEdit | null {
  const monsters = runBetween(before.monsters, after.monsters);
  const runs = new Map(
    CONTENT_KINDS.map((kind) => [kind, runBetween(entriesOf(before, kind), entriesOf(after, kind))] as const).filter(
      ([, run]) => run.before.length + run.after.length > 0,
    ),
  );
  const size = [monsters, ...runs.values()].reduce((sum, run) => sum + run.before.length + run.after.length, 0);
  if (size > MOST_ENTRIES) return null;
  const partOf = (pack: Pack, side: 'before' | 'after'): PackEdit['before'] => ({
    ...headingOf(pack),
    monsters: monsters[side],
    ...contentFrom((kind) => runs.get(kind)?.[side] ?? []),
  });
  return {
    at: monsters.at,
    ...(runs.size > 0 && { starts: Object.fromEntries([...runs].map(([kind, { at }]) => [kind, at])) }),
    before: partOf(before, 'before'),
    after: partOf(after, 'after'),
  };
}

export function edited(pack: Pack, { at, starts, before, after }: PackEdit): Pack {
  return {
    format: pack.format,
    version: pack.version,
    ...headingOf(after),
    monsters: pack.monsters.toSpliced(at, before.monsters.length, ...after.monsters.map(withGuesses)),
    ...contentFrom((kind) =>
      entriesOf(pack, kind).toSpliced(starts?.[kind] ?? 0, entriesOf(before, kind).length, ...entriesOf(after, kind)),
    ),
  };
}

export function reversed(edit: PackEdit): PackEdit {
  return { ...edit, before: edit.after, after: edit.before };
}

function joinedList<Item extends Entry>(
  [base = [], ours = [], theirs = []]: readonly (readonly Item[])[],
  areSame: (one: Item, other: Item) => boolean,
): Item[] {
  const isSame = (one?: Item, other?: Item): boolean => (one && other ? areSame(one, other) : one === other);
  const [was, own, other] = [base, ours, theirs].map((list) => new Map(list.map((one) => [one.id, one])));
  const rivals: Item[] = [];
  const kept = theirs.flatMap((item) => {
    const [before, mine] = [was?.get(item.id), own?.get(item.id)];
    if (isSame(before, item)) return mine ?? [];
    if (mine && !isSame(mine, before) && !isSame(mine, item)) rivals.push(mine);
    return item;
  });
  const onlyOurs = ours.filter((mine) => !other?.has(mine.id) && !isSame(mine, was?.get(mine.id)));
  // A pair that was kept twice on both computers has its ids the other way round on each.
  const apart = rivals.filter((mine) => !kept.some((one) => one.name === mine.name && isSame(one, mine)));
  return appended(kept, [...onlyOurs, ...apart]);
}

/**
 * Joins two packs that both came from `base`. An entry that only one side changed or removed follows that side.
 * One that both changed is kept twice, and a change outweighs a removal.
 */
export function joined(base: Pack, ours: Pack, theirs: Pack): Pack {
  const sides = [base, ours, theirs];
  const changed = <Key extends keyof Pack>(key: Key): Pack[Key] => (theirs[key] === base[key] ? ours : theirs)[key];
  return {
    format: theirs.format,
    version: theirs.version,
    ...headingOf({ name: changed('name'), credit: changed('credit'), ruleset: changed('ruleset'), monsters: [] }),
    monsters: joinedList(
      sides.map(({ monsters }) => monsters),
      isSameMonster,
    ),
    ...contentFrom((kind) =>
      joinedList(
        sides.map((pack) => entriesOf(pack, kind)),
        isSameEntry,
      ),
    ),
  };
}
