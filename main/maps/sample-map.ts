import { z } from 'zod';
import type { Command } from '@shared/commands';
import type { Point } from '@shared/geometry/shapes';
import { featureSchema, spot } from '@shared/model/campaign/map';
import type { Id } from '@shared/model/fields';

const furnitureSchema = z.object({
  /** Each is a line through x, y, x, y and so on, in the picture's pixels. */
  walls: z.array(z.array(z.number())),
  features: z.array(featureSchema),
  party: spot,
  /** Where each character stands, in marching order. Left out, they stand abreast. */
  ranks: z.array(spot).default([]),
});

const pointAt = (numbers: readonly number[], index: number): Point => ({
  x: numbers[index] ?? 0,
  y: numbers[index + 1] ?? 0,
});

/** Gives a sample's picture its walls, doors, lights and traps, and stands the party at the way in. */
export function furnishSampleMap(
  run: (command: Command) => Id,
  id: Id,
  furniture: unknown,
  partyIds: readonly Id[],
): void {
  const { walls, features, party, ranks } = furnitureSchema.parse(furniture);
  for (const line of walls)
    for (let index = 2; index < line.length; index += 2)
      run({ type: 'map/draw-wall', id, from: pointAt(line, index - 2), to: pointAt(line, index) });
  for (const feature of features) run({ type: 'map/add-feature', id, feature });
  run({ type: 'map/edit', id, changes: { fog: 'sight' } });
  run({ type: 'map/place-party', id, at: party });
  const places = Object.fromEntries(partyIds.slice(0, ranks.length).map((each, at) => [each, ranks[at] ?? party]));
  if (ranks.length > 0) run({ type: 'map/move-tokens', id, places, trail: [] });
}
