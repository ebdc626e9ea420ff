import type { Combatant } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';

/** Uses up the round's action, or the first of two. */
export function spendAction(rules: Ruleset, { seat, creature }: Combatant): void {
  if (seat.actedOnce !== true && rules.derived.status(creature).traitKeys.has('twoActions')) seat.actedOnce = true;
  else seat.acted = true;
}
