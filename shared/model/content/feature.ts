import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { name } from '../fields';
import { ABILITIES, powerSchema, traitsSchema } from './effect';
import { refersTo } from './references';

/** The highest level that anybody can reach. */
export const NO_LIMIT = 99;

/** Ids and tags are matched in lower case, however they were typed. */
export const word = name.toLowerCase();
export const words = z.array(word).max(100);
export const levelSchema = z.int().min(1).max(NO_LIMIT);

export const CHARACTER_ICONS = [
  'visored-helm',
  'wizard-face',
  'hood',
  'pope-crown',
  'dwarf-face',
  'woman-elf-face',
  'black-knight-helm',
  'robin-hood-hat',
  'tree-face',
  'magic-hat',
  'hooded-assassin',
  'monk-face',
  'wizard-staff',
  'smoking-pipe',
  'bad-gnome',
  'elf-ear',
  'elf-helmet',
  'brute',
  'dwarf-helmet',
  'dwarf-king',
  'witch-face',
  'pointy-hat',
  'warlock-hood',
  'nun-face',
  'sun-priest',
  'bandit',
  'robber-mask',
  'cowled',
  'spartan-helmet',
  'viking-helmet',
  'light-helm',
  'swordwoman',
  'barbute',
  'barbarian',
  'bowman',
] as const;
export type CharacterIcon = (typeof CHARACTER_ICONS)[number];

export const limitSchema = z.union([z.literal(true), levelSchema, z.array(levelSchema).length(3)]);
export const LIMIT_HELP =
  'The highest level, or true for no limit. In first edition, three levels are for a prime requisite of 16 or less, 17, and 18.';

export const minimumsSchema = z
  .partialRecord(z.enum(ABILITIES), z.int().min(1).max(25))
  .describe('The least scores that it takes.');

/** One thing that a class or a race gives. */
export const featureSchema = z
  .object({
    name: name.describe('For the sheet and the log.'),
    id: word.describe('Lets a later feature, or one in a class that is "like" this one, take its place.'),
    text: z.string().max(4000).describe('Its words on the sheet.'),
    level: levelSchema.describe('The level at which it is gained. Level 1, when left out.'),
    houseRule: name.describe('The id of a house rule. The feature counts only while that is on.'),
    unlessHouseRule: name.describe('The id of a house rule. The feature counts only while that is off.'),
    traits: traitsSchema.describe('What is lastingly true of the character: bonuses, immunities and the like.'),
    powers: z.array(powerSchema).max(20).describe('What the character can use as an action.'),
    procedure: refersTo('procedures', word).describe(
      'A rule of the game that it brings into play, such as "turn-undead" or "backstab".',
    ),
    levelOffset: z.int().min(-NO_LIMIT).max(NO_LIMIT).describe('Added to the level at which it works.'),
    value: z.int().min(-9999).max(9999).describe('The number that its procedure uses.'),
    byLevel: z
      .array(z.int().min(0).max(999))
      .min(1)
      .max(NO_LIMIT)
      .describe('In place of "value": one for each level from the feature’s own. The last goes on for ever.'),
    tags: words.describe('What its procedure applies to: skills, weapons, kinds of harm or creatures.'),
    table: refersTo('tables', name).describe(
      'The id of the table that its procedure reads, where that is not the usual one.',
    ),
    column: name.describe('The key of the column that its procedure reads.'),
    skill: z
      .object({
        id: word.describe('Features with the same skill share one button.'),
        label: name.describe('As the button reads.'),
        die: z.int().min(2).max(100).optional().describe('The die that is rolled. A d100, when left out.'),
        secret: z.boolean().optional().describe('The referee rolls it out of the players’ sight.'),
        filledIn: z.boolean().optional().describe('Its chance is not from the game’s own text.'),
      })
      .describe('A skill of its own, which passes on a roll of "value" or less.'),
    followers: z
      .array(z.object({ name: name.describe('One of them.'), count: diceText.describe('How many come.') }))
      .max(20)
      .describe('Those who come to serve, when the player calls them.'),
    points: z
      .record(word, z.int().min(0).max(999))
      .describe('With "skill-points": the points in each skill until the player chooses.'),
  })
  .partial();

/** The fields that classes and races share. */
export const CLASS_AND_RACE_FIELDS = {
  id: word.describe('Stored on characters, so it should never change.'),
  name: name.describe('As it is shown.'),

  aliases: words.optional().describe('Other names under which it can be typed.'),
  is: words.optional().describe('What else it counts as, for spells and items that ask: ["fighter"].'),
  houseRule: name.optional().describe('The id of a house rule. It is offered only while that is on.'),
  icon: z.enum(CHARACTER_ICONS).optional().describe('The icon on its token.'),
  minimums: minimumsSchema.optional(),
  features: z.array(featureSchema).max(200).optional().describe('Added to those of the one that it is "like".'),
  without: words.optional().describe('With "like": the ids or procedures of the features that it does not take over.'),
};

export type FeatureEntry = z.infer<typeof featureSchema>;
export type LevelLimit = z.infer<typeof limitSchema>;
