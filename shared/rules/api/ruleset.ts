import type { Better } from '../../dice/parse';
import type { Character, Condition, Creature, Foe, Stats } from '../../model/campaign/creature';
import type { CreatureState } from '../../model/campaign/creature-state';
import type { ConditionEntry } from '../../model/content/condition';
import type { Power, Spell, TraitSource } from '../../model/content/effect';
import type { Attack, Routine } from '../../model/content/monster';
import type { ExploringRules } from './exploring';
import type { CombatRules, Usable } from './combat';
import type { RulesContext } from './context';
import type { Derived } from './derived';
import type { House } from './game';
import type { ItemRules } from './items';
import type { PartyRules } from './party';
import type { SoloRules } from './solo';
import type { ShownTable } from './table';

export interface Figure {
  readonly label: string;
  readonly value: string;
  /** The stat that typing over it sets. */
  readonly stat?: keyof Stats;
  /** The check that it rolls. */
  readonly check?: string;
  /** Set when the value is not the source's own. */
  readonly origin?: 'derived' | 'filled in';
}

/** What happens to a creature as one of its conditions runs out. */
export type ConditionProcedure = (context: RulesContext, creature: Creature, condition: Condition) => void;

export interface ConditionRule extends ConditionEntry {
  readonly onExpiry?: ConditionProcedure;
}

/** Something that sets off a creature's triggered powers. */
export interface Trigger {
  readonly on: NonNullable<Power['trigger']>['on'];
  /** Whoever struck it, and the tags of the blow or the harm. */
  readonly by?: Creature;
  readonly tags?: readonly string[];
  /** Narrows it to the powers of one condition. */
  readonly condition?: string;
}

export interface TimeRules {
  readonly roundSeconds: number;
  readonly roundsPerTurn: number;
  readonly lights: readonly ({ name: string; feet: number } & ({ seconds: number } | { usageDie: number }))[];
  /** Null where the game clock does not drive wandering monsters. */
  readonly wandering: { readonly seconds: number; readonly chance: number; readonly sides: number } | null;
}

/** How a creature's numbers are read and shown. */
export interface SheetRules {
  readonly topLevel: number;
  readonly weapons: readonly Attack[];
  /** A character in one line, as a prompt. */
  readonly example: string;
  /** Whether armour can be written as dice, which then come before the damage in a line. */
  readonly armorIsDice: boolean;
  /** Set where armour class and THAC0 are shown ascending: each is then this less the stored number. */
  readonly ascendingFrom?: number;
  readArmor(text: string): Stats;
  figures(creature: Creature): Figure[];
  /** Its protection in a few characters: "AC 5". */
  armorLabel(creature: Creature): string;
  /** Its descending armour class, where an effect can add that to its damage. */
  armorClassOf?(creature: Creature): number;
  attacksOf(creature: CreatureState): Routine;
  /** The ways of attacking that the referee can choose for it. */
  routinesOf(foe: Foe): Routine[];
  /** Whatever is unusual about a character, for the referee to confirm or mend. */
  warnings(character: Character): string[];
}

export interface ExperienceRules {
  /** How this game awards it, in a sentence. */
  readonly summary: string;
  forMonster(foe: Foe): number;
  /** Set where a monster that gets away earns nothing. */
  readonly noneForFled?: boolean;
  /** The coin of which each piece brought home is worth a point, or null. */
  readonly treasureCoin: string | null;
  /** Whether an award is divided unless the referee says otherwise. */
  readonly divided: boolean;
}

export interface MovementRules {
  feetPerRound(creature: Creature): number;
  /** In feet; 0 for none. */
  infravision(creature: CreatureState): number;
  /** In feet, where the game gives ranges by name. */
  readonly namedRanges?: Readonly<Record<string, number>>;
  /** A distance in the game's own terms: "40 ft", "Nearby". */
  describeDistance(feet: number): string;
}

export interface Ruleset {
  readonly name: string;
  readonly summary: string;
  readonly house: House;
  readonly advantage: Better;
  /** The bundled pack that holds its monsters. */
  readonly packId: string;
  readonly time: TimeRules;
  readonly sheet: SheetRules;
  readonly combat: CombatRules;
  readonly experience: ExperienceRules;
  readonly movement: MovementRules;
  readonly party: PartyRules;
  readonly items: ItemRules;
  readonly exploring: ExploringRules;
  readonly spells: readonly Spell[];
  /** Spells from another game, for the monsters that were written for that game. Characters cannot learn them. */
  readonly borrowedSpells?: readonly Spell[];
  /** Present in a game that the app can referee for one player. */
  readonly solo?: SoloRules;
  /** Lets a house rule change what an item does, or object to its use. */
  amendItemUse?(usable: Usable): Usable;
  /** Set where magic resistance depends on the caster's level. */
  magicResistanceAt?(stated: number, casterLevel: number): number;
  /** Sets off triggered powers. Harm calls this, and powers cause harm, so it is passed in rather than imported. */
  readonly react: (context: RulesContext, creature: Creature, trigger: Trigger) => void;
  readonly traitsOf: TraitsOf;
  readonly derived: Derived;
  readonly conditions: readonly ConditionRule[];
  readonly tables: readonly ShownTable[];
  /** The tables on a new campaign's DM screen. */
  readonly firstTables: readonly string[];
}

/** Lists all the sources of a creature's traits, under one ruleset. */
export type TraitsOf = (creature: CreatureState) => readonly TraitSource[];
