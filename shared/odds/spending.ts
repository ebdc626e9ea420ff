import type { Creature } from '../campaign/creature';
import { type Appraisal, isCostly } from '../combat/choices/appraisal';
import type { Choice } from '../combat/choices/powers';
import type { Policy } from '../combat/choices/turn';
import { isStanding } from '../combat/lineup';
import type { Usable } from '../effects/usables';
import type { Battle, Combatant } from '../rules/ruleset';
import type { Tactics } from './tactics';

/** What the party may use under its tactics, and what it has used in one fight. */
export class Spending implements Policy {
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
  allows(user: Combatant, { usable, use }: Appraisal): boolean {
    if (use !== 'turn') return this.affords(user.creature, usable);
    const driven = this.turnings.get(user);
    return driven === undefined || driven.some((undead) => isStanding(undead));
  }

  noteUse(battle: Battle, user: Combatant, { appraisal, targets }: Choice): void {
    this.count(user.creature, appraisal.usable);
    if (appraisal.use === 'turn')
      this.turnings.set(
        user,
        battle.combatants.filter(({ seat, creature }) => seat.leftBy !== undefined && targets.includes(creature)),
      );
  }
}
