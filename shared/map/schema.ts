import { z } from 'zod';
import { id, name, point } from '../campaign/fields';

export const pictureSchema = z.object({
  /** A name in the campaign's `images` folder: the SHA-256 of the content, and its type. */
  file: z.string().regex(/^[0-9a-f]{64}\.(png|jpg|webp)$/),
  width: z.int().min(1),
  height: z.int().min(1),
});

export const gridSchema = z.object({
  /** A square's side, and the offset of the first lines, in pixels of the picture. */
  size: z.number().min(4, 'A square is at least 4 pixels wide').max(4096),
  x: z.number(),
  y: z.number(),
  feet: z.number().positive().max(1e6),
  visible: z.boolean(),
});

export const mapSchema = z.object({ id, name, picture: pictureSchema, grid: gridSchema });

export type Picture = z.infer<typeof pictureSchema>;
export type Grid = z.infer<typeof gridSchema>;
export type GameMap = z.infer<typeof mapSchema>;

/** The maps' part of a campaign. */
export const MAP_FIELDS = { maps: z.record(id, mapSchema).default({}) };

/** The map's part of a creature's seat in a fight. */
export const TOKEN_FIELDS = {
  /** The token's centre, in pixels of the map's picture. */
  token: point.nullable().default(null),
};
