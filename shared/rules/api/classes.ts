import type { Ability, Character, Creature } from '../../model/campaign/creature';
import type { ClassProgress } from '../../model/campaign/party';
import type { ClassEntry } from '../../model/content/class';
import type { Power, TraitSource } from '../../model/content/effect';
import type { FeatureEntry, LevelLimit } from '../../model/content/feature';
import type { ItemTemplate } from '../../model/content/item';
import type { RaceEntry } from '../../model/content/race';

export type Scores = Character['abilities'];

export interface CastingRule {
  readonly list: string;
  /** For each character level, the spells a day from spell level 1 upward. */
  readonly slots: readonly (readonly number[])[];
  readonly prepares: boolean;
  /** How many spells a new book holds. Null for one who knows the whole list. */
  readonly book: number | null;
  /** Spell ids, in the order in which they are picked when nobody chooses. */
  readonly favourites: readonly string[];
  /** How many levels below its own it casts at. */
  readonly behind?: number;
  /** The level that it casts at, for each level past `behind`. */
  readonly levels?: readonly number[];
  /** The ids of spells from other lists that one character casts as its own. */
  granted?(character: Character): readonly string[];
  /** Why one character cannot cast these spells for now. */
  lapse?(character: Character): string | undefined;
  /** More spells a day, at the spell levels that it can already cast, and what they come from. */
  bonus?(character: Character): { slots: readonly number[]; from: string };
  /** Where the spells of level 0 are cast at will: how many of them a character may choose. */
  readonly cantrips?: (character: Character) => number;
  /** Otherwise, how many spells of level 0 can be prepared in place of one spell of level 1. */
  readonly cantripsASlot?: number;
  /** Where a book fills at each new spell level: how many are chosen, the percent chance of each other, and by what rule. */
  study?(character: Character): { chosen: number; chance: number; rule: string };
  readonly style?: NonNullable<ClassEntry['casting']>['style'];
}

/** A class as it is played: its entry, with what that inherits or leaves out filled in. */
export interface ClassRule extends Readonly<Omit<ClassEntry, 'casting' | 'alsoCasting'>> {
  /** The tags that its members have, its own id among them. */
  readonly is: string[];
  readonly summary: string;
  readonly primes: Ability[];
  readonly hitDie: number;
  /** Two for a character of two classes in one, who takes the average. */
  readonly hitDice: readonly number[];
  /** The experience needed for each level, from level 1 to its last. */
  readonly experience: number[];
  /** Only those that the house rules allow. */
  readonly features: FeatureEntry[];
  readonly casting?: CastingRule;
  readonly alsoCasting?: CastingRule;
  readonly weapons: string[];
  readonly kit: string[];
}

/** One of a character's classes, with its rules. */
export interface ClassCareer extends ClassProgress {
  readonly rule: ClassRule;
}

/** A race as it is played. */
export interface RaceRule extends Readonly<RaceEntry> {
  readonly is: string[];
  /** The classes open to it, each with its highest level. */
  readonly limits: Readonly<Record<string, number>>;
  /** The lower limit of one whose scores fall short. */
  limitFor?(classId: string, abilities: Scores): number | undefined;
  readonly languages: string[];
  readonly features: FeatureEntry[];
}

/** A feature that one creature has gained. */
export interface GainedFeature extends Readonly<FeatureEntry> {
  /** The level at which it works. */
  readonly level: number;
  /** Its number at that level, or 0. */
  readonly value: number;
  readonly tags: string[];
  /** As the log names it. */
  readonly label: string;
  /** The class or race that gives it. */
  readonly from: ClassRule | RaceRule;
}

/** As much of a creature as decides its classes, race and features. */
export type ClassBearer = Creature | Pick<Character, 'race' | 'classId' | 'level'>;

/** The classes and races of one house's game, and what they give to a creature. */
export interface ClassIndex {
  /** The classes that a new character can have. */
  readonly classes: readonly ClassRule[];
  readonly races: readonly RaceRule[];
  /** The class and race of a hireling. The class also stands in for one that the game no longer has. */
  readonly commonClass: ClassRule;
  readonly commonRace: RaceRule;
  /** Also finds one whose house rule is off, so that its members play on. */
  findClass(id: string): ClassRule | undefined;
  findRace(id: string): RaceRule | undefined;
  /** Undefined where the race cannot take the class. */
  limitOf(race: RaceRule, rule: ClassRule): LevelLimit | undefined;
  /** A non-player character has the classes that it is tagged with, at the level of its hit dice. */
  careersOf(creature: ClassBearer): readonly ClassCareer[];
  raceOf(creature: ClassBearer): RaceRule | undefined;
  featuresOf(creature: ClassBearer): readonly GainedFeature[];
  /** Of its features with this procedure, the one of the highest level. */
  feature(creature: ClassBearer, procedure: string): GainedFeature | undefined;
  /** The level at which it has a procedure, or 0. */
  levelFor(creature: ClassBearer, procedure: string): number;
  /** Whether it can use an item that is limited to `usedBy`, which may name classes, races and spell lists. */
  isAmongUsers(creature: ClassBearer, usedBy: readonly string[] | undefined): boolean;
  traitsOf(character: Character): TraitSource[];
  powersOf(creature: Creature): readonly Power[];
  /** Whether some class learns this spell list from a book. */
  isArcane(list: string): boolean;
}

export type Gear = Pick<ItemTemplate, 'kind' | 'base' | 'tags'>;
