import { z } from 'zod';
import { name } from '../campaign/fields';
import type { ImportResult } from '../packs/import-result';
import { type Pack, packSchema } from '../packs/pack';
import { nothing, path } from './fields';

export interface PackSummary {
  readonly id: string;
  readonly name: string;
  readonly hash: string;
  readonly count: number;
}

export const LIBRARY_REQUESTS = {
  listPacks: nothing,
  readPack: z.object({ id: name }),
  previewImport: z.object({
    source: z.union([z.object({ path }), z.object({ text: z.string() })]),
    armorClass: z.enum(['ascending', 'descending']).optional(),
  }),
  importPack: packSchema,
};

export interface LibraryReplies {
  listPacks: readonly PackSummary[];
  readPack: Pack;
  previewImport: { result: ImportResult; path: string | null } | null;
  /** The new pack's id. */
  importPack: string;
}

export type LibraryEvent = { kind: 'library'; packs: readonly PackSummary[] };
