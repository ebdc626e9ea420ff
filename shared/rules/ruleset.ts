import type { Character, Creature, Foe, Stats } from '../campaign/creature';
import type { Opening } from '../campaign/encounter';
import type { Fight, Seat } from '../campaign/fight';
import type { Side } from '../campaign/fields';
import type { LogEvent } from '../campaign/log';
import type { Better } from '../dice/parse';
import type { Dice } from '../dice/source';
import type { Attack, Monster, Routine } from '../packs/monster';
import type { RuleTable } from './core/table';
import type { AdventureRules } from '../adventure/rules';
import type { Harm } from '../effects/harm';
import type { Effect, Power, Spell, Traits } from '../effects/schema';
import type { TraitsOf } from '../effects/traits';
import type { ItemRules } from '../items/rules';
import type { PartyRules } from '../party/rules';
import type { Company } from '../combat/recall';
import type { Usable } from '../effects/usables';
import type { SoloRules } from '../solo/rules';
import type { Cause } from '../effects/cause';

/** All that a procedure may use besides its arguments. */
export interface Scene {
  /** The referee's dice. */
  readonly dice: Dice;
  /** The dice of whoever makes the roll in question: faces typed in from the table come first. */
  readonly hand: Dice;
  /** Null when nobody is reading, so that no explanation is built. */
  readonly log: ((event: LogEvent) => void) | null;
  readonly clock: number;
  /** The ids of the optional rules that are switched on. */
  readonly options?: readonly string[];
}

export interface Combatant {
  readonly seat: Seat;
  readonly creature: Creature;
  /** Set by the simulator on those in the back rank, whom only missiles reach and who strike only with them. */
  behind?: boolean;
  /** Whom `seat.targetId` last named, kept to save a search. */
  quarry?: Combatant;
  /** How many are after it, as last counted. */
  pressure?: number;
}

export interface Lineup {
  readonly fight: Fight;
  readonly combatants: readonly Combatant[];
  /** The rest is set by the simulator. */
  readonly company?: Company;
  /** Each side, less some of its fallen. With it, nothing but `pickTarget` gives anybody a target. */
  readonly afoot?: Readonly<Record<Side, readonly Combatant[]>>;
  readonly byId?: ReadonlyMap<string, Combatant>;
  /** Nobody tests morale. */
  readonly steadfast?: boolean;
  /** The side that gangs up on its weakest enemy, in place of spreading out. */
  readonly focusing?: Side;
}

/** A scene under some rules, in a fight or out of one. */
export interface Stage extends Scene {
  readonly rules: Ruleset;
  readonly fight: Fight | null;
  /** Brings creatures in on the side of another. */
  readonly summon: (arrival: { monster: Monster; hitPoints: readonly number[]; beside: Creature | null }) => void;
}

export interface Battle extends Stage, Lineup {
  readonly fight: Fight;
}

/** The simulator can leave out those with the ids `surprise` and `morale`. */
export interface Phase {
  readonly id: string;
  readonly label: string;
  /** What the referee does now, in a sentence. */
  readonly hint: string;
  /** The roll that ends this phase. `dice` says which real dice can be typed for it. */
  readonly roll?: { readonly label: string; readonly dice: string; readonly make: (battle: Battle) => void };
  /** Done as the phase ends, after any roll. */
  readonly after?: (battle: Battle) => void;
  readonly side?: Side;
  /** Narrows `side` to those whose turn it is. */
  readonly includes?: (combatant: Combatant) => boolean;
}

export interface Modifier {
  readonly label: string;
  readonly value: number;
}

/** The referee's ruling on one roll. A positive bonus always helps whoever rolls. */
export interface Ruling {
  readonly bonus?: number;
  readonly edge?: 'advantage' | 'disadvantage';
  /** A thief's blow from hiding. */
  readonly stealthy?: boolean;
  /** Why the blow needs no roll to hit. */
  readonly certain?: string;
}

/** How an attack roll went. */
export interface Contact {
  readonly hit: boolean;
  /** The d20 as the attacker would see it, high being good. Left out when there was no roll. */
  readonly face?: number;
  readonly critical?: boolean;
  /** Whether it was the defender who rolled. */
  readonly dodged?: boolean;
  readonly why: string;
}

/** What a save is made against. */
export interface Peril {
  readonly name: string;
  readonly tags: readonly string[];
  readonly source: Creature | null;
  readonly bonus: number;
}

/** A power, or a class feature with a procedure of its own. */
export interface Feat {
  readonly power: Power;
  readonly perform?: (stage: Stage, targets: readonly Creature[]) => void;
  /** Whether it is meant for enemies, where its effects do not show that. */
  readonly hostile?: boolean;
  /** Which of the simulator's tactics makes use of `perform`. */
  readonly tactic?: 'turn' | 'backstab' | 'escape';
  /** Whether it leaves the round's action unspent. */
  readonly free?: boolean;
}

export interface Needed {
  /** The number on the die, after every modifier. */
  readonly face: number;
  /** As it reads beside a target: "needs 13", "STR under 12". */
  readonly text: string;
  readonly chance: number;
}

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

export interface ConditionRule {
  readonly name: string;
  readonly traits?: Traits;
  readonly endsOn?: 'attacking' | 'harm';
  /** How its end reads in a row and in the log: "wakes". */
  readonly ends?: string;
  /** What befalls its bearer at the end of each round but the last, as in a cloud. */
  readonly eachRound?: Effect;
  readonly onExpiry?: (stage: Stage, creature: Creature) => void;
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
  readonly classes: readonly { readonly id: string; readonly aliases: readonly string[] }[];
  readonly races: readonly string[];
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
  attacksOf(creature: Creature): Routine;
  /** The ways of attacking that the referee can choose for it. */
  routinesOf(foe: Foe): Routine[];
  /** Whatever is unusual about a character, for the referee to confirm or mend. */
  warnings(character: Character): string[];
}

export interface CombatRules {
  readonly surpriseDie: number;
  surpriseChances(opening: Opening, foes: readonly Foe[]): Record<Side, number>;
  /** This round's phases, in order. Never empty. */
  phases(lineup: Lineup): readonly Phase[];
  /** Set where a wound alone can add a phase or take one away. The simulator then lists them again after every turn. */
  readonly phasesFollowWounds?: true;
  /** In a game that has a rule for it, the morale of a monster with no score. */
  unstatedMorale?(monster: Monster): string;
  /** Whether a character must keep to the target declared for the round. */
  readonly bindingDeclarations: boolean;
  /** Set where a wound spoils a spell that has been declared, and where `beforePower` decides when a spell acts. */
  readonly declaredSpells?: 'spoiled by wounds' | 'timed';
  /** Whether the target rolls to avoid this attack, in place of the attacker rolling to hit. */
  defenderRolls(attacker: Creature, defender: Creature): boolean;
  needed(attacker: Creature, defender: Creature, attack: Attack): Needed;
  /** Follows a monster's name to head the two rows of rolls needed. */
  readonly neededLabels: { readonly attacking: string; readonly attacked: string };
  /** Its attacks for one round, given those of its weapon or routine. */
  attacksInRound(creature: Creature, routine: Routine, round: number, target: Creature | undefined): Routine;
  /** Whether a character may go on from one target to another within a round. */
  mayTurnOn(last: Creature, next: Creature): boolean;
  rollToHit(scene: Scene, attacker: Creature, defender: Creature, attack: Attack, ruling: Ruling): Contact;
  /** The attack with the dice that it rolls against this defender, where they are not always its own. */
  blowAgainst?(attacker: Creature, defender: Creature, attack: Attack): Attack;
  /** After armour, and before immunities. */
  rollDamage(
    scene: Scene,
    attacker: Creature,
    defender: Creature,
    attack: Attack,
    contact: Contact,
    ruling: Ruling,
  ): Harm;
  /** What a hit brings that no rider can say. */
  afterHit?(stage: Stage, attacker: Creature, defender: Creature, damage: number): void;
  /** What is left of a blow after armour, with the working. */
  soak(scene: Scene, creature: Creature, damage: number): { damage: number; why: string };
  /** The saves and tests that it can make. */
  checksOf(creature: Creature): { id: string; label: string }[];
  rollCheck(scene: Scene, creature: Creature, check: string, ruling: Ruling, against: Foe | null): boolean;
  rollSave(scene: Scene, creature: Creature, peril: Peril, ruling: Ruling): boolean;
  /** What its player must roll, in a few words. */
  describeSave(creature: Creature, peril: Peril): string;
  /** Called before a power takes effect. Gives it as it then acts, or null if it fails or must wait. */
  beforePower?(stage: Stage, user: Creature, power: Power, targets: readonly Creature[], level: number): Power | null;
  featsOf(character: Character): Feat[];
  /** The class features of a non-player character. */
  featsOfFoe?(foe: Foe): Feat[];
  /** What the game says that every monster of its kind is immune to. */
  naturalImmunities?(foe: Foe): readonly string[];
  /** Gives an effect as this game, or this house, plays it. */
  adaptEffect?(effect: Effect, cause: Cause): Effect;
  readonly fallDamage: { readonly dice: string; readonly perFeet: number; readonly filledIn: boolean };
  /** A character is dead at or below this, and down at or below 0. */
  readonly deadAt: number;
  harm(scene: Scene, creature: Creature, damage: number): void;
  heal(scene: Scene, creature: Creature, points: number): void;
}

export interface ExperienceRules {
  /** How this game awards it, in a sentence. */
  readonly summary: string;
  forMonster(foe: Foe): number;
  /** The coin of which each piece brought home is worth a point, or null. */
  readonly treasureCoin: string | null;
  /** Whether an award is divided unless the referee says otherwise. */
  readonly divided: boolean;
}

export interface MovementRules {
  feetPerRound(creature: Creature): number;
  /** In feet; 0 for none. */
  infravision(creature: Creature): number;
  /** In feet, where the game gives ranges by name. */
  readonly namedRanges?: Readonly<Record<string, number>>;
  /** A distance in the game's own terms: "40 ft", "Nearby". */
  describeDistance(feet: number): string;
}

export interface Ruleset {
  readonly name: string;
  readonly summary: string;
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
  readonly adventure: AdventureRules;
  readonly spells: readonly Spell[];
  /** For monsters alone: the spells that they know from the game that they were written for. */
  readonly borrowedSpells?: readonly Spell[];
  /** Present in a game that the app can referee for one player. */
  readonly solo?: SoloRules;
  /** Lets a house rule change what an item does, or object to its use. */
  amendItemUse?(usable: Usable): Usable;
  readonly traitsOf: TraitsOf;
  readonly conditions: readonly ConditionRule[];
  readonly tables: readonly RuleTable[];
  /** The tables on a new campaign's DM screen. */
  readonly firstTables: readonly string[];
}
