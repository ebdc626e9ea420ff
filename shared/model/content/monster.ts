import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { effectSchema, powerSchema, traitsSchema } from './effect';

const line = z.string().max(2000);
const prose = z.string().max(100_000);
const figure = z.int().min(-99).max(99);
const key = z.string().trim().min(1).max(200);
const feet = z.int().min(0).max(99_999);

/** How far a blow reaches, in feet, unless its attack says otherwise. */
export const ARMS_LENGTH = 5;

export const SIZE_CLASSES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;

export const TERRAINS = [
  'dungeon',
  'town',
  'farmland',
  'plains',
  'forest',
  'jungle',
  'hills',
  'mountains',
  'desert',
  'arctic',
  'swamp',
  'fresh water',
  'sea',
  'other planes',
] as const;

export const FREQUENCIES = ['common', 'uncommon', 'rare', 'very rare', 'unique'] as const;

/** The `turnedAs` of an undead that is like none on the turning table. */
export const BY_HIT_DICE = 'hit-dice';

/** The fields that are guessed from a stat block's words when they are left out. */
export const GUESSED_FIELDS = ['sizeClass', 'tags', 'speeds', 'saveClasses', 'saves', 'turnedAs'] as const;
export const GUESSED_ATTACK_FIELDS = ['tags', 'base', 'reachFeet', 'ranges'] as const;

export const slug = z
  .string()
  .max(120)
  .regex(/^[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}-]+$/u, 'Use lower-case letters, digits and hyphens');

export const attackSchema = z.object({
  name: line.describe('Such as "claw" or "battle axe".'),
  damage: diceText.optional().describe('Dice such as "1d6+1". Left out when the attack deals no damage.'),
  toHit: figure.optional().describe('A bonus on this attack roll alone.'),
  ranged: z.boolean().optional(),
  base: line.optional().describe('The listed weapon that it is, such as "long sword". Empty for none.'),
  reachFeet: feet.optional().describe('How far a blow reaches. An arm reaches 5 ft.'),
  ranges: z
    .array(feet)
    .max(9)
    .optional()
    .describe('Where each of a missile’s bands of range ends, in feet: [50, 100, 150]. The last is its longest shot.'),
  range: feet.min(1).optional().describe('Short for "reachFeet", or for "ranges" with one band.'),
  effect: line
    .optional()
    .describe('What else a hit does, in a few words. The log shows it on every hit, unless onHit is given.'),
  onHit: z.array(effectSchema).max(10).optional().describe('What else a hit does, for the app to apply.'),
  missLeavesIt: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .optional()
    .describe('The condition that a miss leaves the attacker in, such as "stranded".'),
  tags: z
    .array(line)
    .max(40)
    .optional()
    .describe('The kind of blow, such as "slashing", "piercing", "blunt", "silver" or "magic".'),
  quality: z.enum(['poor', 'good']).optional().describe('Rerolls its highest damage, or its lowest.'),
  guessed: z.array(z.enum(GUESSED_ATTACK_FIELDS)).optional().describe('The fields that were guessed from its name.'),
});

export const routineSchema = z
  .array(attackSchema)
  .min(1)
  .max(100)
  .describe('The attacks of one round, one entry for each attack roll.');

const statBlockSchema = z.object({
  id: slug.describe('Unique within the pack.'),
  name: z.string().trim().min(1).max(200),
  aliases: z.array(key).max(20).optional().describe('Other names that it is found by.'),
  kind: line.optional().describe('What the kind filter files it under, such as "undead".'),
  tags: z
    .array(key)
    .max(80)
    .optional()
    .describe('What it counts as for spells and bonuses, such as "undead", "person", "giant" or "evil".'),
  turnedAs: key
    .optional()
    .describe(`For an undead: its row of the turning table, such as "ghoul", or "${BY_HIT_DICE}" if it has none.`),
  sizeClass: z
    .enum(SIZE_CLASSES)
    .optional()
    .describe('The size that the rules and the map go by. Medium is a human’s.'),
  speeds: z
    .object({
      usual: feet.describe('How fast it goes in a fight.'),
      fly: feet.optional(),
      swim: feet.optional(),
      perRound: z.boolean().optional().describe('The figures are feet a round in every game, and on no scale.'),
    })
    .optional()
    .describe('In feet, on the scale by which a human goes 120. That is a round’s move, or three rounds’ in Basic.'),
  icon: line.optional().describe('The name of a bundled icon. Guessed from the name when left out.'),
  armorClass: z
    .object({
      descending: figure.optional(),
      ascending: figure.optional(),
      base: z.literal([19, 20]).optional().describe('What the two directions add up to. 20 when left out.'),
      note: line.optional(),
    })
    .optional(),
  hitDice: z.object({
    count: z.number().positive().max(1000).describe('0.5 for half a die.'),
    bonus: z.int().min(-1000).max(1000).default(0),
    stars: z.int().min(1).max(9).optional().describe('The asterisks that mark special abilities.'),
  }),
  hitPoints: diceText.optional().describe('A number or dice, where the hit dice alone do not give it.'),
  hitPointsPerDie: z.int().min(1).max(99).optional().describe('What each hit die gives, in place of a roll.'),
  heads: z
    .int()
    .min(1)
    .max(99)
    .optional()
    .describe(
      'Its first attacks are one for each head. Each head has an equal share of its hit points, and is lost with it.',
    ),
  attacksAs: z.int().min(1).max(99).optional().describe('The hit dice that it attacks by, where they are not its own.'),
  thac0: figure.optional(),
  attackBonus: figure.optional().describe('The bonus to hit an ascending armour class.'),
  save: figure.optional().describe('A single saving throw: this or more on a d20.'),
  saveAs: line.optional().describe('Its saves as its stat block words them, such as "Fighter 4".'),
  saveClasses: z
    .array(z.object({ classId: key, level: z.int().min(0).max(999) }))
    .max(9)
    .optional()
    .describe('The class and level that it saves as. With none, it goes by "save" or by its hit dice.'),
  saves: z
    .array(figure)
    .max(5)
    .optional()
    .describe('Basic’s five saving throws: death, wands, paralysis, breath and spells.'),
  routines: z.array(routineSchema).max(50).default([]).describe('Alternative ways to attack, the usual one first.'),
  weaponUse: z
    .object({ toHit: figure.optional(), damage: figure.optional() })
    .optional()
    .describe('Present when it can pick up any weapon, with its bonuses for those that are not bows.'),
  traits: traitsSchema.optional(),
  powers: z.array(powerSchema).max(50).optional().describe('What it can do in place of attacking.'),
  spells: z
    .object({
      level: z.int().min(1).max(99),
      once: z.array(line).max(200).default([]),
      atWill: z.array(line).max(200).default([]),
    })
    .optional()
    .describe('Spells by name or id. One listed twice in "once" can be cast twice a day.'),
  leader: z
    .object({ monsterId: line, from: z.int().min(1) })
    .optional()
    .describe('The bundled monster that leads a band of this many or more.'),
  surprise: z
    .object({ ambush: figure.optional(), alert: figure.optional() })
    .optional()
    .describe('In tenths: "ambush" raises its chance to surprise, "alert" lowers its chance to be surprised.'),
  fightsOn: z
    .object({ to: z.int().min(1).max(99), rounds: diceText })
    .optional()
    .describe('In first edition: at 0 hit points it fights on for these rounds, or until it is so far below 0.'),
  liesInWait: z.boolean().optional().describe('A new encounter or fight with its kind opens as an ambush.'),
  morale: z.object({ score: z.int().min(0).max(200), scale: z.enum(['2d6', '2d10', 'percent']) }).optional(),
  flees: z
    .object({
      when: z.enum(['losing', 'not outnumbering', 'leader slain', 'scarred']),
      chance: z.int().min(1).max(100).optional(),
    })
    .optional()
    .describe('When its kind runs, in a game with no morale rule of its own.'),
  prefers: z
    .array(line)
    .max(20)
    .optional()
    .describe('It attacks first those who have one of these tags, such as a class or a race: ["cleric"].'),
  mounts: z
    .object({ monsterId: line, chance: z.int().min(1).max(100), count: diceText.optional() })
    .optional()
    .describe('The bundled monster that some bands ride. All of the band ride, when count is left out.'),
  bowChance: z.int().min(1).max(100).optional().describe('The chance that a band has its first ranged routine.'),
  shapes: z.record(line, line).optional().describe('Its other shapes, each with the id of a bundled monster.'),
  behaviour: line.optional().describe('When it fights, talks or runs.'),
  xp: z.int().min(0).max(100_000_000).optional(),
  xpPerHp: z.int().min(0).max(1000).optional().describe('Added to xp for each hit point that it has.'),
  movement: line.optional(),
  terrain: z.array(z.enum(TERRAINS)).optional().describe('Where it is found.'),
  frequency: z.enum(FREQUENCIES).optional(),
  numberAppearing: line
    .optional()
    .describe('How many wander together, and in brackets how many share a lair: "2d4 (1d6x10)".'),
  lairChance: z.int().min(0).max(100).optional().describe('The chance in percent that it is met in its lair.'),
  treasure: line.optional().describe('Treasure types or sums. With "lairTreasure", only what it has with it.'),
  lairTreasure: line.optional().describe('Treasure types or sums that are found only in its lair.'),
  carries: z
    .array(z.looseObject({ name: key, base: key.optional() }))
    .max(100)
    .optional()
    .describe('Items that are found on it, with the fields of a character’s gear. Its numbers count them already.'),
  alignment: line.optional(),
  size: line.optional(),
  intelligence: line.optional(),
  specialAttacks: line.optional(),
  specialDefenses: line.optional(),
  notApplied: z
    .array(line)
    .max(100)
    .optional()
    .describe('Abilities in its text that no power, trait or effect applies, each by name. The referee sees to them.'),
  finePoints: z
    .array(line)
    .max(100)
    .optional()
    .describe('Like "notApplied", but too slight to turn a fight its way, so the odds still give a danger word.'),
  notes: prose.optional(),
  filledIn: z.array(line).max(50).optional().describe('Names of fields whose values are not from the source.'),
  guessed: z.array(z.enum(GUESSED_FIELDS)).optional().describe('The fields that were guessed from its name and words.'),
  convertedFrom: line.optional().describe('The game that its numbers were converted from, such as "5e".'),
  picture: z
    .string()
    .max(200_000)
    .regex(/^data:image\/(?:png|jpeg|webp);base64,[A-Za-z0-9+/=]+$/)
    .optional()
    .describe('A small picture, as a data URL.'),
  pictureId: key.optional().describe('In a campaign: its picture among the campaign’s own, in place of "picture".'),
  sourceText: prose.optional().describe('The text that it was imported from.'),
});

const changesSchema = statBlockSchema
  .pick({
    tags: true,
    sizeClass: true,
    speeds: true,
    armorClass: true,
    hitDice: true,
    hitPoints: true,
    hitPointsPerDie: true,
    heads: true,
    attacksAs: true,
    thac0: true,
    saveAs: true,
    saveClasses: true,
    weaponUse: true,
    traits: true,
    powers: true,
    spells: true,
    morale: true,
    xp: true,
    xpPerHp: true,
    movement: true,
    size: true,
    treasure: true,
    lairTreasure: true,
  })
  .extend({
    routines: z.array(routineSchema).max(50),
    withoutSpells: z.boolean(),
    withoutTags: z.array(key).max(20),
  })
  .partial()
  .describe(
    'How it differs. Tags, traits and powers are added, and the rest replaced. With new hit dice, its hit points, attack roll, saves and experience follow from them unless they are given.',
  );

const leaderSchema = z.object({
  name: key.optional().describe('The name of one that is the band’s own kind with "changes", such as "Orc chief".'),
  changes: changesSchema.optional(),
  monsterId: key.optional().describe('The monster that it is, when it is not of the band’s own kind.'),
  count: diceText.optional().describe('How many come. One, when left out.'),
  from: z
    .int()
    .min(1)
    .optional()
    .describe('Only with a band of this many or more. Two, when left out, or one in a lair.'),
  upTo: z.int().min(1).optional().describe('Only with a band of this many or fewer.'),
  per: z.int().min(1).optional().describe('They come once for every so many of the band.'),
  chance: z.int().min(1).max(100).optional(),
  chancePer: z.int().min(1).optional().describe('Their chance is added up for every so many of the band.'),
  where: z.enum(['lair', 'wandering']).optional().describe('Either, when left out.'),
  follows: z
    .boolean()
    .optional()
    .describe('It is a guard, an ally or a pet, and does not count as a leader for morale.'),
});

const choiceSchema = z.object({
  name: key.describe('The word that goes before the monster’s name: "ancient", "9-headed".'),
  aliases: z.array(key).max(9).optional(),
  unnamed: z.boolean().optional().describe('Its word is left out of the monster’s name, as "average" would be.'),
  share: z.int().min(1).max(1000).optional().describe('Its share of the roll. 1 when left out.'),
  changes: changesSchema.optional(),
});

const variantSchema = z.object({
  name: key.describe('What varies: "Age", "Heads".'),
  choices: z.array(choiceSchema).min(1).max(40),
});

export const monsterSchema = statBlockSchema.extend({
  leaders: z.array(leaderSchema).max(30).optional().describe('Those who come with a band, over and above its number.'),
  variants: z
    .array(variantSchema)
    .max(5)
    .optional()
    .describe('The ways in which it varies. One choice of each is made or rolled when it is met.'),
  variantOf: z
    .object({ name: key, choices: z.array(key).max(5) })
    .optional()
    .describe('In a campaign: the monster that it is a variant of, and the choices that were made.'),
});

export type MonsterChanges = z.infer<typeof changesSchema>;
export type Leader = z.infer<typeof leaderSchema>;
export type Variant = z.infer<typeof variantSchema>;
export type VariantChoice = z.infer<typeof choiceSchema>;
export type Terrain = (typeof TERRAINS)[number];
export type Attack = z.infer<typeof attackSchema>;
export type Routine = z.infer<typeof routineSchema>;
export type Monster = z.infer<typeof monsterSchema>;
export type HitDice = Monster['hitDice'];
export type SizeClass = (typeof SIZE_CLASSES)[number];

export function isLarge({ sizeClass = 'medium' }: Pick<Monster, 'sizeClass'>): boolean {
  return SIZE_CLASSES.indexOf(sizeClass) > SIZE_CLASSES.indexOf('medium');
}

/** Tells one kind of monster from another. Two packs may use one id, so it takes the name too. */
export function kindKey({ id, name }: Monster): string {
  return `${id} ${name}`;
}

export function countsAs({ tags }: Pick<Monster, 'tags'>, ...wanted: readonly string[]): boolean {
  return tags !== undefined && wanted.some((tag) => tags.includes(tag));
}
