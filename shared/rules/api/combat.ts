import type { Cause } from '../../model/campaign/cause';
import type { Character, Creature, Foe } from '../../model/campaign/creature';
import type { CreatureState, FoeState } from '../../model/campaign/creature-state';
import type { Opening } from '../../model/campaign/encounter';
import type { Effect, Power } from '../../model/content/effect';
import type { Attack, Monster, Routine } from '../../model/content/monster';
import type { Side } from '../../model/fields';
import type { MoveRules, Situation } from './battlefield';
import type { Combatant, FightContext, Lineup, RollContext, RulesContext } from './context';
import type { Matchup, Profile } from './profile';
import type { Ruleset } from './ruleset';

/** One step of a round. A test of morale has the id `morale`, by which the odds can leave it out. */
export interface Phase {
  readonly id: string;
  readonly label: string;
  /** What the referee does now, in a sentence. */
  readonly hint: string;
  /** Set on a phase that is passed over unless there is something to do in it. */
  readonly isDue?: (rules: Ruleset, lineup: Lineup) => boolean;
  /** The roll that ends this phase. `dice` says which real dice can be typed for it. */
  readonly roll?: { readonly label: string; readonly dice: string; readonly make: (context: FightContext) => void };
  /** Done as the phase ends, after any roll. */
  readonly after?: (context: FightContext) => void;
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
  /** The damage multiplier of a backstab. */
  readonly backstab?: number;
  /** Why the blow needs no roll to hit. */
  readonly certain?: string;
}

/** How an attack roll went. */
export interface HitResult {
  readonly hit: boolean;
  /** The d20 as the attacker would see it, high being good. Left out when there was no roll. */
  readonly face?: number;
  readonly critical?: boolean;
  /** Whether it was the defender who rolled. */
  readonly dodged?: boolean;
  readonly why: string;
}

/** What a save is made against. */
export interface SaveRequest {
  readonly name: string;
  readonly tags: readonly string[];
  readonly source: Creature | null;
  readonly bonus: number;
}

/** A power, or a class feature with a procedure of its own. */
export interface SpecialAction {
  readonly power: Power;
  readonly perform?: (context: RulesContext, targets: readonly Creature[]) => void;
  /** Whether it is meant for enemies, where its effects do not show that. */
  readonly hostile?: boolean;
  /** Which of the simulator's tactics makes use of `perform`. */
  readonly tactic?: 'turn' | 'backstab' | 'escape';
  /** Whether it leaves the round's action unspent. */
  readonly free?: boolean;
}

export interface RollNeeded {
  /** The number on the die, after every modifier. */
  readonly face: number;
  /** As it reads beside a target: "needs 13", "STR under 12". */
  readonly text: string;
  readonly chance: number;
  /** Set where the attack hits or misses without a die. */
  readonly noRoll?: true;
}

/** `Terms` is what the game works out about an attack, and is handed back to roll it. */
export interface CombatRules<Terms extends Matchup = Matchup> {
  readonly surpriseDie: number;
  surpriseChances(opening: Opening, foes: readonly FoeState[]): Record<Side, number>;
  /** Set where the roll for surprise is not the usual one. It is empty when neither side can be surprised. */
  surprisePhases?(opening: Opening, creatures: readonly CreatureState[]): readonly Phase[];
  /** This round's phases in order, whether they are due or not. */
  readonly phases: (rules: Ruleset, lineup: Lineup) => readonly Phase[];
  readonly moves: MoveRules;
  weaponSpeedOf?(attack: Attack): number | undefined;
  /** How many segments of surprise a creature avoids. */
  reactionOf?(creature: CreatureState): number;
  /** In a game that has a rule for it, the morale of a monster with no score. */
  unstatedMorale?(monster: Monster): string;
  /** Whether a character must keep to the target declared for the round. */
  readonly bindingDeclarations: boolean;
  /** Set where a wound spoils a spell that has been declared, and where `beforePower` decides when a spell acts. */
  readonly declaredSpells?: 'spoiled by wounds' | 'timed';
  /** Set where the target may roll to avoid a blow, in place of the attacker rolling to hit. */
  defenderRolls?(attacker: Profile, defender: Profile): boolean;
  /** Works out an attack as far as that can be done without dice or hit points. */
  matchup(attacker: Profile, defender: Profile, attack: Attack, situation: Situation): Terms;
  needed(attacker: Creature, defender: Creature, matchup: Terms): RollNeeded;
  /** Follows a monster's name to head the two rows of rolls needed. */
  readonly neededLabels: { readonly attacking: string; readonly attacked: string };
  /** Its attacks in each round from the first, after which they repeat. Without this, it makes the routine once a round. */
  attackCycle?(attacker: Profile, target: Profile, routine: Routine): readonly Routine[];
  /** Whether a character may go on from one target to another within a round. */
  mayTurnOn(last: Creature, next: Creature): boolean;
  rollToHit(context: RulesContext, attacker: Creature, defender: Creature, matchup: Terms, ruling: Ruling): HitResult;
  /** Rolls damage, with armour taken off but immunities not yet applied. */
  rollDamage(
    context: RollContext,
    attacker: Creature,
    defender: Creature,
    matchup: Terms,
    hitResult: HitResult,
    ruling: Ruling,
  ): Damage;
  /** Applies any result of a hit that the attack's `onHit` effects cannot express. */
  afterHit?(context: RulesContext, attacker: Creature, defender: Creature, damage: number): void;
  /** What is left of a blow after armour, with an explanation. */
  soak(context: RollContext, creature: Creature, damage: number): { damage: number; why: string };
  /** The saves and tests that it can make. */
  checksOf(creature: Creature): { id: string; label: string }[];
  rollCheck(context: RulesContext, creature: Creature, check: string, ruling: Ruling, against: Foe | null): boolean;
  rollSave(context: RulesContext, creature: Creature, saveRequest: SaveRequest, ruling: Ruling): boolean;
  /** What its player must roll, in a few words. */
  describeSave(creature: Creature, saveRequest: SaveRequest): string;
  /** Called before a power takes effect. Gives it as it then acts, or null if it fails or must wait. */
  beforePower?(
    context: RulesContext,
    user: Creature,
    power: Power,
    targets: readonly Creature[],
    level: number,
  ): Power | null;
  actionsOf(character: Character): SpecialAction[];
  /** The class features of a non-player character. */
  actionsOfFoe?(foe: Foe): SpecialAction[];
  /** What the game says that every monster of its kind is immune to. */
  naturalImmunities?(foe: FoeState): readonly string[];
  /** Gives an effect as this game, or this house, plays it. */
  adaptEffect?(effect: Effect, cause: Cause): Effect;
  readonly fallDamage: { readonly dice: string; readonly perFeet: number; readonly filledIn: boolean };
  /** A character is dead at or below this, and down at or below 0. */
  readonly deadAt: number;
  /** `from` is the condition that does the damage, if one does. */
  harm(context: RollContext, creature: Creature, damage: number, from?: string): void;
  heal(context: RollContext, creature: Creature, points: number): void;
}

export interface Damage {
  readonly damage: number;
  /** The dice and modifiers so far, for the log. */
  readonly why: string;
}

/** One thing that a creature could do with its action, besides attacking. */
export interface Usable extends SpecialAction {
  readonly key: string;
  /** Where it comes from: "Level 1 spell", "Wand of fire". */
  readonly origin: string;
  readonly verb: 'casts' | 'uses';
  readonly level?: number;
  readonly left?: string;
  /** Why the rules would not allow it now. */
  readonly objection: string | null;
  readonly spend?: (context: RulesContext) => void;
  /** A creature that is passed to `perform` without being chosen as a target. */
  readonly aboutId?: string;
}
