import { z } from 'zod';
import { monsterSchema } from '../content/monster';
import { id, name, prose } from '../fields';
import { pictureSchema } from './map';

/** How many columns a leaf of the DM screen has. */
export const LEAF_COLUMNS = 4;
export const PANEL_HEIGHTS = { least: 60, most: 2000 };

export const panelContentSchema = z.discriminatedUnion('kind', [
  /** A table that is `turned` has its rows and columns swapped. */
  z.object({ kind: z.literal('table'), tableId: name, turned: z.boolean().optional() }),
  z.object({ kind: z.literal('notes'), text: prose }),
  z.object({ kind: z.literal('monster'), monster: monsterSchema }),
  z.object({ kind: z.enum(['party', 'dice', 'coming-up', 'exploring', 'round', 'conditions', 'turns']) }),
  /** An entry in Rules, such as a spell. The section tells apart entries of one title. */
  z.object({ kind: z.literal('rule'), title: name, section: name.optional() }),
  z.object({ kind: z.literal('item'), name }),
  z.object({ kind: z.literal('picture'), title: name, picture: pictureSchema }),
]);

/** A panel that came with the game is numbered within its leaf, as in "fights.3". */
export const panelId = z.union([id, z.string().regex(/^[a-z-]{1,40}\.\d{1,3}$/)]);
export const leafId = z.string().regex(/^[a-z\d-]{1,40}$/);

export const PLACE_FIELDS = {
  /** From 0. Without one, the panel goes wherever there is most room. */
  column: z
    .int()
    .min(0)
    .max(LEAF_COLUMNS - 1)
    .optional(),
  /** In columns. Without one, it is as wide as its content needs. */
  width: z.int().min(1).max(LEAF_COLUMNS).optional(),
  /** In pixels. Without one, it is as tall as its content. */
  height: z.int().min(PANEL_HEIGHTS.least).max(PANEL_HEIGHTS.most).optional(),
};

export const panelSchema = z.object({
  id: panelId,
  content: panelContentSchema,
  /** Left out on the referee's first leaf. */
  leafId: leafId.optional(),
  ...PLACE_FIELDS,
});

const leafSchema = z.object({
  id: leafId,
  name,
  /** While this is set, the game's own panels for this leaf are shown, and are not stored. */
  followsGame: z.boolean().optional(),
});

export const SCREEN_FIELDS = {
  panels: z.array(panelSchema),
  /** Until they are first changed, they are the referee's first leaf and then the game's. */
  leaves: z.array(leafSchema).min(1).optional(),
};

export type PanelContent = z.infer<typeof panelContentSchema>;
export type Panel = z.infer<typeof panelSchema>;
export type StoredLeaf = z.infer<typeof leafSchema>;
