import type { Dice } from '../../dice/source';
import type { Campaign } from '../../model/campaign/campaign';
import type { Ability, Character } from '../../model/campaign/creature';
import type { Hireling } from '../../model/campaign/party';
import type { ItemTemplate } from '../../model/content/item';
import type { ItemEntry } from '../../model/content/item-entry';
import type { Monster } from '../../model/content/monster';
import type { CharacterOptionRules } from './character-options';
import type { ClassCareer, ClassIndex, ClassRule, RaceRule } from './classes';
import type { CommandContext, RollContext, RulesContext } from './context';
import type { ItemRules } from './items';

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

export interface HirelingRole extends Omit<Hireling, 'owed' | 'payday'> {
  readonly filledIn?: boolean;
  /** What one who fights brings besides a fighter's kit. */
  readonly kit?: readonly string[];
  /** Why the party, as it stands with the new one hired, should not have so many. */
  objection?(party: readonly Character[]): string | undefined;
}

/** What the referee has settled on before a service is performed. */
export interface ServiceRequest {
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
  /** A fixed price, which is taken before it is performed. Without one, the service takes its own payment. */
  price?(character: Character): number;
  /** For a service with no fixed price: a word for the sum that is spent when the referee types none. */
  readonly unnamedSum?: string;
  /** Whether this character has any use for it. */
  needed?(character: Character): boolean;
  /** What it can be performed on, where that must be chosen. */
  subjects?(campaign: Campaign, character: Character): { id: string; label: string }[];
  /** Why the rules refuse it, unless the referee overrules them. */
  objection?(character: Character): string | null;
  perform(context: CommandContext, request: ServiceRequest): void;
}

export interface TownLocation {
  readonly name: string;
  readonly note?: string;
  /** Whether a magical item is taken in place of the price. */
  readonly barters?: boolean;
  readonly services: readonly Service[];
}

/** One line of a market. */
export interface Ware {
  readonly id: string;
  readonly name: string;
  /** Paid once for each. */
  readonly price: number;
  readonly monthlyWage?: number;
}

/** What can be hired or bought in town from one of the game's tables, and is then kept in a character's estate. */
export interface Market {
  readonly tableId: string;
  readonly title: string;
  readonly wares: readonly Ware[];
  /** Set for buildings. `worthADay` is how much of the price is built in a day, where the game says. */
  readonly building?: { readonly worthADay?: number };
}

/** Something that the whole party does at once. */
export interface PartyRest {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
  perform(context: CommandContext, party: readonly Character[]): void;
}

export interface PointBuy {
  readonly total: number;
  /** No score may be lower unless the referee allows it. */
  readonly least: number;
  /** Only one score may be this high, and none higher. */
  readonly best: number;
}

/** For a game in which a character can have several classes, each with a level of its own. */
export interface CareerRules {
  /** Why the rules would not let it start with these classes together. */
  combinationObjection(race: RaceRule, classes: readonly ClassRule[]): string | null;
  /** How a class is added later in life, in a sentence or two. */
  readonly changing: string;
  /** How long that takes. */
  readonly changeDays: number;
  changeObjections(character: Character, careers: readonly ClassCareer[], next: ClassRule): string[];
  /** Whether the class can be earned while adventuring, with the experience that its level 2 takes. */
  readonly apprentices: boolean;
  /** Whether a class that was laid aside can be taken up again. */
  readonly resumes: boolean;
}

export type Contestant = { character: Character; ability: Ability } | { name: string; score: number };

export interface Training {
  /** A number, or dice. */
  readonly weeks: number | string;
  readonly price: number;
  readonly why: string;
  readonly objection?: string;
}

/** One non-player character, before its name, spells and gear are rolled. */
export interface NpcPlan {
  readonly classId: string;
  readonly level: number;
  /** It has no chance of magic items. */
  readonly poor?: boolean;
}

export interface NpcPartyRule {
  readonly name: string;
  /** The first dungeon level on which it is the party that is met. */
  readonly fromLevel?: number;
  roll(
    dice: Dice,
    outdoors: boolean,
  ): {
    readonly members: readonly NpcPlan[];
    /** Hirelings who are one of the game's monsters. */
    readonly followers?: { readonly id: string; readonly count: number };
    readonly mounted?: boolean;
  };
}

/** How a game rolls the non-player characters of its encounter tables. */
export interface NpcEncounterRules {
  readonly parties: readonly NpcPartyRule[];
  /** The treasure types that a party has between them. */
  readonly treasure?: string;
  /** The armour and shield that the fighting numbers count. */
  armorOf(rule: ClassRule, level: number): readonly ItemEntry[];
  /** Whatever the dice give one of this level, whether or not it can use it. */
  rollMagic(items: ItemRules, dice: Dice, level: number): ItemTemplate[];
  /** Where race is rolled apart from class. */
  rollRace?(dice: Dice, inTown: boolean): string | undefined;
}

export interface PartyRules {
  readonly classes: readonly ClassRule[];
  readonly races: readonly RaceRule[];
  readonly index: ClassIndex;
  /** The procedures that a feature can name in this game, each with what it does. */
  readonly procedures: Readonly<Record<string, string>>;
  readonly alignments: readonly string[];
  readonly creation: {
    readonly abilityDice: string;
    readonly abilityOrder: readonly Ability[];
    /** How scores may be moved about, in a sentence. */
    readonly arranging: string;
    /** Where scores are bought and not rolled. */
    readonly points?: PointBuy;
    /** Dice for the starting purse, or null for none. */
    readonly money: string | null;
    /** Where the purse depends on class. The first weapon is then paid for out of it. */
    rollPurse?(dice: Dice, classes: readonly ClassRule[]): ExplainedRoll;
    /** What everybody is given, by name in the store. */
    readonly kit: readonly string[];
    /** The make of starting arms, where the store has several. */
    readonly make?: string;
    /** Where the game has skills: dice for how many, and some to pick from. */
    readonly skills: { readonly count: string; readonly examples: readonly string[]; readonly label?: string } | null;
    /** Where Intelligence gives more languages: how many, and some to pick from. */
    readonly languages: {
      extra(character: Character): number;
      readonly examples: readonly string[];
    } | null;
    /** Which of these numbers are not from the game's own text. */
    readonly filledIn: string | null;
  };
  readonly ready: readonly ReadyCharacter[];
  readonly hirelings: readonly HirelingRole[];
  /** The highest score that a new level's point can make. Null where a level brings none. */
  readonly abilityGainUpTo: number | null;
  /** How a new level's hit points are found, in a sentence. */
  readonly levelling: string;
  /** The full hit points of a character who has just reached a level in `gained`, which is null for a new one. */
  rollHitPoints(
    dice: Dice,
    character: Character,
    careers: readonly ClassCareer[],
    gained: ClassCareer | null,
  ): ExplainedRoll;
  /** What each class makes of an award, where that is not simply the whole of it. `why` is empty when it is. */
  earn?(character: Character, careers: readonly ClassCareer[], xp: number): { gains: number[]; why: string };
  /** Set where an award is divided by heads, and a hireling then loses what its share falls short of 1. */
  readonly dividesByHeads?: boolean;
  /** Set where the game's own text adds to a spell book at each level. */
  readonly booksGrow?: boolean;
  /** Where a new level has to be trained for. */
  training?(character: Character, career: ClassCareer, tutored: boolean): Training;
  readonly careers?: CareerRules;
  readonly options?: CharacterOptionRules;
  /** Where one check can be set against another. Says whether the first wins. */
  readonly contest?: (context: RollContext, first: Contestant, second: Contestant) => boolean;
  /** Set where no player's character may be evil. */
  readonly barsEvil?: boolean;
  readonly locations: readonly TownLocation[];
  readonly markets?: readonly Market[];
  readonly rests: readonly PartyRest[];
  readonly npcs: {
    readonly topLevel: number;
    /** The fighting numbers of a non-player character. */
    numbers(rule: ClassRule, race: RaceRule, level: number): Pick<Monster, 'hitDice' | 'routines'> & Partial<Monster>;
    readonly encounters?: NpcEncounterRules;
  };
  loseLevel(context: RulesContext, character: Character): void;
  /** Called by the clock at each dawn. */
  onDawn(context: CommandContext): void;
}

export interface ExplainedRoll {
  readonly total: number;
  readonly why: string;
}
