import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { name } from '../fields';
import { ABILITIES } from './effect';
import { CLASS_AND_RACE_FIELDS, levelSchema, LIMIT_HELP, limitSchema, NO_LIMIT, word, words } from './feature';
import { refersTo } from './references';

const die = z.int().min(2).max(100);
const experience = z.int().min(0).max(1e9);
const targets = z.array(z.int().min(-99).max(99)).min(1).max(NO_LIMIT);

export const castingEntrySchema = z
  .object({
    list: refersTo('spellLists', word).describe(
      'The spell list that it casts from. The class’s own id, when left out.',
    ),
    slots: z
      .array(z.array(z.int().min(0).max(99)).max(9))
      .min(1)
      .max(NO_LIMIT)
      .describe('For each level, the spells a day from spell level 1 upward: [[1], [2], [2, 1]].'),
    spontaneous: z.boolean().describe('It casts any spell that it knows, without choosing in advance.'),
    book: z.int().min(0).max(99).describe('How many spells a new book holds. With none, it knows the whole list.'),
    favourites: words.describe('The ids of the spells that are picked first when nobody chooses.'),
    behind: z.int().min(0).max(NO_LIMIT).describe('How many levels below its own it casts at.'),
    levels: z
      .array(levelSchema)
      .min(1)
      .max(NO_LIMIT)
      .describe(
        'With "behind": the level that it casts at, for each level from its first with spells. The last goes on.',
      ),
    style: z
      .enum(['priest', 'scholar', 'plain'])
      .describe('First edition: a priest has bonus spells for Wisdom, and a scholar has cantrips and studies.'),
  })
  .partial();

const details = z.object({
  like: refersTo('classes', word).describe('The id of another class, which gives whatever this one leaves out.'),
  summary: z.string().max(4000).describe('One line, shown where a class is chosen.'),
  races: z.record(refersTo('races', word), limitSchema).describe(`The races that may take it, by id. ${LIMIT_HELP}`),
  common: z.boolean().describe('The game’s ordinary class: hirelings are of it, and it fills in what another lacks.'),
  alignments: words.describe('Those that it may have, whole or by a word such as "good". Any, when left out.'),
  primes: z.array(z.enum(ABILITIES)).min(1).max(6).describe('Its prime requisites, the chief one first.'),
  primeBonus: z
    .enum(['first', 'all', 'each', 'none'])
    .describe('Which prime requisites earn more experience: the first, all of them together, each by itself, or none.'),

  hitDie: die.describe('The sides of its hit die.'),
  secondHitDie: die.describe('For two classes in one: the two dice are averaged.'),
  firstHitDice: z.int().min(1).max(9).describe('First edition: the dice at level 1, where that is more than one.'),
  lastHitDie: levelSchema.describe('Basic and first edition: the last level that brings a hit die.'),
  laterHitPoints: z.int().min(0).max(99).describe('The hit points of each level after the last die.'),
  leastHitPoints: z.int().min(1).max(99).describe('First edition: the least first roll, under that house rule.'),
  experience: z.array(experience).min(1).max(NO_LIMIT).describe('The experience for each level, beginning with 0.'),
  laterExperience: experience.describe('What each later level takes. Without it, the class ends with its list.'),
  titles: z.array(name).max(NO_LIMIT).describe('One for each level.'),

  attacks: refersTo('tables', name).describe('Basic and first edition: the id of the table that it attacks on.'),
  saves: refersTo('tables', name).describe('Basic and first edition: the id of the table that it saves on.'),
  thac0: targets.describe('First Quest: its THAC0 at each level.'),
  save: targets.describe('First Quest: its saving throw at each level.'),
  damage: z
    .object({ armed: diceText.describe('With a weapon.'), unarmed: diceText.describe('With none.') })
    .describe('The Rat Hack: the damage that it deals.'),
  sheetTable: refersTo('tables', name).describe(
    'The id of a table with a column for each level, which its sheet shows.',
  ),

  casting: castingEntrySchema.nullable().describe('Its spells. Null takes away those of the class that it is "like".'),
  alsoCasting: castingEntrySchema.nullable().describe('A second list, with slots of its own.'),

  mayUse: z
    .object({
      weapon: words.describe('Item ids or tags. Any weapon, when left out.'),
      armor: words.describe('Item ids or tags. Any armour, when left out.'),
      shield: words.describe('Item ids or tags. Any shield, when left out.'),
    })
    .partial()
    .describe('The only arms and armour that it may use. An empty list allows none.'),
  mayNotUse: z
    .object({
      weapon: words.describe('Item ids or tags.'),
      armor: words.describe('Item ids or tags.'),
      shield: words.describe('Item ids or tags.'),
    })
    .partial()
    .describe('Arms and armour that it may not use.'),
  proficiencies: z
    .object({
      first: z.int().min(0).max(99).describe('At level 1.'),
      every: z.int().min(0).max(99).describe('The levels that it takes to learn another.'),
      penalty: z.int().min(-20).max(0).describe('To hit with any other weapon.'),
    })
    .describe('First edition: the weapons that it is skilled with.'),
  training: z
    .object({
      aloneFrom: levelSchema.describe('The level from which it needs no tutor.'),
      weekly: z.int().min(0).max(1e6).describe('Gold a week for each level, from then on, under performance ratings.'),
    })
    .describe('First edition: how it trains for a new level.'),
  agesAs: word.describe('First edition: the class whose starting age it has.'),
  literacy: z.int().min(1).max(100).describe('The percent chance to read each language. Certain, when left out.'),

  money: diceText.describe('First edition: dice for its starting gold.'),
  weapons: z
    .array(refersTo('items', word))
    .max(100)
    .describe('The weapons that it may choose to start with, the usual one first.'),
  kit: words.describe('The other items that it is given.'),
  shopping: words.describe('What a character made in one click buys, in order, as far as the money goes.'),
});

export const classSchema = z.object({ ...CLASS_AND_RACE_FIELDS, ...details.partial().shape });

export type ClassEntry = z.infer<typeof classSchema>;
export type CastingEntry = z.infer<typeof castingEntrySchema>;
