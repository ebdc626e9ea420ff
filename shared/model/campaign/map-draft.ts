import { z } from 'zod';
import { name, prose } from '../fields';
import { featureSchema, mapSchema, planSchema, spot } from './map';

/** A whole map as a file gives it, ready to be added to a campaign. */
export const mapDraftSchema = mapSchema.pick({ name: true, width: true, height: true, grid: true }).extend({
  plan: planSchema,
  features: z.array(featureSchema).max(20_000, 'A map has at most 20,000 doors, lights and marks'),
  rooms: z.array(z.object({ number: z.string().min(1).max(8), name, secrets: prose, at: spot })).max(5000),
});

export type MapDraft = z.input<typeof mapDraftSchema>;
