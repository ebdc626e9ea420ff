import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { ABILITIES, powerSchema } from '../content/effect';
import { money } from '../content/item';
import { itemEntrySchema } from '../content/item-entry';
import { tableEditSchema } from '../content/table';
import { name } from '../fields';
import { type Creature, isFoe } from './creature';

export const MOST_OWN_RULES = 300;
const MOST_LEVELS = 40;
const MOST_SPELL_LEVELS = 9;

/** Tags and ids are matched in lower case, however they were typed. */
const word = name.toLowerCase();
const tags = z.array(word).max(40).optional();
const face = z.int().min(1).max(20);
const whose = z.enum(['everyone', 'characters', 'monsters']).default('everyone');

function ruleOf<const Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & typeof COMMON & Shape> {
  return z.object({ kind: z.literal(kind), ...COMMON, ...shape });
}

const COMMON = {
  /** As the log names it. No two rules of one kind share it. */
  name: name.max(60, 'A rule’s name has at most 60 characters'),
  on: z.boolean().default(true),
  /** The referee's own words for it. */
  text: z.string().max(4000).optional(),
  /** Left off the players' handout. */
  secret: z.boolean().optional(),
};

export const castingSchema = z.object({
  /** The class whose spells it casts, which may be itself. */
  list: word,
  /** For each level, the spells a day from spell level 1 upward. */
  slots: z
    .array(z.array(z.int().min(0).max(20)).max(MOST_SPELL_LEVELS))
    .min(1)
    .max(MOST_LEVELS),
  /** It casts any spell that it knows, without choosing in advance. */
  spontaneous: z.boolean().optional(),
  /** How many spells a new book holds. Without one, it knows the whole list. */
  book: z.int().min(1).max(20).optional(),
});

export const RULE_SCHEMAS = {
  modifier: ruleOf('modifier', {
    roll: z.enum(['attack', 'damage', 'armor', 'save', 'check', 'initiative']),
    value: z.int().min(-99).max(99),
    for: whose,
    /** Its bearer must have one of these. */
    who: tags,
    /** The attack, the peril or the opponent must have one of these. */
    when: tags,
    unless: tags,
  }),
  critical: ruleOf('critical', {
    for: whose,
    from: face.default(20),
    alwaysHits: z.boolean().optional(),
    damage: z.enum(['normal', 'twice-the-dice', 'doubled', 'maximum']).default('twice-the-dice'),
    extra: diceText.optional(),
  }),
  fumble: ruleOf('fumble', { for: whose, upTo: face.default(1), losesRound: z.boolean().optional() }),
  initiative: ruleOf('initiative', {
    die: z.int().min(2).max(100).default(6),
    first: z.enum(['high', 'low']).default('high'),
    dexterity: z.boolean().optional(),
    once: z.boolean().optional(),
  }),
  death: ruleOf('death', { at: z.int().min(-99).max(0) }),
  table: ruleOf('table', { tableId: name, ...tableEditSchema.shape }),
  note: ruleOf('note', {}),
  spell: ruleOf('spell', {
    list: word,
    level: z.int().min(1).max(MOST_SPELL_LEVELS),
    power: powerSchema.omit({ name: true, summary: true }).default(() => ({ targets: 'one' as const, effects: [] })),
  }),
  item: ruleOf('item', {
    /** A thing of the game, which gives whatever `item` leaves out. */
    like: word.optional(),
    item: itemEntrySchema
      .omit({ id: true, name: true, base: true, notes: true, rolledOn: true })
      .extend({ value: money.optional().describe('Short for a "price" for each one, and a shelf of house items.') })
      .default({}),
  }),
  class: ruleOf('class', {
    /** The class of the game that it fights and saves as. */
    like: word,
    hitDie: z.int().min(2).max(20),
    /** For each level, from level 1. */
    experience: z.array(z.int().min(0).max(1e9)).min(1).max(MOST_LEVELS),
    prime: z.enum(ABILITIES).optional(),
    /** Those that can be the class that it is like, when left out. */
    races: tags,
    features: z.array(z.string().max(500)).max(40).optional(),
    powers: z.array(powerSchema).max(20).optional(),
    casting: castingSchema.optional(),
  }),
};

type Schemas = typeof RULE_SCHEMAS;
export type OwnRuleKind = keyof Schemas;
export type OwnRule = z.infer<Schemas[OwnRuleKind]>;
export type RuleOf<Wanted extends OwnRuleKind> = Extract<OwnRule, { kind: Wanted }>;

export const ownRuleSchema = z.discriminatedUnion(
  'kind',
  Object.values(RULE_SCHEMAS) as [Schemas[OwnRuleKind], ...Schemas[OwnRuleKind][]],
);

export const ruleListSchema = z
  .array(ownRuleSchema)
  .max(MOST_OWN_RULES, `A campaign has at most ${MOST_OWN_RULES} rules of your own`)
  .default([]);

/** What the referee has added to the rules. */
export const ownRulesSchema = z.object({ rules: ruleListSchema });

export type OwnRules = z.infer<typeof ownRulesSchema>;

export const HOUSE_FIELDS = {
  /** The ids of the house rules that are switched on. */
  options: z.array(name).max(500).default([]),
  ownRules: ownRulesSchema.prefault({}),
};

/** Tells an own rule from every other, and from the switches. */
export function keyOf({ kind, name }: Pick<OwnRule, 'kind' | 'name'>): string {
  return `${kind}: ${name.toLowerCase()}`;
}

export function ofKind<Wanted extends OwnRuleKind>(rules: readonly OwnRule[], kind: Wanted): RuleOf<Wanted>[] {
  return rules.filter((rule): rule is RuleOf<Wanted> => rule.kind === kind);
}

/** Whether a rule is for this creature's side. */
export function isFor(rule: Pick<RuleOf<'modifier'>, 'for'>, creature: Creature): boolean {
  return rule.for === 'everyone' || (rule.for === 'monsters') === isFoe(creature);
}
