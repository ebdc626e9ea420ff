import type { Creature } from '../../model/campaign/creature';
import type { Fight, Manoeuvre } from '../../model/campaign/fight';
import type { Attack } from '../../model/content/monster';
import type { Id, Side } from '../../model/fields';
import type { Combatant, FightContext } from './context';

/** Counted from 1 along a missile's `ranges`. A blow has one band, which is its reach. */
export type RangeBand = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 'beyond';

/** How an attacker stands to its target. It has few values, and is all that an attack's rules know of the ground. */
export interface Situation {
  readonly range: RangeBand;
  /** Full cover is no line to the target at all, as through a wall. */
  readonly cover: 'none' | 'partial' | 'full';
  /** The side of the target that the attack comes from. */
  readonly from: 'front' | 'flank' | 'rear';
  /** How the attacker sees the target. `infravision` is darkness that the attacker's infravision reaches across. */
  readonly light: 'lit' | 'dim' | 'infravision' | 'dark';
  /* The engine adds the rest to what a battlefield says. */
  /** Set for a missile that is known to fly further than a blow reaches. */
  readonly isApart?: boolean;
  /** `braced` is the blow of a set weapon at one who charges it. */
  readonly blow?: 'charge' | 'braced' | 'backstab';
  readonly target?: 'charging' | 'fleeing';
}

/** Where the creatures of a fight stand: on a map, in two ranks, or nowhere in particular. */
export interface Battlefield {
  situation(attacker: Creature, defender: Creature, attack: Attack): Situation;
  /** Null where the distance is not known. */
  feetBetween(one: Creature, other: Creature): number | null;
  /** Whether it stands behind its friends, so that it can attack and be attacked only with missiles. */
  isScreened(combatant: Combatant): boolean;
  /** A quick test for the usual case. True means that any blow reaches, and false settles nothing. */
  areAtGrips?(one: Combatant, other: Combatant): boolean;
  /** Moves it up to `mostFeet`, stopping once the attack can be made on the target. Returns the feet that it went. */
  approach?(mover: Creature, target: Creature, attack: Attack, mostFeet: number): number;
  /** What `approach` would come to, with nobody moved. Null if the attack could not be made. */
  foresee?(
    mover: Creature,
    target: Creature,
    attack: Attack,
    mostFeet: number,
  ): { feet: number; place: Situation } | null;
  /** Moves it up to `mostFeet` away from its enemies. Returns the feet that it went. */
  retreat?(mover: Creature, mostFeet: number): number;
  /** Drives it straight away from another, or with negative feet towards it, until something is in the way. */
  push?(creature: Creature, from: Creature, feet: number): number;
  /** Puts everybody where the next round finds them. */
  endRound?(context: FightContext): void;
}

/** How many feet a creature may go in one round of a fight, by what else it does. */
export interface Strides {
  /** Doing nothing else. */
  readonly walk: number;
  /** And still strike a blow. */
  readonly strike: number;
  /** And still shoot or throw. */
  readonly shoot: number;
  /** In a charge, which ends in a blow. */
  readonly charge: number;
  /** Backing out of melee, on guard. */
  readonly withdraw: number;
  /** With its back turned. */
  readonly flee: number;
}

/** What a game says of moving in a fight. */
export interface MoveRules {
  /** Each stride, as a multiple of the creature's feet a round. */
  readonly strides: Strides;
  /** A blow can follow a step of this many feet, whatever the strides say. */
  readonly freeStep: number;
  /** The shortest run that counts as a charge. */
  readonly leastCharge: number;
  /** How many rounds must pass between two charges. */
  readonly roundsBetweenCharges: number;
  /** What a weapon that is set does to one who charges it. */
  readonly setWeapon: 'doubles' | 'hits';
  /** Whether each enemy in melee has a blow at once at one who flees. */
  readonly freeBlows: boolean;
  /** Set where no blow can be struck at one who has spent the round closing. */
  readonly closingIsSafe?: boolean;
  /** How far apart the sides usually meet, the dice for that in tens of feet, and the distance when either is surprised. */
  readonly meeting: {
    readonly feet: number;
    readonly dice: string;
    readonly surprised: number;
    readonly filledIn: boolean;
  };
  /** What each manoeuvre does in this game, in a few words. */
  readonly summaries: Readonly<Record<Manoeuvre, string>>;
  /** Set where a part of the round allows only a share of each stride. */
  shareOfStride?(fight: Fight): number;
  /** In feet. Set where the longer weapon strikes first as two creatures meet. */
  lengthOf?(wielder: Creature, attack: Attack): number;
}

/** Keeps track of who is attacking whom, and says which enemy is the best to pick. */
export interface Targeting {
  find(id: Id): Combatant | undefined;
  /** It may leave out those who are no longer standing. */
  membersOf(side: Side): readonly Combatant[];
  targetOf(attacker: Combatant): Combatant | undefined;
  /** Gives an attacker a target, and counts it among that target's attackers. */
  aim(attacker: Combatant, target: Combatant | undefined): void;
  /** Counts afresh how many of the friends are attacking each of the enemies. */
  countAttackers(friends: readonly Combatant[], enemies: readonly Combatant[]): void;
  /** As last counted. */
  attackersOn(enemy: Combatant): number;
  /** The lower it is, the better the target. An enemy with a cost of 0 cannot be bettered. */
  costOf(attacker: Combatant, enemy: Combatant): number;
}
