import { z } from 'zod';
import { amountSchema as amount } from './amount';
import { rangeSchema, spanSchema } from './measures';
import { refersTo } from './references';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

const word = z.string().trim().min(1).max(200);
const figure = z.int().min(-99).max(99);
const percent = z.int().min(0).max(100);

/**
 * Plain words that rules match on. Any word will do; the bundled rules use these.
 * Harm: fire, cold, electricity, acid, poison, paralysis, sleep, charm, hold, fear, slow, disease, drain, illusion, web, fall.
 * The kind of save: death, poison, paralysis, wand, rod, staff, breath, spell. A wand's spell has both words.
 * Its source: spell, magic (every spell, and magical weapons), silver, metal, slashing, piercing, blunt, melee, missile, bow, sling.
 * A creature: person, undead, good, evil, large, animal, nimble (Dexterity 14), dead, its kind, race and class, and a monster's whole name.
 */
const tags = z.array(word).max(40);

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

/** What is lastingly true of a creature: by its nature, or from a condition or a thing that it wears. */
export const traitsSchema = z
  .object({
    is: tags.describe('What it counts as.'),
    modifiers: z.array(modifierSchema).max(40),
    immune: tags,
    immuneUnless: tags.describe('Whatever has one of these gets past its immunities.'),
    halves: tags.describe('Takes half damage from these.'),
    hurtOnlyBy: tags,
    lessPerDie: z.object({ tags, points: figure }),
    magicResistance: percent,
    abilities: z.partialRecord(
      z.enum(ABILITIES),
      z.object({ add: figure, set: figure, times: z.number().min(0).max(9), most: figure }).partial(),
    ),
    armorClass: z
      .object({ atBest: figure, atWorst: figure, unless: tags })
      .partial()
      .describe('Bounds on a descending armour class.'),
    attackRate: z.literal([0.5, 2]).describe('Attacks every other round, or twice over.'),
    damageDice: z.number().min(0.1).max(9).describe('Multiplies what its damage dice show, rounding up.'),
    damageShare: z.number().min(0).max(1).describe('The part of their damage that its melee and thrown attacks deal.'),
    speed: z.number().min(0).max(9).describe('Multiplies its movement.'),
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
    scarredBy: tags.describe('Damage of these kinds leaves it "scarred".'),
  })
  .partial();

/** The parts of a condition that are the same in an effect and on a creature. */
export const CONDITION_FIELDS = {
  name: word,
  traits: traitsSchema.optional().describe('Added to whatever the ruleset says of a condition with this name.'),
  tags: tags.optional().describe('Those of the harm that it does. Taken from the effect when left out.'),
  eachRound: amount.optional().describe('Damage at the end of each round.'),
  atEnd: amount.optional().describe('Damage when it runs out.'),
  fatal: z.boolean().optional().describe('It kills when it runs out.'),
  wastes: z
    .object({ ability: z.enum(ABILITIES), points: z.int().min(1).max(99), every: z.int().min(1) })
    .optional()
    .describe('Points lost for good, every so many rounds.'),
  saps: z.int().min(1).max(99).optional().describe('Hit points lost each turn, but never the last one.'),
  escape: z.object({ check: word, bonus: figure.optional() }).optional().describe('The check that ends it.'),
  endsOn: z.enum(['attacking', 'harm']).optional(),
  /** `absorb` soaks that many points of damage (with `tags`, of that kind only); `decoy` is that many images; `tally` only counts; `limit` is how much `eachRound` takes before it ends. */
  pool: z.enum(['absorb', 'decoy', 'tally', 'limit']).optional(),
  lets: tags.optional().describe('Harm that its pool does not soak.'),
  once: z.boolean().optional().describe('Its pool is gone after the first harm that it soaks.'),
  strayHits: percent.optional().describe('The chance that a hit on its holder strikes this creature instead.'),
  stacks: z.boolean().optional().describe('A second one is added beside the first, and does not replace it.'),
};

/** One thing that happens to one creature. A single save covers every part of it. */
export const effectSchema = z
  .object({
    name: word.describe('For the log, where it is not that of the power: "hug".'),
    tags: tags.describe('What immunities and modifiers match on.'),
    on: z.enum(['self', 'allies', 'enemies']).describe('Narrows the targets, or turns it on whoever causes it.'),
    which: z.enum(['first', 'rest']).describe('Narrows the targets by the order in which they were chosen.'),
    option: word.describe(
      'One of several ways to use a power. Only the effects with the chosen word, or with none, happen.',
    ),
    atLevels: z.tuple([z.int(), z.int()]).describe('Only from a caster of these levels, lowest and highest.'),
    onlyIf: tags.describe('The target must have one of these.'),
    unless: tags,
    belowHitDice: z.number().positive().describe('Only weaker creatures are affected. 4+3 is 4.3.'),
    hitDiceOver: z
      .tuple([z.int(), z.int()])
      .describe('Only on those whose whole hit dice exceed the level of whoever causes it by so much, least and most.'),
    deadWithin: amount.describe('The dead are affected only if they died within so many rounds.'),
    onFace: z.int().min(1).max(20).describe('On a hit: only when the d20 showed this or more.'),
    afterHits: z.int().min(2).max(9).describe('On a hit: only when it is this many by the same attack in the round.'),
    sparesFighters: z.boolean().describe('Does nothing for those who are already fighting.'),
    chance: percent,
    attackRoll: z.boolean().describe('Needs a hit of its own.'),
    save: z.enum(['negates', 'half']),
    saveBonus: figure,
    saveBonusByCount: z.array(figure).max(20).describe('Added to the save when there is one target, two, and so on.'),
    savesFromHitDice: z.number().positive().describe('Weaker creatures get no save.'),
    savesTwice: z.boolean().describe('The worse of two saves counts.'),
    damageIfSaved: amount,
    damage: amount,
    damageEquals: z
      .enum(['current hit points', 'full hit points'])
      .describe('In a power: its user’s hit points are dealt in place of "damage", which is then the usual figure.'),
    heal: amount,
    kills: z.boolean(),
    raises: z.boolean(),
    drainsLevels: z.int().min(1).max(9),
    ages: z.int().min(1).max(999).describe('Years added to a character’s age.'),
    corrodes: z.boolean().describe('Eats the metal armour of whoever it strikes.'),
    condition: z.object({
      ...CONDITION_FIELDS,
      rounds: amount.optional().describe('Until it is removed, when left out.'),
      forDuration: z
        .boolean()
        .optional()
        .describe('It lasts for the duration of its spell or power, in place of "rounds".'),
      reminder: z
        .boolean()
        .optional()
        .describe('It changes no roll, and is only shown and counted down, so its name need not be declared.'),
      roundSeconds: z
        .int()
        .min(1)
        .max(86_400)
        .optional()
        .describe('The length of the rounds that it is written in. It then lasts as long in a game with other rounds.'),
      savesEvery: amount.optional().describe('Rounds between fresh saves, any one of which ends it.'),
      shortenedBy: z.enum(ABILITIES).optional().describe('A round less for each point of this score.'),
      shared: z.boolean().optional().describe('Its rounds are divided among the targets.'),
      points: amount.optional().describe('The size of its pool. A tally with none counts the damage of the hit.'),
    }),
    removes: tags.describe('Conditions, by name.'),
    dispels: percent.describe('The chance to end each magical condition.'),
    dispelsByLevel: z
      .object({
        above: percent,
        below: percent,
        potions: z.int().min(1).max(99).optional(),
        own: z.boolean().optional(),
      })
      .describe(
        'Added to "dispels" for each level above the spell’s caster, and taken off for each below. "potions" is the level that potions count as. With "own", a caster’s own spells always end.',
      ),
    dispelsOnly: tags.describe('Narrows "dispels" to conditions with these names or tags.'),
    removesOnSave: amount.describe('A magical condition in "removes" ends only on a fresh save, with this bonus.'),
    dispelsGear: percent.describe('The chance to destroy each potion that the target carries.'),
    identifies: percent.describe('The chance to learn each unknown item that the target carries, one for each level.'),
    deciphers: z.boolean().describe('Reads the scrolls that the target carries.'),
    changesSide: z.boolean().describe('Joins whoever causes it.'),
    becomes: refersTo('monsters', word).describe(
      'The id of a monster that a dead target rises as, on the side of whoever causes it. With a condition, only if that is what kills it.',
    ),
    risesInDays: z.int().min(1).max(999).describe('How long "becomes" takes.'),
    summons: z.object({
      monsterId: refersTo('monsters', word),
      count: amount,
      hitPoints: z.int().min(1).optional(),
      isItem: z.boolean().optional().describe('The item itself turns into it, and is lost if it is slain.'),
    }),
    rolls: amount.describe('A number for the referee, shown in the log under the effect’s name.'),
    note: z.string().max(2000).describe('What the referee must see to; the log shows it.'),
  })
  .partial();

export const areaSchema = z.object({
  shape: z.enum(['circle', 'square', 'cone', 'line']),
  feet: z.number().positive().describe('A circle’s radius, a square’s side, or the length of a cone or line.'),
  widthFeet: z.number().positive().optional(),
  perLevel: z.boolean().optional().describe('Its measures are for each level of its user.'),
});

export const PURPOSES = ['attack', 'heal', 'protect', 'summon', 'ruling', 'none'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** Something used as an action: a spell, a breath, a potion, a wand's charge. */
export const powerSchema = z.object({
  name: word,
  summary: z.string().max(4000).optional().describe('What it does, for the referee to read.'),
  range: rangeSchema.optional().describe('How far it reaches.'),
  duration: spanSchema.optional().describe('How long it lasts. A condition with "forDuration" lasts this long.'),
  casting: spanSchema.optional().describe('How long it takes to cast.'),
  area: areaSchema.optional().describe('The ground that it covers.'),
  areas: z.record(word, areaSchema).optional().describe('Its area by option, where the user chooses among several.'),
  rebounds: z.boolean().optional().describe('A target that is named twice is hurt once, on the worse of two saves.'),
  targets: z.enum(['none', 'self', 'one', 'many']).default('one'),
  purpose: z
    .enum(PURPOSES)
    .optional()
    .describe(
      'What it is for in a fight: to "attack" enemies, "heal" or "protect" friends, or "summon" help. "ruling" is of use in a fight, but the referee judges how much. "none" is not for fights. Worked out from the effects when left out.',
    ),
  takes: z
    .int()
    .min(1)
    .max(999)
    .optional()
    .describe('How many creatures it catches in an ordinary fight. Worked out from "area" and "most" when left out.'),
  most: amount.optional().describe('How many creatures it can affect.'),
  hitDicePool: amount.optional().describe('How many hit dice it can affect, the weakest creatures first.'),
  wholeHitDice: z.boolean().optional().describe('A creature of under one hit die takes a whole die of "hitDicePool".'),
  hitPointPool: z.boolean().optional().describe('It affects no more hit points in all than its user has.'),
  optionIfAlone: word.optional().describe('The option that is used whenever there is just one target.'),
  effects: z.array(effectSchema).max(20).default([]),
  free: z.boolean().optional().describe('It leaves the round’s action unspent: a stench, a dreadful look.'),
  windUp: z.int().min(1).max(9999).optional().describe('Rounds that its user spends on it before it takes effect.'),
  onceAFight: z.boolean().optional().describe('A band uses it once in a fight between them: a stench, a first sight.'),
  recharge: z.int().min(1).optional().describe('Rounds until it can be used again.'),
  perDay: z.int().min(1).optional(),
  dailyFor: word.optional().describe('A creature should get only one power with this word in a day.'),
  charges: z.int().min(1).optional().describe('What it costs the item that holds it.'),
  level: z.int().min(1).max(99).optional().describe('The {L} of its amounts, in place of its user’s level.'),
  sustainedBy: word
    .optional()
    .describe('While its user has this condition, it costs nothing to use again, and the condition is not renewed.'),
  trap: z.boolean().optional().describe('It is set once, and goes off however far away its user then is.'),
  tags: tags.optional().describe('Added to those of each effect.'),
  isBreath: z
    .boolean()
    .optional()
    .describe('Saves against it are against breath. Guessed from the name when left out.'),
  spellId: word.optional().describe('The id of the spell that it is a copy of.'),
  isSpell: z.boolean().optional().describe('Magic resistance and dispelling apply.'),
});

export type TraitModifier = z.infer<typeof modifierSchema>;
export type Traits = z.infer<typeof traitsSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Area = z.infer<typeof areaSchema>;
/** Once it is offered for use, it has the id and the base of any item that holds it. */
export type Power = z.infer<typeof powerSchema> & { readonly itemId?: string; readonly itemBase?: string };

/** An area as a user of this level makes it. */
export function areaAt(area: Area, level: number): Area {
  const { shape, feet, widthFeet, perLevel } = area;
  return perLevel ? { shape, feet: feet * level, ...(widthFeet && { widthFeet: widthFeet * level }) } : area;
}

export interface Spell extends Power {
  /** Unique in its ruleset: "wizard/sleep". */
  readonly id: string;
  readonly classId: string;
  readonly spellLevel: number;
  /** On a reversed form, the id of the spell that it reverses. Knowing that one is knowing this. */
  readonly reverses?: string;
  readonly aliases?: readonly string[];
  readonly component?: string;
  readonly procedure?: string;
}

export interface TraitSource {
  /** As the log names it: "blessed", "ring of protection". */
  readonly label: string;
  readonly traits: Traits;
  /** Set where the traits come from one of a character's ability scores. */
  readonly isAbilityScore?: boolean;
}

/** Marks a tag that stands for a creature's name. Only a referee's own modifiers use such tags. */
export const NAME_PREFIX = 'name:';
