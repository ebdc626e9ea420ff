import type { Creature } from '../../model/campaign/creature';
import type { Area, Effect } from '../../model/content/effect';
import type { Attack, Routine } from '../../model/content/monster';
import type { Situation, Strides } from './battlefield';
import type { Phase, SpecialAction, Usable } from './combat';
import type { Lineup } from './context';
import type { CreatureStatus, Matchup, Profile } from './profile';

/**
 * What the engine works out from creatures, with no dice and no change to them. An answer holds until one of the
 * creatures changes in some way other than its hit points, so ask again after anything has happened.
 */
export interface Derived {
  status(creature: Creature): CreatureStatus;
  profile(creature: Creature): Profile;
  matchup(attacker: Creature, defender: Creature, attack: Attack, situation: Situation): Matchup;
  /** Its attacks in each round from the first, after which they repeat. */
  attackCycle(attacker: Creature, target: Creature, routine: Routine): readonly Routine[];
  strides(creature: Creature): Strides;
  /** Whether it could change from a melee weapon to a missile, or from a missile to a melee weapon. */
  hasOtherWeapon(creature: Creature): boolean;
  summary(lineup: Lineup): FightSummary;
  /** The roll for surprise, or nothing where neither side can be surprised. */
  surprisePhases(lineup: Lineup): readonly Phase[];
  repertoire(creature: Creature, clock: number): Repertoire;
  impactOfHit(attacker: Creature, defender: Creature, attack: Attack): Impact;
  impactOfPower(target: Creature, estimate: PowerEstimate, isFriend: boolean): Impact;
  /** How much a power would help a friend against one enemy, in points on a d20. */
  helpFromPower(friend: Creature, enemy: Creature, estimate: PowerEstimate): number;
}

/** What is true of a fight's creatures taken together, whether they are standing or not. */
export interface FightSummary {
  /** The creatures that another is holding. */
  readonly captives: readonly Creature[];
  /** The creatures with a condition that another must maintain. */
  readonly tied: readonly Creature[];
  /** The creatures that can change as a round passes. */
  readonly ticking: readonly Creature[];
  /** Whether anybody always acts first or last, or has a modifier to initiative. */
  readonly altersInitiative: boolean;
  /** Whether anybody has an aura, or stands in one. */
  readonly hasAuras: boolean;
}

/** What a creature could choose to do now. */
export interface Repertoire {
  readonly powers: readonly PowerEstimate[];
  /** The powers that end a condition. */
  readonly remedies: readonly Usable[];
  /** The ways of attacking that a monster chooses among. It is empty where there is no choice. */
  readonly routines: readonly RoutineOption[];
}

export interface RoutineOption {
  /** Its place in the stat block. */
  readonly place: number;
  readonly attacks: Routine;
  /** Whether it is the one in use. */
  readonly isHeld: boolean;
}

/** The ways in which a creature can choose to use a power. */
export type PowerUse = 'attack' | 'heal' | 'protect' | 'summon' | NonNullable<SpecialAction['tactic']>;

export interface PowerEstimate {
  readonly usable: Usable;
  readonly option: string | undefined;
  readonly use: PowerUse;
  readonly level: number;
  readonly effects: readonly Effect[];
  /** How many creatures it reaches; null where nothing says. */
  readonly reach: number | null;
  readonly selfOnly: boolean;
  readonly onceAFight: boolean;
  /** The area in which it also catches friends. */
  readonly spillsOver: Area | undefined;
  /** The average healing, and the average hit dice that it can affect. */
  readonly healing: number;
  readonly hitDice: number;
  /** The average hit points of the creatures that it brings. */
  readonly summoned: number;
  /** Whether using it spends a character's spell, potion or charge. */
  readonly costly: boolean;
}

/** What some effects are expected to do to one creature. */
export interface Impact {
  readonly damage: number;
  /** The share of its strength that it loses besides. */
  readonly share: number;
}
