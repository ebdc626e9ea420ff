import { z } from 'zod';
import type { FieldPath } from '../../base/schema-parts';
import { classSchema } from './class';
import { conditionEntrySchema } from './condition';
import { itemEntrySchema } from './item-entry';
import type { Monster } from './monster';
import { raceSchema } from './race';
import { spellSchema } from './spell';
import { tableSchema } from './table';
import { tagSchema } from './tag';
import { treasureSchema } from './treasure';

/** The kinds of entry that a pack can add to a game, besides monsters. Every entry has an `id` and a `name`. */
export const ENTRY_SCHEMAS = {
  spells: spellSchema,
  items: itemEntrySchema,
  treasure: treasureSchema,
  classes: classSchema,
  races: raceSchema,
  tables: tableSchema,
  conditions: conditionEntrySchema,
  tags: tagSchema,
};

export type ContentKind = keyof typeof ENTRY_SCHEMAS;
export type EntryOf<Kind extends ContentKind> = z.infer<(typeof ENTRY_SCHEMAS)[Kind]>;

export const CONTENT_KINDS = Object.keys(ENTRY_SCHEMAS) as ContentKind[];

export const MOST_ENTRIES = 5000;

function listOf<Entry extends z.ZodType>(entry: Entry): z.ZodOptional<z.ZodArray<Entry>> {
  return z.array(entry).max(MOST_ENTRIES).optional();
}

/** What one pack adds. */
export const packContentSchema = z.object({
  spells: listOf(spellSchema),
  items: listOf(itemEntrySchema),
  treasure: listOf(treasureSchema),
  classes: listOf(classSchema),
  races: listOf(raceSchema),
  tables: listOf(tableSchema),
  conditions: listOf(conditionEntrySchema),
  tags: listOf(tagSchema),
});

export type PackContent = Partial<Content>;

/** All that a game holds, from every pack that is in use. */
export type Content = { readonly [Kind in ContentKind]: readonly EntryOf<Kind>[] } & {
  /** The game's own monsters, and those of a library pack that its other entries name. */
  readonly monsters: readonly Monster[];
};

/** What every entry has, whatever its kind. */
export interface Entry {
  readonly id: string;
  readonly name: string;
}

export interface KindedEntry {
  readonly kind: ContentKind;
  readonly entry: Entry;
}

/** Why an entry that fits its schema still cannot be played. */
export interface EntryFault {
  readonly path: FieldPath;
  /** One or more whole sentences. */
  readonly cause: string;
}

/** What a referee calls one entry of each kind. */
export const ENTRY_WORDS: Readonly<Record<ContentKind, string>> = {
  spells: 'spell',
  items: 'item',
  treasure: 'treasure table',
  classes: 'class',
  races: 'race',
  tables: 'table',
  conditions: 'condition',
  tags: 'tag',
};

/** Tells an entry from every other in a game. */
export function entryKey(kind: string, id: string): string {
  return `${kind}/${id}`;
}

export function entriesOf(pack: PackContent, kind: ContentKind): readonly Entry[] {
  return pack[kind] ?? [];
}

export function allEntries(pack: PackContent): KindedEntry[] {
  return CONTENT_KINDS.flatMap((kind) => entriesOf(pack, kind).map((entry) => ({ kind, entry })));
}

/** Makes a pack's lists, leaving out the empty ones. `listFor` must give entries of the kind that it is asked for. */
export function contentFrom(listFor: (kind: ContentKind) => readonly Entry[]): z.infer<typeof packContentSchema> {
  return Object.fromEntries(
    CONTENT_KINDS.map((kind) => [kind, listFor(kind)] as const).filter(([, list]) => list.length > 0),
  );
}
