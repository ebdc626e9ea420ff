import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { amountSchema as amount } from './amount';
import { rangeSchema, spanSchema } from './measures';
import { refersTo } from './references';
import { ABILITIES, figure, formSchema, type modifierSchema, percent, tags, traitsSchema, word } from './traits';

export { ABILITIES, type Ability, modifierSchema, traitsSchema } from './traits';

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
  breaksAt: z
    .int()
    .min(1)
    .max(999)
    .optional()
    .describe('A hold ends once its bearer’s blows have dealt the holder so much.'),
  stacks: z.boolean().optional().describe('A second one is added beside the first, and does not replace it.'),
};

const givenConditionSchema = z.object({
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
  repeatsEachRound: z.boolean().optional().describe('On a hit: its "eachRound" is the damage of the blow.'),
  shared: z.boolean().optional().describe('Its rounds are divided among the targets.'),
  points: amount.optional().describe('The size of its pool. A tally with none counts the damage of the hit.'),
});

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
    andIf: tags.describe('With "onlyIf": the target must have one of these too.'),
    unless: tags,
    belowHitDice: z.number().positive().describe('Only weaker creatures are affected. 4+3 is 4.3.'),
    fromHitDice: z.number().positive().describe('Only creatures of so many hit dice or more are affected.'),
    hitPoints: z.tuple([z.int(), z.int()]).describe('Only on those with so many hit points now, least and most.'),
    onRoll: z
      .object({
        dice: diceText,
        from: z.int(),
        to: z.int().optional().describe('The same as "from", when left out.'),
        each: z.boolean().optional().describe('It is rolled afresh for each target.'),
      })
      .describe('A row of a random table. The effects that name the same dice share one roll.'),
    most: amount.describe('How many of the targets this one effect can take.'),
    hitPointLimit: z.int().min(1).describe('The most hit points in all that this one effect can take.'),
    onlyWhen: z.enum(['first round', 'surprised']).describe('Only in a fight’s first round, or on the surprised.'),
    hitDiceOver: z
      .tuple([z.int(), z.int()])
      .describe('Only on those whose whole hit dice exceed the level of whoever causes it by so much, least and most.'),
    deadWithin: amount.describe('The dead are affected only if they died within so many rounds.'),
    onFace: z.int().min(1).max(20).describe('On a hit: only when the d20 showed this or more.'),
    byMargin: z.int().min(1).max(19).describe('On a hit: only when the d20 had so much to spare, or met "onFace".'),
    afterShare: z
      .number()
      .min(0)
      .max(1)
      .describe('On a hit: only once such hits have taken this share of the target’s full hit points in one fight.'),
    afterHits: z.int().min(2).max(9).describe('On a hit: only when it is this many by the same attack in the round.'),
    sparesFighters: z.boolean().describe('Does nothing for those who are already fighting.'),
    chance: percent,
    chanceLess: amount.describe('Taken off "chance": "5x{L}".'),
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
      .describe('Its user’s hit points are dealt in place of "damage", which is then the usual figure.'),
    plusArmorClass: z.boolean().describe('In first edition: the target’s armour class is added to "damage".'),
    takesShare: z.number().min(0).max(1).describe('Its damage is this share of the hit points that the target has.'),
    leaves: amount.describe('Its damage is all of the target’s hit points but these.'),
    repeatsBlow: z.int().min(1).max(9).describe('On a hit: the blow’s damage again, so many times. 1 doubles it.'),
    spendsCharge: z
      .enum(['always', 'unless saved'])
      .describe('On a weapon’s hit: it costs the weapon a charge, and does not happen when none is left.'),
    feeds: z.number().min(0).max(1).describe('Whoever causes it regains this share of its damage, or of the blow’s.'),
    heal: amount,
    healsPercent: amount.describe('The percent of its lost hit points that it regains.'),
    healsAllBut: amount.describe('Heals every lost hit point but these.'),
    kills: z.boolean(),
    raises: z.boolean(),
    restoresLevelWithin: amount.describe('Gives back the level drained last, if that was within so many rounds.'),
    drainsLevels: z.int().min(1).max(9),
    changesScore: z
      .object({ ability: z.enum(ABILITIES), loses: amount.optional(), gains: amount.optional() })
      .describe('Changes a character’s ability score for good.'),
    ages: z
      .union([z.int().min(-999).max(999), amount])
      .describe('Years added to a character’s age, or taken off it: a number, or dice.'),
    corrodes: z.boolean().describe('Eats the metal armour of whoever it strikes.'),
    condition: givenConditionSchema,
    conditionIfSaved: givenConditionSchema.describe('The condition that it gives to one who makes the save.'),
    transforms: formSchema.describe(
      'Gives the armour, movement and attacks of a monster, for as long as its condition lasts.',
    ),
    moves: z
      .object({ way: z.enum(['away', 'closer', 'anywhere']), feet: amount })
      .describe('Moves its target away from whoever causes it, closer, or to where the referee puts it.'),
    splits: z.boolean().describe('Its target becomes two of its kind, which share its hit points.'),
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
      choices: tags.optional().describe('A choice for each of its variants, in order: "7-headed".'),
      count: amount,
      countsHitDice: z.boolean().optional().describe('"count" is their hit dice in all, and not their number.'),
      hitPointShare: z
        .number()
        .positive()
        .max(1)
        .optional()
        .describe('The part of their usual hit points that they have.'),
      instead: z
        .object({ monsterId: refersTo('monsters', word), chance: amount })
        .optional()
        .describe('The percent chance for each of them to be this other monster.'),
      hitPoints: z.int().min(1).optional(),
      isItem: z.boolean().optional().describe('The item itself turns into it, and is lost if it is slain.'),
      rounds: amount.optional().describe('They vanish after so many rounds, or when they are dispelled.'),
      forDuration: z
        .boolean()
        .optional()
        .describe('They vanish when the power’s duration is over, or when they are dispelled.'),
      vanishesWith: word.optional().describe('They vanish when their summoner no longer has this condition.'),
      controlledBy: word.optional().describe('They turn on their summoner when it no longer has this condition.'),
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

export const wallSchema = z
  .object({
    solid: z.boolean().describe('Nothing passes it.'),
    opaque: z.boolean().describe('Nothing is seen through it.'),
    barsBelowHitDice: z.number().positive().describe('Weaker creatures cannot pass it.'),
  })
  .partial();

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
  rebounds: z
    .union([z.boolean(), z.literal('back')])
    .optional()
    .describe(
      'It bounces off walls, or comes straight "back". One who is crossed twice is hurt once, on the worse of two saves.',
    ),
  lingers: z
    .boolean()
    .optional()
    .describe('Its area stays for its duration, and has its effects each round on those inside.'),
  wall: wallSchema.optional().describe('Its area is a wall for its duration, and has its effects on those who cross.'),
  concentration: z
    .boolean()
    .optional()
    .describe('Its wall or area lasts only while its user does nothing else, and is not hurt.'),
  trigger: z
    .object({
      on: z.enum(['struck', 'slain', 'round']).meta({ title: 'Goes off' }),
      by: tags.optional().describe('Only when the blow, the harm or the attacker has one of these.'),
      unless: tags.optional(),
    })
    .optional()
    .describe('It takes no action, but goes off when its owner is struck or slain, or between rounds.'),
  useChance: percent.optional().describe('The chance each round that a monster uses it in place of attacking.'),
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
  hitDiceCosts: z
    .array(z.object({ belowHitDice: z.number().positive(), cost: z.int().min(1).max(999) }))
    .max(20)
    .optional()
    .describe('What a creature takes from "hitDicePool" in place of its hit dice, by the first row that it is below.'),
  hitPointPool: z.boolean().optional().describe('It affects no more hit points in all than its user has.'),
  hitPointLimit: z.int().min(1).optional().describe('It affects no more hit points in all than this.'),
  optionIfAlone: word.optional().describe('The option that is used whenever there is just one target.'),
  effects: z.array(effectSchema).max(20).default([]),
  free: z.boolean().optional().describe('It leaves the round’s action unspent: a stench, a dreadful look.'),
  windUp: z.int().min(1).max(9999).optional().describe('Rounds that its user spends on it before it takes effect.'),
  onceAFight: z.boolean().optional().describe('A band uses it once in a fight between them: a stench, a first sight.'),
  recharge: z.int().min(1).optional().describe('Rounds until it can be used again.'),
  perDay: z.int().min(1).optional(),
  dailyFor: word.optional().describe('A creature should get only one power with this word in a day.'),
  charges: z.int().min(0).optional().describe('What it costs the item that holds it.'),
  breaksItem: z.boolean().optional().describe('It destroys the item that holds it, and its {L} is the charges left.'),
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
export type Wall = z.infer<typeof wallSchema>;
export type GivenCondition = z.infer<typeof givenConditionSchema>;
export type Area = z.infer<typeof areaSchema>;
/** Once it is offered for use, it has the id and the base of any item that holds it, and then the option chosen. */
export type Power = z.infer<typeof powerSchema> & {
  readonly itemId?: string;
  readonly itemBase?: string;
  readonly itemTags?: readonly string[];
  readonly chosenOption?: string;
};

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
