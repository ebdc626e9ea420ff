import type { Id, Side } from '../../model/fields';
import type { Targeting } from '../../rules/api/battlefield';
import type { Combatant } from '../../rules/api/context';
import { isStanding } from './lineup';

/** At the table, each side spreads out: the best target is the one with the fewest attackers. */
export class TableTargeting implements Targeting {
  private byId: ReadonlyMap<Id, Combatant> | undefined;
  private readonly attackers = new Map<Combatant, number>();

  constructor(private readonly combatants: readonly Combatant[]) {}

  find(id: Id): Combatant | undefined {
    this.byId ??= new Map(this.combatants.map((each) => [each.creature.id, each]));
    return this.byId.get(id);
  }

  membersOf(side: Side): readonly Combatant[] {
    return this.combatants.filter(({ seat }) => seat.side === side);
  }

  targetOf({ seat: { targetId } }: Combatant): Combatant | undefined {
    return targetId === null ? undefined : this.find(targetId);
  }

  aim({ seat }: Combatant, target: Combatant | undefined): void {
    seat.targetId = target?.creature.id ?? null;
    this.count(target);
  }

  countAttackers(friends: readonly Combatant[]): void {
    this.attackers.clear();
    for (const friend of friends) if (isStanding(friend)) this.count(this.targetOf(friend));
  }

  attackersOn(enemy: Combatant): number {
    return this.attackers.get(enemy) ?? 0;
  }

  costOf(_attacker: Combatant, enemy: Combatant): number {
    return this.attackersOn(enemy);
  }

  private count(target: Combatant | undefined): void {
    if (target) this.attackers.set(target, this.attackersOn(target) + 1);
  }
}
