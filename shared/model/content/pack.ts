import { z } from 'zod';
import { RULESET_IDS } from '../ruleset-ids';
import { packContentSchema } from './content';
import { monsterSchema } from './monster';

export const PACK_FORMAT = 'lanthorn-pack';
export const PACK_VERSION = 1;

export const packSchema = z
  .object({
    format: z.literal(PACK_FORMAT),
    version: z.literal([1, 2]),
    name: z.string().trim().min(1).max(200),
    credit: z.string().max(2000).optional().describe('Who made it, and under what terms.'),
    ruleset: z.enum(RULESET_IDS).optional().describe('The game that it is for. Any game, when left out.'),
    monsters: z.array(monsterSchema).max(50_000),
    ...packContentSchema.shape,
  })
  .meta({ title: 'Lanthorn monster pack' });

export type Pack = z.infer<typeof packSchema>;

/** Where monsters made in the editor go, unless the referee picks another pack. */
export const OWN_PACK_NAME = 'My monsters';

export function newPack(name: string, monsters: Pack['monsters']): Pack {
  return { format: PACK_FORMAT, version: PACK_VERSION, name, monsters };
}
