import type { Creature } from '../../model/campaign/creature';
import type { Usable } from '../../rules/api/combat';
import type { RulesContext } from '../../rules/api/context';
import { updatePresence } from '../combat/absence';
import { spendAction } from '../combat/actions';
import { breakConcentration } from './harm';
import { usePower, withOption } from './use';
import { windUp } from './wind-up';

/** Spends the action and the slot or charge, and uses the power. */
export function actWith(
  context: RulesContext,
  user: Creature,
  { power, level, spend, perform, free }: Usable,
  targets: readonly Creature[],
  chosen?: string,
): void {
  const option = (targets.length === 1 ? power.optionIfAlone : undefined) ?? chosen;
  const seat = context.fight?.seats[user.id];
  if (seat && !free) spendAction(context.rules, { seat, creature: user });
  if (!free) breakConcentration(context, user, 'another action', power.sustainedBy);
  spend?.(context);
  const rounds = power.windUp;
  if (perform) perform(context, targets);
  else if (rounds) windUp(context, user, withOption(power, option), rounds, targets);
  else usePower(context, user, withOption(power, option), targets, level);
  for (const target of targets) updatePresence(context, target);
}
