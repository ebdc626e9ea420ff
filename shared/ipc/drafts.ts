import { z } from 'zod';
import { nothing } from './fields';

/** Work that has been typed and is not yet part of a campaign or a pack. */
export const draftSchema = z.object({
  /** The folder of its campaign; null for one that belongs to the library. */
  folder: z.string().nullable(),
  /** Tells it from the campaign's other drafts. */
  name: z.string(),
  /** What the list of drafts calls it. One without a title is not listed. */
  title: z.string().optional(),
  /** Where work on it goes on: a place or a form, and what that form began from. */
  opens: z.object({ at: z.string(), from: z.unknown().optional() }).optional(),
  value: z.unknown(),
  /** For an edit to something that is saved, how that stood when the draft was last typed in. */
  base: z.unknown().optional(),
});

export type KeptDraft = z.infer<typeof draftSchema>;
export type DraftAddress = Pick<KeptDraft, 'folder' | 'name'>;

export function draftKey({ folder, name }: DraftAddress): string {
  return JSON.stringify([folder, name]);
}

export const DRAFT_REQUESTS = {
  listDrafts: nothing,
  keepDraft: draftSchema,
  dropDraft: draftSchema.pick({ folder: true, name: true }),
};

export interface DraftReplies {
  listDrafts: readonly KeptDraft[];
}
