import { z } from 'zod';

export const tacticsSchema = z.object({
  aim: z.enum(['spread', 'focus']).default('spread'),
  /** Spells, potions, scrolls and charges. */
  magic: z.enum(['spend', 'save']).default('spend'),
  run: z.enum(['never', 'first-down', 'half-down']).default('never'),
  ground: z.enum(['ranks', 'passage', 'melee']).default('ranks'),
  morale: z.boolean().default(true),
  surprise: z.boolean().default(true),
});

/** How the party fights in a simulation, and what else is taken for granted. */
export type Tactics = z.infer<typeof tacticsSchema>;

export const ODDS_FIELDS = { tactics: tacticsSchema.prefault({}) };

export const TACTIC_WORDS: { readonly [Key in keyof Tactics]: readonly (readonly [Tactics[Key], string])[] } = {
  aim: [
    ['spread', 'Spread attacks'],
    ['focus', 'Focus on the weakest'],
  ],
  magic: [
    ['spend', 'Spend magic'],
    ['save', 'Save magic'],
  ],
  run: [
    ['never', 'Never run'],
    ['first-down', 'Run when one is down'],
    ['half-down', 'Run when half are down'],
  ],
  ground: [
    ['ranks', 'Two ranks'],
    ['passage', 'In a passage'],
    ['melee', 'All in melee'],
  ],
  morale: [
    [true, 'Morale'],
    [false, 'No morale'],
  ],
  surprise: [
    [true, 'Surprise'],
    [false, 'No surprise'],
  ],
};
