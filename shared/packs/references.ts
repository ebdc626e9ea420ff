import { produce } from 'immer';
import { perRecord } from '../base/memo';
import { type FieldPath, holderOf, partsOf } from '../base/schema-parts';
import { type Content, type ContentKind, type Entry, ENTRY_SCHEMAS, entriesOf } from '../model/content/content';
import { type ReferenceTarget, targetOf } from '../model/content/references';
import { bestiaries } from './bundled';
import { spellListsIn } from './spell-lists';

export interface Reference {
  readonly target: ReferenceTarget;
  readonly id: string;
  /** The field of the entry that holds it. */
  readonly path: FieldPath;
  readonly isKey?: boolean;
}

/** What an entry is judged against. */
export interface EntrySetting {
  /** The game as it comes. */
  readonly game: Content;
  /** The game with the referee's packs. */
  readonly content: Content;
}

const knownReferences = new WeakMap<Entry, readonly Reference[]>();

/** Everything else that an entry names. */
export function referencesIn(kind: ContentKind, entry: Entry): readonly Reference[] {
  const references =
    knownReferences.get(entry) ??
    [...partsOf(ENTRY_SCHEMAS[kind], entry)].flatMap(({ schema, value, path, isKey }) => {
      const target = typeof value === 'string' && targetOf(schema);
      return target ? { target, id: value, path, isKey } : [];
    });
  knownReferences.set(entry, references);
  return references;
}

/** The same entry, naming what `idFor` gives in place of each thing that it names. */
export function withReferences(kind: ContentKind, entry: Entry, idFor: (reference: Reference) => string): Entry {
  return produce(entry, (draft) => {
    // Backwards, so that a key is renamed only after whatever lies under it.
    for (const reference of referencesIn(kind, entry).toReversed()) {
      const [id, key] = [idFor(reference), reference.path.at(-1) ?? ''];
      if (id === reference.id) continue;
      const holder = holderOf(draft, reference.path);
      Object.assign(holder, reference.isKey ? { [id]: Reflect.get(holder, key) as unknown } : { [key]: id });
      if (reference.isKey) Reflect.deleteProperty(holder, key);
    }
  });
}

const byId = perRecord((entries: readonly Entry[]) => new Map(entries.map((entry) => [entry.id, entry])));

function named(ids: readonly string[]): Entry[] {
  return ids.map((id) => ({ id, name: id }));
}

const spellLists = perRecord((content: Content) =>
  named(Object.values(spellListsIn(content)).flatMap((lists) => [...lists])),
);

/** A rule that names a monster falls back on the other games' when its own game lacks it. */
const monsters = perRecord((content: Content): Entry[] => [
  ...bestiaries().flatMap(({ monsters }) => Object.entries(monsters).map(([id, name]) => ({ id, name }))),
  ...content.monsters,
]);

/** A game has a procedure only because one of its own entries needs it. Classes and races share theirs. */
const procedures = perRecord((game: Content) => {
  const known = new Map<ContentKind, Entry[]>();
  return (user: ContentKind): Entry[] => {
    const kinds: ContentKind[] = user === 'classes' || user === 'races' ? ['classes', 'races'] : [user];
    const found =
      known.get(user) ??
      named(
        kinds
          .flatMap((kind) => entriesOf(game, kind).flatMap((entry) => referencesIn(kind, entry)))
          .flatMap(({ target, id }) => (target === 'procedures' ? id : [])),
      );
    known.set(user, found);
    return found;
  };
});

/** What a field of an entry of the kind `user` may name, by id. */
export function choicesFor(
  target: ReferenceTarget,
  user: ContentKind,
  { game, content }: EntrySetting,
): ReadonlyMap<string, Entry> {
  if (target === 'procedures') return byId(procedures(game)(user));
  if (target === 'spellLists') return byId(spellLists(content));
  return byId(target === 'monsters' ? monsters(content) : content[target]);
}
