import type { ClassEntry } from './class';
import type { FeatureEntry } from './feature';
import type { RaceEntry } from './race';

type Inheriting = Pick<
  RaceEntry,
  'id' | 'name' | 'like' | 'aliases' | 'is' | 'houseRule' | 'common' | 'features' | 'without'
>;

/** An entry's own features come after its parent's, and take the place of those with the same id. */
function featuresUnder(parent: Inheriting, { features = [], without = [] }: Inheriting): FeatureEntry[] {
  const dropped = [...without, ...features.flatMap(({ id }) => id ?? [])];
  const kept = parent.features?.filter(
    ({ id = '', procedure = '' }) => !dropped.includes(id) && !dropped.includes(procedure),
  );
  return [...(kept ?? []), ...features];
}

function merge<Entry extends Inheriting>(parent: Entry, entry: Entry): Entry {
  const stated = Object.fromEntries(Object.entries<unknown>(entry).filter(([, value]) => value !== undefined));
  return {
    ...{ ...parent, aliases: undefined, houseRule: undefined, common: undefined, without: undefined },
    ...stated,
    is: [...new Set([...(parent.is ?? [parent.id]), ...(entry.is ?? [])])],
    features: featuresUnder(parent, entry),
  };
}

/** An entry inherits nothing if its parent is missing, or if it is its own ancestor. */
function inheritAll<Entry extends Inheriting>(
  entries: readonly Entry[],
  combine: (parent: Entry, entry: Entry) => Entry,
): Entry[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const resolve = (entry: Entry, descendants: readonly Entry[]): Entry => {
    const parent = byId.get(entry.like ?? '');
    if (!parent || parent === entry || descendants.includes(parent)) return { ...entry, like: undefined };
    return combine(resolve(parent, [...descendants, entry]), entry);
  };
  return entries.map((entry) => resolve(entry, []));
}

/** Each class with all that it takes over from the one that it is `like`. */
export function inheritClasses(entries: readonly ClassEntry[]): ClassEntry[] {
  return inheritAll(entries, (parent, entry) => {
    const castingOf = (key: 'casting' | 'alsoCasting'): ClassEntry['casting'] => {
      const inherited = parent[key] && { list: parent.id, ...parent[key] };
      return entry[key] ? { ...inherited, ...entry[key] } : entry[key] === null ? null : inherited;
    };
    return {
      ...merge(parent, entry),
      ...(entry.hitDie && { secondHitDie: entry.secondHitDie }),
      ...(entry.experience && { laterExperience: entry.laterExperience }),
      casting: castingOf('casting'),
      alsoCasting: castingOf('alsoCasting'),
    };
  });
}

/** Each race with all that it takes over from the one that it is `like`. */
export function inheritRaces(entries: readonly RaceEntry[]): RaceEntry[] {
  return inheritAll(entries, merge);
}
