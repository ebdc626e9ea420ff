import { placeNewcomers } from '../engine/combat/ranks';
import { refreshTargets } from '../engine/combat/targets';
import { isFoe } from '../model/campaign/creature';
import { foeOf } from '../model/campaign/encounter';
import { newSeat } from '../model/campaign/fight';
import { kindKey, type Monster } from '../model/content/monster';
import type { Side } from '../model/fields';
import type { FightContext } from '../rules/api/context';
import { SimulatedCombatant, type SimulatedCreature } from './combatant';
import type { CreaturePool } from './creature-pool';
import type { SimulatedTargeting } from './targeting';

/** No more than this many join one fight. */
const MOST_ARRIVALS = 60;

/** Seats those who are summoned, split off or raised in mid-fight. They are kept, to serve again in the next fight. */
export class Arrivals {
  private readonly seated: SimulatedCombatant[] = [];
  private readonly byKind = new Map<string, SimulatedCombatant[]>();
  private made = 0;

  /** `combatants` is the fight's own list, which they are added to. */
  constructor(
    private readonly pool: CreaturePool,
    private readonly combatants: SimulatedCombatant[],
    private readonly targeting: SimulatedTargeting,
  ) {}

  includes(combatant: SimulatedCombatant): boolean {
    return this.seated.includes(combatant);
  }

  /** Returns whether there was room for them all. */
  seat(context: FightContext, monster: Monster, hitPoints: readonly number[], side: Side): boolean {
    const admitted = hitPoints.slice(0, MOST_ARRIVALS - this.seated.length);
    for (const hp of admitted) {
      const arrival = this.spareOf(monster, side);
      const { creature, seat, member } = arrival;
      member.tracked.reset();
      arrival.reset();
      // It is not yet in either side's list, and so brings about a new listing.
      arrival.listedIn = null;
      creature.hp = creature.maxHp = hp;
      if (isFoe(creature)) context.fight.foes[creature.id] = creature;
      context.fight.seats[creature.id] = seat;
      this.combatants.push(arrival);
      this.seated.push(arrival);
    }
    this.pool.store.noteChange();
    placeNewcomers(context);
    refreshTargets(context);
    return admitted.length === hitPoints.length;
  }

  /** Takes them all out again. */
  dismiss({ fight }: FightContext): void {
    for (let arrival = this.seated.pop(); arrival !== undefined; arrival = this.seated.pop()) {
      this.combatants.pop();
      Reflect.deleteProperty(fight.foes, arrival.creature.id);
      Reflect.deleteProperty(fight.seats, arrival.creature.id);
    }
  }

  private spareOf(monster: Monster, side: Side): SimulatedCombatant {
    const key = `${side} ${kindKey(monster)}`;
    const kept = this.byKind.get(key) ?? [];
    this.byKind.set(key, kept);
    const spare = kept.find((each) => !this.includes(each));
    if (spare) return spare;
    const member = { id: `arrival ${++this.made}`, name: null, hp: 1, routine: monster.routines[0] ?? null, stats: {} };
    const foe = { ...foeOf(monster, member, monster.name), friendly: side === 'party' };
    const [enrolled] = this.pool.enrol([foe]) as [SimulatedCreature];
    const arrival = new SimulatedCombatant(this.pool.rules, enrolled, newSeat(side), null);
    this.targeting.add(arrival);
    kept.push(arrival);
    return arrival;
  }
}
