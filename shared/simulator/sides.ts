import { roundsUntilBack } from '../engine/combat/absence';
import { isStanding } from '../engine/combat/lineup';
import type { Side } from '../model/fields';
import type { CacheStore } from './cache/cache-store';
import type { SimulatedCombatant } from './combatant';

/** One who has been driven off for more rounds than this is beaten. */
const LONGEST_WAIT = 12;

function isMislisted(combatant: SimulatedCombatant): boolean {
  return combatant.listedIn === null ? isStanding(combatant) : combatant.listedIn !== combatant.seat.side;
}

/** Returns the hit points of those who are left. */
function dropFallenFrom(listed: SimulatedCombatant[]): number {
  let hitPoints = 0;
  let kept = 0;
  for (let at = 0; at < listed.length; at++) {
    const combatant = listed[at] as SimulatedCombatant;
    if (isStanding(combatant)) {
      hitPoints += combatant.creature.hp;
      if (kept++ < at) listed[kept - 1] = combatant;
    } else {
      combatant.seat.acted = combatant.seat.committed = false;
      combatant.listedIn = null;
      if (combatant.creature.hp <= 0) combatant.hasFallen = true;
    }
  }
  while (listed.length > kept) listed.pop();
  return hitPoints;
}

/** Lists the members of each side, less those who fell in earlier rounds, so that a round need not look at the fallen. */
export class Sides {
  party: SimulatedCombatant[] = [];
  monsters: SimulatedCombatant[] = [];
  private readonly first: Readonly<Record<Side, readonly SimulatedCombatant[]>>;
  /** The store's count of changes when the sides were last listed. */
  private listedAt = 0;

  constructor(
    private readonly combatants: readonly SimulatedCombatant[],
    private readonly store: CacheStore,
  ) {
    this.relist();
    this.first = { party: this.party, monsters: this.monsters };
  }

  membersOf(side: Side): readonly SimulatedCombatant[] {
    return side === 'party' ? this.party : this.monsters;
  }

  reset(): void {
    this.party = this.first.party.slice();
    this.monsters = this.first.monsters.slice();
    this.listedAt = this.store.changes;
  }

  /** As `relist`, but at no cost while nobody's state has changed. */
  update(): void {
    if (this.listedAt !== this.store.changes) this.relist();
  }

  /** Lists each side afresh, if one of the fallen has been healed or somebody has changed sides. */
  relist(): void {
    this.listedAt = this.store.changes;
    if (!this.combatants.some(isMislisted)) return;
    this.party = [];
    this.monsters = [];
    for (const combatant of this.combatants) {
      combatant.listedIn = combatant.seat.side;
      (combatant.listedIn === 'party' ? this.party : this.monsters).push(combatant);
    }
  }

  /** Returns the hit points of all who are left. */
  dropFallen(): number {
    return dropFallenFrom(this.party) + dropFallenFrom(this.monsters);
  }

  /** Whether one of a side has been banished or frightened off, and will soon be back. */
  isAwaited(side: Side): boolean {
    return this.combatants.some(
      (each) => each.seat.side === side && each.seat.leftBy !== undefined && roundsUntilBack(each) <= LONGEST_WAIT,
    );
  }
}
