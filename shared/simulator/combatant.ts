import type { DiceExpression } from '../dice/expression';
import { isHelpless, isStanding } from '../engine/combat/lineup';
import { sharesTag } from '../engine/effects/traits';
import type { Creature } from '../model/campaign/creature';
import type { Seat } from '../model/campaign/fight';
import type { Side } from '../model/fields';
import type { Combatant } from '../rules/api/context';
import type { Profile } from '../rules/api/profile';
import type { Ruleset } from '../rules/api/ruleset';
import type { TrackedCreature } from './cache/tracked-creature';
import { copySeat, seatLike } from './reset';

export interface SimulatedCreature<Kind extends Creature = Creature> {
  readonly creature: Kind;
  readonly tracked: TrackedCreature;
  /** Whether it begins each fight in the back rank. */
  readonly inBackRank: boolean;
  /** Whether it has a power, or more than one way of attacking. */
  readonly hasChoices: boolean;
  /** Whether it begins with a weapon from its gear in hand. */
  readonly holdsWeapon: boolean;
}

const WEAKENING = ['poison', 'drain'];

function isWeakened({ conditions }: Creature): boolean {
  return conditions.some(({ tags }) => sharesTag(tags, WEAKENING));
}

/** A creature's part in a simulated fight. */
export class SimulatedCombatant implements Combatant {
  readonly seat: Seat;
  readonly creature: Creature;
  /** The combatant that `seat.targetId` names. */
  target: SimulatedCombatant | undefined = undefined;
  attackerCount = 0;
  /** The side among whose standing members it is listed. */
  listedIn: Side | null = null;
  /** Whether it has nothing to consider before it attacks. */
  readonly isPlain: boolean;
  /* These four record what has happened to it in this fight. */
  hasFallen = false;
  wasHelpless = false;
  wasWeakened = false;
  isAbandoned = false;
  /** Its profile when it was last found to need no other weapon. */
  armedAs: Profile | undefined = undefined;
  readonly firstSeat: Seat;
  private firstTarget: SimulatedCombatant | undefined = undefined;
  private readonly beganHelpless: boolean;
  private readonly beganWeakened: boolean;

  /** `hitPointDice` are given where its hit points are rolled anew for each fight. */
  constructor(
    rules: Ruleset,
    readonly member: SimulatedCreature,
    seat: Seat,
    readonly hitPointDice: DiceExpression | null,
  ) {
    this.seat = seatLike(seat);
    this.firstSeat = seatLike(seat);
    this.creature = member.creature;
    if (member.inBackRank) this.seat.rank ??= 'back';
    this.isPlain = !(member.hasChoices || member.holdsWeapon);
    this.beganHelpless = isHelpless(member.creature, rules);
    this.beganWeakened = isWeakened(member.creature);
  }

  /** Makes its present seat and target those that it begins each fight with. */
  markStart(): void {
    copySeat(this.seat, this.firstSeat);
    this.firstTarget = this.target;
  }

  reset(): void {
    copySeat(this.firstSeat, this.seat);
    this.target = this.firstTarget;
    this.listedIn = this.firstSeat.side;
    this.hasFallen = this.wasHelpless = this.wasWeakened = this.isAbandoned = false;
  }

  /** Records what has happened to it, before healing or time hides that. */
  noteHarm(rules: Ruleset): void {
    const { creature } = this;
    if (creature.hp <= 0) this.hasFallen = true;
    if (creature.conditions.length === 0) return;
    if (!this.beganWeakened) this.wasWeakened ||= isWeakened(creature);
    if (!this.beganHelpless && !this.hasFallen) this.wasHelpless ||= isStanding(this) && isHelpless(creature, rules);
  }
}
