import { isStanding } from '../engine/combat/lineup';
import { ROOM_AROUND } from '../engine/combat/targets';
import type { Id, Side } from '../model/fields';
import type { Targeting } from '../rules/api/battlefield';
import type { SimulatedCombatant } from './combatant';
import type { Sides } from './sides';

/** The cost of each attacker on a crowded target. It is more than any creature's hit points. */
const CROWDED = 1 << 17;

/** Each side spreads out, as at the table, unless the party is told to focus on its weakest enemy. */
export class SimulatedTargeting implements Targeting {
  private readonly byId: Map<Id, SimulatedCombatant>;

  constructor(
    combatants: readonly SimulatedCombatant[],
    private readonly sides: Sides,
    private readonly partyFocuses: boolean,
  ) {
    this.byId = new Map(combatants.map((each) => [each.creature.id, each]));
    for (const each of combatants) each.target = this.byId.get(each.seat.targetId ?? '');
  }

  add(arrival: SimulatedCombatant): void {
    this.byId.set(arrival.creature.id, arrival);
  }

  find(id: Id): SimulatedCombatant | undefined {
    return this.byId.get(id);
  }

  /** A creature may change sides in the middle of another's turn, as when a free power or a blow charms it. */
  membersOf(side: Side): readonly SimulatedCombatant[] {
    this.sides.update();
    return this.sides.membersOf(side);
  }

  /** A rule may take a target away, but only `aim` gives one. */
  targetOf(attacker: SimulatedCombatant): SimulatedCombatant | undefined {
    return attacker.seat.targetId === null ? undefined : attacker.target;
  }

  aim(attacker: SimulatedCombatant, target: SimulatedCombatant | undefined): void {
    attacker.target = target;
    attacker.seat.targetId = target === undefined ? null : target.creature.id;
    if (target !== undefined) target.attackerCount++;
  }

  countAttackers(friends: readonly SimulatedCombatant[], enemies: readonly SimulatedCombatant[]): void {
    for (let at = 0; at < enemies.length; at++) (enemies[at] as SimulatedCombatant).attackerCount = 0;
    for (let at = 0; at < friends.length; at++) {
      const friend = friends[at] as SimulatedCombatant;
      const target = this.targetOf(friend);
      if (target !== undefined && isStanding(friend)) target.attackerCount++;
    }
  }

  attackersOn(enemy: SimulatedCombatant): number {
    return enemy.attackerCount;
  }

  costOf(attacker: SimulatedCombatant, { attackerCount, creature }: SimulatedCombatant): number {
    if (this.partyFocuses === false || attacker.seat.side !== 'party') return attackerCount;
    return attackerCount < ROOM_AROUND ? creature.hp : attackerCount * CROWDED;
  }
}
