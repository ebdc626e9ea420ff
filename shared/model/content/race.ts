import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { name } from '../fields';
import { ABILITIES } from './effect';
import { CLASS_AND_RACE_FIELDS, LIMIT_HELP, limitSchema, minimumsSchema, word, words } from './feature';
import { refersTo } from './references';

export { NO_LIMIT } from './feature';

const details = z.object({
  like: refersTo('races', word).describe('The id of another race, which gives whatever this one leaves out.'),
  classes: z
    .record(refersTo('classes', word), limitSchema)
    .describe(`The classes open to it, by id, besides those that name it themselves. ${LIMIT_HELP}`),
  combinations: words.describe('The classes that it can follow together: "fighter/thief".'),
  adjustments: z.partialRecord(z.enum(ABILITIES), z.int().min(-9).max(9)).describe('Added to the rolled scores.'),
  maximums: minimumsSchema.describe('The highest scores that it can have, after its adjustments.'),
  size: z.enum(['small', 'medium', 'large']).describe('Medium, when left out.'),
  languages: z.array(name).max(100).describe('Those that all its members speak.'),
  infravision: z.int().min(0).max(9999).describe('In feet.'),
  movement: z.int().min(1).max(9999).describe('Feet a round with no load, where that is not the usual pace.'),
  names: z.array(name).max(1000).describe('Names to pick from for a new character.'),
  ages: z
    .array(z.int().min(0).max(99_999))
    .length(6)
    .describe('First edition: when it is a young adult, mature, middle-aged, old and venerable, and its greatest age.'),
  startingAges: z
    .record(word, diceText)
    .describe('First edition: dice for its starting age, by class id: { "fighter": "40+5d4" }.'),
  thiefSkills: z
    .record(word, z.int().min(-100).max(100))
    .describe('First edition: the percent added to each of a thief’s skills: { "open-locks": 10 }.'),
  common: z.boolean().describe('The game’s ordinary race: hirelings and half of all rolled characters are of it.'),
});

export const raceSchema = z.object({ ...CLASS_AND_RACE_FIELDS, ...details.partial().shape });

export type RaceEntry = z.infer<typeof raceSchema>;
