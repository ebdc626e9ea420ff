import { idMaker } from './import/ids';
import { type Monster, monsterSchema } from './monster';

export type Status = 'new' | 'changed' | 'same' | 'gone';

export interface Comparison {
  readonly status: Status;
  readonly monster: Monster;
  readonly before?: Monster;
}

function alike(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in left) if (!alike(left[key], right[key])) return false;
  for (const key in right) if (right[key] !== undefined && left[key] === undefined) return false;
  return true;
}

/** Ids and source text say where a monster came from, and nothing of what it is. */
const FIELDS = monsterSchema.keyof().options.filter((key) => key !== 'id' && key !== 'sourceText');

export function changedFields(before: Monster, after: Monster): (keyof Monster)[] {
  return FIELDS.filter((key) => !alike(before[key], after[key]));
}

/** Most formats have no pictures, so one that the referee added outlives a re-import. */
function withPictureOf(before: Monster, monster: Monster): Monster {
  return before.picture && !monster.picture ? { ...monster, picture: before.picture } : monster;
}

/** Beyond this many of one name, looking among them for an exact twin would take too long. */
const MOST_NAMESAKES = 50;

/** Each of `incoming`'s counterpart among `held`: its exact twin, or if `loosely`, its namesake or the one with its id. */
function pairUp(held: readonly Monster[], incoming: readonly Monster[], loosely: boolean): (Monster | undefined)[] {
  const pairs = incoming.map((): Monster | undefined => undefined);
  const pairBy = (keyOf: (monster: Monster) => string, fits: (before: Monster, monster: Monster) => boolean): void => {
    const taken = new Set(pairs);
    const free = new Map<string, Monster[]>();
    for (const monster of held.filter((one) => !taken.has(one)).reverse()) {
      const key = keyOf(monster);
      if (!free.get(key)?.push(monster)) free.set(key, [monster]);
    }
    incoming.forEach((monster, at) => {
      if (pairs[at]) return;
      const candidates = free.get(keyOf(monster)) ?? [];
      const found = candidates.slice(-MOST_NAMESAKES).findLast((before) => fits(before, monster));
      if (found) pairs[at] = candidates.splice(candidates.lastIndexOf(found), 1)[0];
    });
  };
  const nameOf = ({ name }: Monster): string => name.toLowerCase();
  pairBy(nameOf, (before, monster) => changedFields(before, withPictureOf(before, monster)).length === 0);
  if (loosely) for (const keyOf of [nameOf, ({ id }: Monster) => id]) pairBy(keyOf, () => true);
  return pairs;
}

/** What importing would do to a pack: a row for each incoming monster, then one for each that would go. */
export function compare(held: readonly Monster[], incoming: readonly Monster[], how: 'update' | 'add'): Comparison[] {
  const pairs = pairUp(held, incoming, how === 'update');
  const rows = incoming.map((read, at): Comparison => {
    const before = pairs[at];
    if (!before) return { status: 'new', monster: read };
    const monster = withPictureOf(before, read);
    return { status: changedFields(before, monster).length > 0 ? 'changed' : 'same', monster, before };
  });
  const kept = new Set(pairs);
  const gone = how === 'update' ? held.filter((monster) => !kept.has(monster)) : [];
  return [...rows, ...gone.map((monster): Comparison => ({ status: 'gone', monster }))];
}

/** Puts monsters after those held. One whose id is taken gets another, so that same names stay apart. */
export function appended(held: readonly Monster[], added: readonly Monster[]): Monster[] {
  const taken = new Set(held.map(({ id }) => id));
  const makeId = idMaker([...taken, ...added.map(({ id }) => id)]);
  const apart = added.map((monster) => {
    const id = taken.has(monster.id) ? makeId(monster.name) : monster.id;
    taken.add(id);
    return id === monster.id ? monster : { ...monster, id };
  });
  return [...held, ...apart];
}
