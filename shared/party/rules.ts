import type { Campaign } from '../campaign/campaign';
import type { Context } from '../campaign/commands/command';
import type { Ability, Character } from '../campaign/creature';
import type { Dice } from '../dice/source';
import type { Monster } from '../packs/monster';
import type { Scene } from '../rules/ruleset';
import type { Hireling } from './schema';

export interface CastingRule {
  /** The `classId` of the spells that it uses. */
  readonly list: string;
  /** For each character level, the spells a day from spell level 1 upward. */
  readonly slots: readonly (readonly number[])[];
  readonly prepares: boolean;
  /** How many spells a new book holds. Null for one who knows the whole list. */
  readonly book: number | null;
  /** Spell names, in the order in which they are picked when nobody chooses. */
  readonly favourites: readonly string[];
}

export interface ClassRule {
  readonly id: string;
  readonly summary: string;
  /** The abilities that matter most to it, first things first. */
  readonly primes: readonly Ability[];
  /** Two for a character of two classes, who takes the average. */
  readonly hitDice: readonly number[];
  /** The experience needed for each level, from level 1. */
  readonly experience: readonly number[];
  readonly titles?: readonly string[];
  readonly features: readonly string[];
  /** The percent chance to read each language spoken. Everybody reads when it is left out. */
  readonly literacy?: number;
  readonly casting?: CastingRule;
  /** A rule table with a column for each level, which belongs on its sheet. */
  readonly tableId?: string;
  /** What it may choose to start with, the usual one first. */
  readonly weapons: readonly string[];
  /** The rest of what it is given, by name in the store. */
  readonly kit: readonly string[];
  /** What one who is made in one click buys, as far as the money goes. */
  readonly shopping?: readonly string[];
}

export interface RaceRule {
  readonly id: string;
  /** The classes open to it, each with its highest level. */
  readonly limits: Readonly<Record<string, number>>;
  readonly languages: readonly string[];
  readonly features: readonly string[];
}

/** A character of level 1. */
export interface ReadyCharacter {
  readonly name: string;
  readonly race: string;
  readonly classId: string;
  readonly alignment: string;
  readonly abilities: Readonly<Record<Ability, number>>;
  readonly hitPoints: number;
  readonly weapon?: string;
  readonly skills?: readonly string[];
  readonly notes: string;
}

export interface HirelingRole extends Omit<Hireling, 'owed'> {
  readonly filledIn?: boolean;
}

/** What the referee has settled on before a service is performed. */
export interface Order {
  readonly character: Character;
  /** The id of one of the service's `subjects`. */
  readonly subject: string | null;
  /** The price typed over the usual one, or null. */
  readonly price: number | null;
}

/** Something that a character does, or has done to it, between adventures. */
export interface Service {
  readonly id: string;
  readonly label: string;
  /** What it does and costs, in a few words. */
  readonly summary: string;
  /** A fixed price, which is taken before it is performed. Without one, the service sees to its own cost. */
  price?(character: Character): number;
  /** For one that spends a sum of its own finding: what that is when the referee types none, in a word. */
  readonly unnamedSum?: string;
  /** Whether this character has any use for it. */
  needed?(character: Character): boolean;
  /** What it can be performed on, where that must be chosen. */
  subjects?(campaign: Campaign, character: Character): { id: string; label: string }[];
  /** Why the rules refuse it, unless the referee overrules them. */
  objection?(character: Character): string | null;
  perform(context: Context, order: Order): void;
}

export interface Venue {
  readonly name: string;
  readonly note?: string;
  /** Whether a magical item is taken in place of the price. */
  readonly barters?: boolean;
  readonly services: readonly Service[];
}

/** Something that the whole party does at once. */
export interface Respite {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
  perform(context: Context, party: readonly Character[]): void;
}

export interface PartyRules {
  readonly classes: readonly ClassRule[];
  readonly races: readonly RaceRule[];
  readonly alignments: readonly string[];
  readonly creation: {
    readonly abilityDice: string;
    readonly abilityOrder: readonly Ability[];
    /** How scores may be moved about, in a sentence. */
    readonly arranging: string;
    /** Dice for the starting purse, or null for none. */
    readonly money: string | null;
    /** What everybody is given, by name in the store. */
    readonly kit: readonly string[];
    /** The make of starting arms, where the store has several. */
    readonly make?: string;
    /** Where the game has skills: dice for how many, and some to pick from. */
    readonly skills: { readonly count: string; readonly examples: readonly string[] } | null;
    /** Where wits bring more tongues: how many, and some to pick from. */
    readonly languages: { extra(intelligence: number): number; readonly examples: readonly string[] } | null;
    /** Which of these numbers are not from the game's own text. */
    readonly filledIn: string | null;
  };
  readonly ready: readonly ReadyCharacter[];
  readonly hirelings: readonly HirelingRole[];
  /** The highest score that a new level's point can make. Null where a level brings none. */
  readonly abilityGainUpTo: number | null;
  /** How a new level's hit points are found, in a sentence. */
  readonly levelling: string;
  /** The full hit points of a character who has just reached its level, with the working. */
  rollHitPoints(dice: Dice, character: Character): { total: number; why: string };
  /** Why the rules would not allow its alignment. */
  alignmentObjection(character: Pick<Character, 'classId' | 'alignment'>): string | null;
  readonly venues: readonly Venue[];
  readonly respites: readonly Respite[];
  readonly npcs: {
    readonly topLevel: number;
    /** The fighting numbers of a non-player character. */
    numbers(rule: ClassRule, race: string, level: number): Pick<Monster, 'hitDice' | 'routines'> & Partial<Monster>;
  };
  /** Spells a day, from spell level 1 upward. */
  slotsOf(character: Character): readonly number[];
  /** Whether it picks its spells in advance, or casts any that it knows. */
  prepares(character: Character): boolean;
  loseLevel(scene: Scene, character: Character): void;
  /** Called by the clock at each dawn. */
  onDawn(context: Context): void;
}
