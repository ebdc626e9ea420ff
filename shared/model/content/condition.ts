import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { name } from '../fields';
import { CONDITION_FIELDS, effectSchema, powerSchema, traitsSchema } from './effect';
import { refersTo } from './references';

const word = name.toLowerCase();

export const conditionEntrySchema = z.object({
  id: word.describe('As effects name it, and as campaigns store it: "paralysed".'),
  name,
  aliases: z.array(word).max(20).optional().describe('Other words for the same condition: "paralyzed".'),
  summary: z.string().max(4000).optional().describe('What the referee should know of it.'),
  kind: word.optional().describe('The tag of harm that it is. Whatever is immune to that is immune to it.'),
  traits: traitsSchema.optional().describe('What is true of its bearer while it lasts.'),
  endsOn: CONDITION_FIELDS.endsOn.describe('It ends early when its bearer attacks, or is hurt.'),
  ends: name.optional().describe('How its end reads in a row and in the log: "wakes".'),
  eachRound: effectSchema.optional().describe('What happens to its bearer at the end of each round but the last.'),
  onHit: z.array(effectSchema).max(10).optional().describe('What its bearer’s hits do besides.'),
  powers: z.array(powerSchema).max(20).optional().describe('The powers that its bearer has while it lasts.'),
  wayOut: z
    .object({ name, summary: z.string().max(500).optional() })
    .optional()
    .describe('An action by which its bearer can end it: "Leave the cloud".'),
  next: z
    .object({
      name,
      rounds: z.int().min(1),
      eachRound: diceText.optional().describe('Damage at the end of each round.'),
      tags: CONDITION_FIELDS.tags,
    })
    .optional()
    .describe('The condition that takes its place when it runs out, with any damage that this does each round.'),
  procedure: refersTo('procedures', name)
    .optional()
    .describe('The name of a procedure of the game, which runs when it runs out.'),
});

export type ConditionEntry = z.infer<typeof conditionEntrySchema>;
