import { z } from 'zod';
import { classSchema } from './class';
import { conditionEntrySchema } from './condition';
import { itemEntrySchema } from './item-entry';
import { raceSchema } from './race';
import { spellSchema } from './spell';
import { tableSchema } from './table';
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
};

export type ContentKind = keyof typeof ENTRY_SCHEMAS;
export type EntryOf<Kind extends ContentKind> = z.infer<(typeof ENTRY_SCHEMAS)[Kind]>;

export const CONTENT_KINDS = Object.keys(ENTRY_SCHEMAS) as ContentKind[];

const MOST_ENTRIES = 5000;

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
});

export type PackContent = z.infer<typeof packContentSchema>;

/** All that a game holds, from every pack that is in use. */
export type Content = { readonly [Kind in ContentKind]: readonly EntryOf<Kind>[] };
