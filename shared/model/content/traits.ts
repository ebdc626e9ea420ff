import { z } from 'zod';
import { refersTo } from './references';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const word = z.string().trim().min(1).max(200);
export const figure = z.int().min(-99).max(99);
export const percent = z.int().min(0).max(100);

/**
 * Plain words that rules match on. Any word will do; the bundled rules use these.
 * Harm: fire, cold, electricity, acid, poison, paralysis, sleep, charm, hold, fear, slow, disease, drain, illusion, web, fall.
 * The kind of save: death, poison, paralysis, wand, rod, staff, breath, spell. A wand's spell has both words.
 * Its source: spell, magic (every spell, and magical weapons), silver, metal, slashing, piercing, blunt, melee, missile, bow, sling.
 * A creature: person, undead, good, evil, large, animal, nimble (Dexterity 14), dead, its kind, race and class, and a monster's whole name.
 */
export const tags = z.array(word).max(40);

export const modifierSchema = z.object({
  on: z
    .enum(['attack', 'damage', 'armor', 'save', 'check', 'skill', 'initiative', 'potency'])
    .describe(
      'A positive value always helps its bearer. "skill" is in percent. "potency" comes off the saves that others make against it.',
    ),
  value: figure.optional(),
  edge: z.enum(['advantage', 'disadvantage']).optional(),
  when: tags.optional().describe('Only when the attack, the effect or the opponent has one of these.'),
  unless: tags.optional(),
});

export const formSchema = z.object({
  monsterId: refersTo('monsters', word),
  whole: z.boolean().optional().describe('It also has the monster’s nature and powers, in place of its own.'),
});

/** What is lastingly true of a creature: by its nature, or from a condition or a thing that it wears. */
export const traitsSchema = z
  .object({
    is: tags.describe('What it counts as.'),
    modifiers: z.array(modifierSchema).max(40),
    immune: tags,
    immuneUnless: tags.describe('Whatever has one of these gets past its immunities.'),
    halves: tags.describe('Takes half damage from these.'),
    halvesUnless: tags.describe('Whatever has one of these deals its full damage in spite of "halves".'),
    doubles: tags.describe('Takes double damage from these.'),
    doublesIfFailed: tags.describe('A failed save against damage of these kinds doubles it.'),
    noneIfSaved: tags.describe('A save that would halve damage of these kinds leaves none.'),
    healedBy: z
      .object({
        tags,
        perDie: z.boolean().optional().describe('It regains a point for each die, and not for each point.'),
      })
      .describe('Damage of these kinds heals it.'),
    hurtOnlyBy: tags,
    needsPlus: z.int().min(1).max(6).describe('Only weapons of this enchantment or better hurt it.'),
    lessPerDie: z.object({ tags, points: figure }),
    magicResistance: percent,
    immuneToSpellsUpTo: z.int().min(1).max(9).describe('Others’ spells of this level or less do nothing to it.'),
    reflects: z
      .object({ tags, chance: percent.optional() })
      .describe('A gaze, or a power with no area, that has one of these tags falls on its user instead.'),
    bars: tags.describe('On a condition: these creatures cannot strike its bearer in melee, until it so strikes one.'),
    barsHitDice: z.int().min(1).max(999).describe('With "bars": only so many hit dice are barred, the weakest first.'),
    doublesSpells: z
      .object({ list: word, levels: z.array(z.int().min(1).max(9)).max(9) })
      .describe('On an item: its wearer prepares twice as many spells of these levels from this list.'),
    skillsAtLeast: z
      .record(word, percent)
      .describe('In first edition: the least chance of these thief skills, for any class.'),
    blowsCountAs: tags.describe('On a condition: its bearer’s attacks have these tags too.'),
    form: formSchema.describe('On a condition: the form that "transforms" has given its bearer.'),
    inside: z.boolean().describe('On a condition: its bearer is inside whoever caused it, and can attack nobody else.'),
    vanishes: z.boolean().describe('On a condition: its bearer leaves the fight when it ends.'),
    turnsOnFriends: z.boolean().describe('On a condition: its bearer attacks its own side.'),
    abilities: z.partialRecord(
      z.enum(ABILITIES),
      z.object({ add: figure, set: figure, times: z.number().min(0).max(9), most: figure }).partial(),
    ),
    armorClass: z
      .object({ atBest: figure, atWorst: figure, fixed: figure, unless: tags })
      .partial()
      .describe('Bounds on a descending armour class. "fixed" takes the place of whatever armour is worn.'),
    attackRate: z.literal([0.5, 2]).describe('Attacks every other round, or twice over.'),
    damageDice: z.number().min(0.1).max(9).describe('Multiplies what its damage dice show, rounding up.'),
    damageShare: z.number().min(0).max(1).describe('The part of their damage that its melee and thrown attacks deal.'),
    speed: z.number().min(0).max(9).describe('Multiplies its movement.'),
    strides: z.int().min(1).max(9999).describe('In Basic: the feet a round that a character moves, at the least.'),
    attacksAsHitDice: z
      .int()
      .min(1)
      .max(99)
      .describe('In Basic: it attacks as a monster of so many, if that is better.'),
    extraLevels: z.int().min(1).max(20).describe('In Basic, on a condition: added to its level for attacks and saves.'),
    flies: z.int().min(1).max(9999).describe('On a condition: the feet a round that its bearer can fly.'),
    infravision: z.int().min(0).max(9999),
    light: z.int().min(0).max(9999).describe('The radius that it lights, in feet.'),
    acts: z.enum(['first', 'last']),
    helpless: z.boolean().describe('Cannot act.'),
    hitWithoutRoll: z.boolean(),
    slainBy: z.enum(['a blade', 'any blow']).describe('A hit of this kind that hurts it at all kills it.'),
    outOfFight: z
      .enum(['fled', 'aside'])
      .describe('On a condition: its bearer runs away, or stays but is neither fighter nor target, until it ends.'),
    comesBack: z.boolean().describe('With "outOfFight": its bearer is not beaten, and the fight waits for it.'),
    twoActions: z.boolean().describe('Acts twice a round, in place of attacking twice over.'),
    concentration: z
      .enum(['light', 'full'])
      .describe(
        'On a condition: it ends if its bearer is out of action or, when "full", is hurt or does something else.',
      ),
    endsWith: word.describe('On a condition: it ends when whoever caused it no longer has this other condition.'),
    lingers: z.int().min(1).max(999).describe('The rounds for which it goes on after "endsWith" would end it.'),
    endsWithSource: z.boolean().describe('On a condition: it ends when whoever caused it is out of action.'),
    harmNeedsSource: z
      .boolean()
      .describe('On a condition: its "eachRound" stops when whoever caused it is out of action.'),
    cannotAttack: z.boolean(),
    cannotCast: z.boolean(),
    savesToCast: z.boolean().describe('Each of its spells is wasted unless it makes a save.'),
    castingLevels: figure.describe('Added to its level for its spells, and for turning undead.'),
    berserk: z.boolean().describe('Attacks whoever is nearest on the map, friend or foe.'),
    fearsMonsters: z.boolean().describe('Must save as each fight begins, or run.'),
    endsWithFight: z.boolean().describe('On a condition: it is over when the fight is.'),
    cannotHeal: z.boolean().describe('Magic restores none of its hit points.'),
    delays: tags.describe('Conditions with these names stop counting down.'),
    healsEachTurn: figure,
    regenerates: z
      .object({
        points: z.int().min(1).max(99),
        afterRounds: z.int().min(0).max(999).optional(),
        unless: tags.optional(),
      })
      .describe(
        'Points regained each round, from so many rounds after its first wound. With "unless", it gets up 2d6 rounds after it is slain, if such damage has not finished it.',
      ),
    rusts: z
      .enum(['wholly', 'a plus at a time'])
      .describe(
        'Metal that strikes it, or that it "corrodes", rusts at once. Magic escapes one time in ten for each plus.',
      ),
    aura: z
      .object({ feet: z.int().min(1).max(999), condition: word })
      .describe('In a fight, friends within so many feet have the "modifiers" beside it, as this condition.'),
    cannotAttackWith: tags.describe('It makes none of its attacks that have one of these.'),
    scarredBy: tags.describe('Damage of these kinds leaves it "scarred".'),
  })
  .partial();
