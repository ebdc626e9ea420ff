import type { Creature } from '../../model/campaign/creature';
import type { RuleOf } from '../../model/campaign/own-rules';
import type { Content } from '../../model/content/content';
import type { TraitSource } from '../../model/content/effect';
import type { ItemTemplate } from '../../model/content/item';
import type { GameTable } from '../../model/content/table';
import type { BundledPackId } from '../../packs/bundled';
import type { Ruleset, TraitsOf } from './ruleset';
import type { TableReader, TableView } from './table';

/** A rule that a campaign can switch on. Its id is stored in campaigns, so it never changes. */
export interface HouseRule {
  readonly id: string;
  /** As the Rules view and the log name it. */
  readonly label: string;
  /** Whose rule it is. */
  readonly source: string;
  readonly effect: string;
  /** The rules that it cannot be used with, and what they disagree about. Declaring it on either is enough. */
  readonly conflicts?: readonly { readonly id: string; readonly over: string }[];
  /** A matter that one of the referee's own rules can also decide, which puts the two in conflict. */
  readonly decides?: 'critical' | 'initiative' | 'death';
}

export interface Preset {
  readonly id: string;
  readonly label: string;
  readonly ruleIds: readonly string[];
}

/** How one referee plays a game. It is the only way that a switch or an own rule reaches a procedure. */
export interface House {
  /** The game's own packs, then the library's, then the referee's own rules. */
  readonly content: Content;
  /** The game's own packs alone. */
  readonly gameContent: Content;
  /** The items before any edit of their tables. What is stored keeps these figures. */
  readonly printedItems: Content['items'];
  on(ruleId: string): boolean;
  /** One of the game's tables, as the referee has edited it. */
  table(id: string): TableReader;
  /** A piece of gear with the numbers of any edited table that lists it. What is stored keeps the printed ones. */
  editedItem(printed: ItemTemplate): ItemTemplate;
  /** The hit points at which a character dies. Above them, and at 0 or less, it is down. */
  deadAt(printed: number): number;
  /** Names the referee's rule on death for the log, as in " (Hardy folk)". It is empty without one. */
  readonly deathNote: string;
  /** The referee's modifiers that apply to a creature, each labelled with its rule's name. */
  modifiersFor(creature: Creature, otherTraits: readonly TraitSource[]): readonly TraitSource[];
  /** The referee's critical hits, which take the place of any that the game has. */
  readonly criticals: readonly RuleOf<'critical'>[];
  readonly fumbles: readonly RuleOf<'fumble'>[];
  /** Set where each creature rolls for its own place in the round. */
  readonly initiative: RuleOf<'initiative'> | undefined;
}

/** What a game's procedures are built from. A game extends it with whatever several of its own files need. */
export interface GameParts {
  readonly house: House;
  readonly traitsOf: TraitsOf;
}

/** The part of a ruleset that a game builds. */
export type GameRules = Omit<Ruleset, 'name' | 'summary' | 'house' | 'tables' | 'derived' | 'react'>;

/** A game, from which the ruleset of each house is built once. */
export interface Game {
  readonly name: string;
  readonly summary: string;
  /** The bundled packs that hold its content, in order. */
  readonly packs: readonly BundledPackId[];
  /** Its tables that are made from other entries. */
  readonly views?: readonly TableView[];
  /** Changes how a table looks under the house's switches. Its keys and values stay. */
  relabel?(table: GameTable, house: House): GameTable;
  readonly houseRules: readonly HouseRule[];
  readonly presets: readonly Preset[];
  build(house: House): GameRules;
}
