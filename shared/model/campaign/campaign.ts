import { z } from 'zod';
import { ITEM_FIELDS } from '../content/item';
import { monsterSchema } from '../content/monster';
import { id, type Id, name } from '../fields';
import { RULESET_IDS } from '../ruleset-ids';
import { ADVENTURE_FIELDS } from './adventure';
import { aftermathSchema } from './aftermath';
import { characterSchema } from './creature';
import { encounterSchema } from './encounter';
import { fightSchema, victorySchema } from './fight';
import { MAP_FIELDS } from './map';
import { HOUSE_FIELDS } from './own-rules';
import { LIBRARY_FIELDS } from './pack-change';
import { SCREEN_FIELDS } from './panels';
import { PARTY_FIELDS } from './party';
import { SOLO_FIELDS } from './solo';
import { ODDS_FIELDS } from './tactics';

const lightSchema = z.union([z.object({ name, until: z.int() }), z.object({ name, usageDie: z.int() })]);

export const campaignSchema = z.object({
  name,
  rulesetId: z.enum(RULESET_IDS),
  lastId: z.int().min(0),
  /** The library packs whose monsters this campaign lists. */
  packIds: z.array(name),
  ...LIBRARY_FIELDS,
  /** Seconds since the midnight that began day 1. */
  clock: z.int().min(0),
  light: lightSchema.nullable(),
  characters: z.record(id, characterSchema),
  encounters: z.record(id, encounterSchema),
  fights: z.record(id, fightSchema),
  /** The fight on the table. Every other one is paused. */
  activeFightId: id.nullable(),
  victories: z.record(id, victorySchema),
  /** What the last fight left, until its card is closed. */
  aftermath: aftermathSchema.optional(),
  /** Whether the app rolls the players' dice in a fight. */
  appRolls: z.boolean().optional(),
  ...MAP_FIELDS,
  ...ADVENTURE_FIELDS,
  ...ITEM_FIELDS,
  ...PARTY_FIELDS,
  ...HOUSE_FIELDS,
  ...SOLO_FIELDS,
  ...ODDS_FIELDS,
  /** The pictures of its monsters, each kept once. */
  pictures: z.record(z.string(), monsterSchema.shape.picture.unwrap()).default({}),
  ...SCREEN_FIELDS,
});

export type Campaign = z.infer<typeof campaignSchema>;

export function newId(campaign: Campaign): Id {
  return String(++campaign.lastId);
}
