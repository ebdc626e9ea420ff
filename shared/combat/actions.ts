import { hasTrait } from '../effects/traits';
import type { Combatant, Ruleset } from '../rules/ruleset';
import { recalled } from './recall';

export const actsTwice = recalled((creature, rules: Ruleset) => hasTrait(rules.traitsOf(creature), 'twoActions'));

/** Uses up the round's action, or the first of two. */
export function spendAction(rules: Ruleset, { seat, creature }: Combatant): void {
  if (seat.actedOnce !== true && actsTwice(creature, rules)) seat.actedOnce = true;
  else seat.acted = true;
}
