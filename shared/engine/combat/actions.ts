import type { Combatant } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { hasTrait } from '../effects/traits';
import { recalled } from './recall';

export const actsTwice = recalled((creature, rules: Ruleset) => hasTrait(rules.traitsOf(creature), 'twoActions'));

/** Uses up the round's action, or the first of two. */
export function spendAction(rules: Ruleset, { seat, creature }: Combatant): void {
  if (seat.actedOnce !== true && actsTwice(creature, rules)) seat.actedOnce = true;
  else seat.acted = true;
}
