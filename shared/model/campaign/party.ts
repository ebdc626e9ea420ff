import { z } from 'zod';
import { CHARACTER_ICONS } from '../content/feature';
import { ABILITIES } from '../content/effect';
import { id, name, prose } from '../fields';

const spellIds = z.array(name).max(500);
const money = z.number().min(0).max(1e12);

/** The terms on which somebody works for the party. Money is in the game's usual coin. */
const hirelingSchema = z.object({
  role: name,
  dailyWage: money,
  monthlyWage: money.optional(),
  /** The time at which its monthly wage next falls due. */
  payday: z.int().optional(),
  /** Its part of treasure and experience, where a character's is 1. */
  share: z.number().min(0).max(9),
  fights: z.boolean(),
  owed: money,
});

/** Soldiers, servants, beasts, ships or buildings of one kind, which stay out of the party's fights. */
const assetSchema = z.object({
  name,
  count: z.int().min(1).max(1e6),
  /** For each of them. */
  monthlyWage: money.optional(),
  payday: z.int().optional(),
  /** The time at which it has been built. */
  readyAt: z.int().optional(),
});

export const estateSchema = z.array(assetSchema).max(500);

/** How far a character has come in one of its classes. */
export const careerSchema = z.object({
  classId: name,
  level: z.int().min(1).max(99),
  xp: z.int().min(0),
  /** It has been laid aside for another, and earns no experience. */
  former: z.boolean().optional(),
});

/** A weapon, or a way of fighting, that has been studied beyond proficiency. */
const specialisationSchema = z.object({
  name,
  /** How many times it has been chosen: once to begin it, and once for each improvement. */
  rank: z.int().min(1).max(9),
  double: z.boolean().optional(),
});

export const ratingSchema = z.int().min(1).max(9);
export const MOST_RATINGS = 500;

/** What only some games ask of a character. */
export const particularsSchema = z
  .object({
    /** The percentile that follows a Strength of 18, where 100 is 18/00. */
    exceptionalStrength: z.int().min(1).max(100),
    age: z.int().min(1).max(99_999),
    /** Whether its age changes its scores. */
    ageing: z.boolean(),
    /** Weapons, by name. One who has no list is taken to know whatever it wields. */
    proficiencies: z.array(name).max(100),
    specialisations: z.array(specialisationSchema).max(20),
    /** By skill id, where percentages are bought. */
    skillPoints: z.record(name, z.int().min(0).max(999)),
    /** A class that it is working towards, which takes all its experience until it has enough. */
    apprenticeship: careerSchema.pick({ classId: true, xp: true }),
    favoured: z.array(z.enum(ABILITIES)).max(ABILITIES.length),
    deity: z.string().max(200),
    /** The percent of its experience that its deity's gifts cost. */
    tithe: z.int().min(0).max(100),
    /** The id of the weapon that its deity allows, whatever its class says. */
    deityWeapon: name,
    /** The ids of the spells of other lists that its deity grants. */
    deitySpells: spellIds,
    deityPowers: z.string().max(2000),
    /** What its race's bonus proficiency is in, where that is not a weapon. */
    bonusSkill: z.string().max(200),
    /** How well it has been played in each adventure since its last level, where 1 is the best. */
    ratings: z.array(ratingSchema).max(MOST_RATINGS),
  })
  .partial();

/** The rest of a character's sheet. */
export const SHEET_FIELDS = {
  /** For one whose classes advance separately. Its own `level` is then the highest of these, and its `xp` their sum. */
  careers: z.array(careerSchema).max(9).optional(),
  ...particularsSchema.shape,
  /** The one chosen for it. Otherwise its class and race decide. */
  portrait: z.enum(CHARACTER_ICONS).optional(),
  player: z.string().max(200).default(''),
  present: z.boolean().default(true),
  /** Lower marches further forward. Those with none bring up the rear. */
  marchingPlace: z.int().nullable().default(null),
  hireling: hirelingSchema.nullable().default(null),
  estate: estateSchema.optional(),
  /** Lower case: "lawful good". */
  alignment: z.string().max(40).default(''),
  /** Spell ids. A spell prepared twice is listed twice, and `cast` lists those used since the last rest. */
  spells: z
    .object({ known: spellIds, prepared: spellIds, cast: spellIds })
    .default(() => ({ known: [], prepared: [], cast: [] })),
  languages: z
    .array(z.object({ name, literate: z.boolean() }))
    .max(100)
    .default([]),
  skills: z.array(name).max(100).default([]),
  /** Only the referee sees these. */
  notes: prose.default(''),
  /** Printed on the player's sheet. */
  playerNotes: prose.optional(),
  /** Whether it has had the healing of a rest since dawn. */
  rested: z.boolean().default(false),
  /** The unbroken days of rest that ended at `until`. */
  bedRest: z.object({ until: z.int(), days: z.int().min(0) }).optional(),
  /** The dawns in a row at which it has had nothing to eat. */
  daysUnfed: z.int().min(1).optional(),
  debt: money.default(0),
  /** The percent chance that its studies have earned a question, rolled before the next delve. */
  research: z.int().min(0).default(0),
};

/** Where each character stood at one moment, for the chart. */
const milestoneSchema = z.object({
  at: z.int(),
  label: name,
  standings: z.record(id, z.object({ xp: z.int(), wealth: z.number() })),
});

/** The party's part of a campaign. */
export const PARTY_FIELDS = {
  milestones: z.record(id, milestoneSchema).default({}),
  /** By hoard: how much of what was taken from it has been awarded as experience. */
  lootAwarded: z.record(id, money).default({}),
  /** Taken from hoards that were removed before the award. */
  lootOwed: money.default(0),
  /** The stretch of training that ended at `until`, and how many of its days each character used. */
  training: z
    .object({ until: z.int(), daysUsed: z.record(id, z.int().min(0)) })
    .nullable()
    .default(null),
};

export type Hireling = z.infer<typeof hirelingSchema>;
export type Asset = z.infer<typeof assetSchema>;
export type Milestone = z.infer<typeof milestoneSchema>;
export type ClassProgress = z.infer<typeof careerSchema>;
export type Specialisation = z.infer<typeof specialisationSchema>;
export type CharacterOptions = z.infer<typeof particularsSchema>;
