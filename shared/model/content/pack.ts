import { z } from 'zod';
import { RULESET_IDS } from '../ruleset-ids';
import { allEntries, packContentSchema } from './content';
import { monsterSchema } from './monster';

export const PACK_FORMAT = 'lanthorn-pack';
export const PACK_VERSION = 2;

export const packSchema = z
  .object({
    format: z.literal(PACK_FORMAT),
    version: z.literal([1, PACK_VERSION]).describe('A pack of monsters alone may say 1.'),
    name: z.string().trim().min(1).max(200),
    credit: z.string().max(2000).optional().describe('Who made it, and under what terms.'),
    ruleset: z.enum(RULESET_IDS).optional().describe('The game that it is for. Any game, when left out.'),
    monsters: z.array(monsterSchema).max(50_000).default([]),
    ...packContentSchema.shape,
  })
  .meta({ title: 'Lanthorn pack' });

export type Pack = z.infer<typeof packSchema>;

/** Where monsters made in the editor go, unless the referee picks another pack. */
export const OWN_PACK_NAME = 'My monsters';

/** Where other entries go, which are written for one game. */
export function ownPackName(gameName: string): string {
  return `My additions to ${gameName}`;
}

/** A pack of monsters alone is written as version 1, which every program that reads packs can read. */
export function versionNeededBy(pack: Pack): Pack['version'] {
  return allEntries(pack).length > 0 ? PACK_VERSION : 1;
}

export function newPack(name: string, monsters: Pack['monsters']): Pack {
  return { format: PACK_FORMAT, version: 1, name, monsters };
}
