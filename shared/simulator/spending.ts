import { isCostly } from '../engine/combat/choices/power-estimate';
import type { PowerChoice } from '../engine/combat/choices/powers';
import type { PowerPolicy } from '../engine/combat/choices/turn';
import { isStanding } from '../engine/combat/lineup';
import { avertEyes } from '../engine/effects/gazes';
import { type Creature, isFoe } from '../model/campaign/creature';
import type { Tactics } from '../model/campaign/tactics';
import type { Usable } from '../rules/api/combat';
import type { Combatant, FightContext } from '../rules/api/context';
import type { PowerEstimate } from '../rules/api/derived';

/** What the party may use under its tactics, and what it has used in one fight. */
export class Spending implements PowerPolicy {
  spellsCast = 0;
  itemsUsed = 0;
  /** Each cleric who has tried turning, with the undead that were then seen to run. */
  private readonly turnings = new Map<Combatant, readonly Combatant[]>();

  constructor(private readonly tactics: Tactics) {}

  reset(): void {
    this.spellsCast = this.itemsUsed = 0;
    if (this.turnings.size > 0) this.turnings.clear();
  }

  affords(user: Creature, usable: Usable): boolean {
    return this.tactics.magic === 'spend' || !isCostly(user, usable);
  }

  count(user: Creature, usable: Usable): void {
    if (!isCostly(user, usable)) return;
    if (usable.verb === 'casts') this.spellsCast++;
    else this.itemsUsed++;
  }

  /** A cleric turns once, and again only when those that it drove off have come back. */
  allows(user: Combatant, { usable, use }: PowerEstimate): boolean {
    if (use !== 'turn') return this.affords(user.creature, usable);
    const driven = this.turnings.get(user);
    return driven === undefined || driven.some((undead) => isStanding(undead));
  }

  noteUse(context: FightContext, user: Combatant, { estimate, targets }: PowerChoice): void {
    this.count(user.creature, estimate.usable);
    if (estimate.use === 'attack')
      avertEyes(
        context,
        estimate.usable.power,
        targets.filter((each) => !isFoe(each)),
      );
    if (estimate.use === 'turn')
      this.turnings.set(
        user,
        context.combatants.filter(({ seat, creature }) => seat.leftBy !== undefined && targets.includes(creature)),
      );
  }
}
