import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { name } from '../fields';
import { amountSchema } from './amount';
import { itemPowerSchema, share } from './item-entry';
import { giftSchema, mindSchema, mindScore, purposeSchema } from './mind';
import { ABILITIES, percent, tags } from './traits';

const MOST_ROWS = 100;

const faces = { share: share.optional().describe('Its faces on the die. 1 when left out.') };
const forAlignments = { for: tags.optional().describe('The row is only for weapons of these alignments.') };
const rolls = z.array(name).max(10).describe('The names of tables under "powers". Each is rolled on once.');

const giftEntrySchema = giftSchema.extend({ powers: z.array(itemPowerSchema).max(10).optional() });

const giftRowSchema = giftEntrySchema.extend({
  ...faces,
  ...forAlignments,
  name: name.optional().describe('Left out of a row that only leads to other rolls.'),
  rolls: rolls.optional(),
  purpose: z.boolean().optional().describe('The row gives the weapon a special purpose.'),
  ego: mindScore.optional().describe('What it adds to the weapon’s ego.'),
  doubled: giftEntrySchema
    .optional()
    .describe('What it becomes when it comes up twice. Otherwise that is rolled again.'),
});

const rankSchema = z.object({
  ...faces,
  intelligence: mindScore,
  speech: mindSchema.shape.speech,
  speaks: z.boolean().optional().describe('Its languages are rolled.'),
  ego: mindScore.optional().describe('What it adds to the weapon’s ego.'),
  rolls,
});

const willSchema = z.object({
  abilities: z.array(z.enum(ABILITIES)).max(6).describe('The scores that add up to the wielder’s will.'),
  addsLevel: z.boolean().optional().describe('The wielder’s level is added, less as much of it as wounds have taken.'),
  wounded: diceText.optional().describe('Taken off the will of a wielder who is hurt.'),
  badlyWounded: diceText.optional().describe('Taken off in its place, below half hit points.'),
  perMajorPower: mindScore.optional().describe('Added to the weapon’s intelligence and ego.'),
  misaligned: diceText.optional().describe('Added to the weapon’s will against a wielder whom it harms.'),
  proudFrom: mindScore.optional().describe('With less ego, it struggles only with a wielder whom it harms.'),
});

function table<Row extends z.ZodType>(row: Row): z.ZodArray<Row> {
  return z.array(row).min(1).max(MOST_ROWS);
}

/** How a game rolls sentient weapons, and how they struggle with their wielders. */
export const mindRulesSchema = z.object({
  chance: percent.describe('That a weapon found on this table has a mind.'),
  purposeful: z
    .object({ chance: percent, intelligence: mindScore, ego: mindScore })
    .optional()
    .describe('The chance, rolled first, that it has a special purpose, and the scores that it then has.'),
  ranks: table(rankSchema).describe('One is rolled, for its intelligence, speech and number of powers.'),
  ego: diceText.optional().describe('Its ego, before whatever its parts add.'),
  egoFor: z
    .object({ plus: z.number().min(0).max(9), language: z.number().min(0).max(9), purpose: mindScore })
    .optional()
    .describe('What each point of enchantment, each language and a purpose add to its ego.'),
  languages: table(
    z.object({
      ...faces,
      count: mindScore,
      again: z.int().min(1).max(3).optional().describe('More rolls on this table, which are added.'),
    }),
  ).describe('How many it speaks besides the tongue of its alignment.'),
  alignments: table(
    z.object({
      ...faces,
      alignment: name,
      harms: z.record(name, amountSchema).describe('Damage to a wielder, by alignment. {L} is the weapon’s ego.'),
    }),
  ),
  harmsEachRound: z.boolean().optional().describe('That damage comes again in each round of a fight.'),
  powers: z.record(name, table(giftRowSchema)).describe('Its tables of powers, by name.'),
  purposes: table(purposeSchema.extend({ ...faces, ...forAlignments })),
  purposeRolls: rolls.describe('The tables under "powers" that a weapon with a purpose also rolls on.'),
  will: willSchema.describe('The weapon takes control when its will is higher than its wielder’s.'),
});

export type MindRules = z.infer<typeof mindRulesSchema>;
export type GiftRow = z.infer<typeof giftRowSchema>;
export type GiftEntry = z.infer<typeof giftEntrySchema>;
