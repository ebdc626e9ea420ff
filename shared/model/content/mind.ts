import { z } from 'zod';
import { name, prose } from '../fields';
import { effectSchema, powerSchema, traitsSchema } from './effect';
import { tags } from './traits';

export const mindScore = z.int().min(0).max(99);

export const giftSchema = z.object({
  name,
  notes: prose.optional().describe('What it does, in a line.'),
  major: z.boolean().optional().describe('It is one of the greater powers, which may add to the weapon’s will.'),
  forPurpose: z.boolean().optional().describe('Its "traits" and "onHit" work only against the foes of the purpose.'),
  powers: z.array(powerSchema).max(10).optional().describe('What its wielder can do with it.'),
  traits: traitsSchema.optional().describe('What it gives its wielder.'),
  onHit: z.array(effectSchema).max(5).optional().describe('What a hit does besides.'),
});

export const purposeSchema = z.object({
  name: name.describe('In a few words: "slay dragons".'),
  against: tags.describe('The tags of the creatures that it was made to fight.'),
  spares: tags.optional().describe('Those among them that it leaves alone.'),
});

/** The mind of a sentient weapon. */
export const mindSchema = z.object({
  intelligence: mindScore,
  ego: mindScore,
  alignment: z.string().max(40),
  speech: z.string().max(200).optional().describe('How it makes itself understood: "aloud".'),
  languages: z.string().max(500).optional(),
  gifts: z.array(giftSchema).max(30).optional().describe('Its powers.'),
  purpose: purposeSchema.optional(),
  known: z.boolean().optional().describe('The players know of it, and it is printed on their sheets.'),
});

export type Mind = z.infer<typeof mindSchema>;
export type Gift = z.infer<typeof giftSchema>;
