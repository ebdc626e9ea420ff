import { z } from 'zod';
import { name, prose } from '../fields';
import { findSchema, share } from './item-entry';
import { mindRulesSchema } from './mind-rules';
import { refersTo } from './references';

const MOST_ROWS = 500;

export const treasureLineSchema = z.object({
  chance: z.int().min(1).max(100).optional().describe('In percent. It is certain, when left out.'),
  ...findSchema.shape,
  and: z.array(findSchema).max(20).optional().describe('More finds that the same roll of the chance decides.'),
});

export const treasureRowSchema = z.object({
  share: share.optional().describe('Its faces on the die. 1 when left out.'),
  ...findSchema.shape,
});

/** An entry with `lines` is a treasure type, and every line is rolled. Any other is a table, which gives one row. */
export const treasureSchema = z.object({
  id: name.describe('Unique among treasure types and tables.'),
  name: name.describe('A monster names a treasure type by this, or by its id.'),
  aliases: z.array(name).max(40).optional().describe('Other names by which it can be typed.'),
  notes: prose.optional().describe('Shown with it in Rules.'),
  lines: z
    .array(treasureLineSchema)
    .max(MOST_ROWS)
    .optional()
    .describe('Makes it a treasure type. Each line is rolled for. Without lines it is a table, which gives one row.'),
  perCreature: z.boolean().optional().describe('The type is rolled once for each creature of a band.'),
  carried: z.boolean().optional().describe('A band has the type with it, rolled once, even away from its lair.'),
  rows: z
    .array(treasureRowSchema)
    .max(MOST_ROWS)
    .optional()
    .describe('The rows of a table. Each item that names the table adds a row after these.'),
  rolledOn: name
    .optional()
    .describe('The id of a table of the game to roll on in place of rows. Each of its rows names a table or an item.'),
  instead: z.record(name, name).optional().describe('With "rolledOn": what is found in place of certain results.'),
  replaces: z
    .object({ table: refersTo('treasure', name), fromLevel: z.int().min(1).max(99) })
    .optional()
    .describe('It takes the place of another table once the party’s average level is this high.'),
  minds: mindRulesSchema.optional().describe('The weapons that are found on this table may be sentient.'),
  filledIn: z.boolean().optional().describe('Its numbers are not from the game’s own text.'),
});

export type TreasureEntry = z.infer<typeof treasureSchema>;
export type TreasureFind = z.infer<typeof findSchema>;
export type TreasureLine = z.infer<typeof treasureLineSchema>;
export type TreasureRow = z.infer<typeof treasureRowSchema>;

/** The coins that treasure can name in any game, each with its worth in gold. */
export const USUAL_COINS: ReadonlyMap<string, number> = new Map(
  Object.entries({ copper: 0.01, silver: 0.1, electrum: 0.5, gold: 1, platinum: 5 }),
);
