import type { Creature } from '../campaign/creature';
import { followConditions } from '../combat/absence';
import { spendAction } from '../combat/actions';
import type { Stage } from '../rules/ruleset';
import { distract } from './harm';
import { windUp, windUpOf } from './wind-up';
import type { Usable } from './usables';
import { usePower, withOption } from './use';

/** Spends the action and the slot or charge, and does the deed. */
export function actWith(
  stage: Stage,
  user: Creature,
  { power, level, spend, perform, free }: Usable,
  targets: readonly Creature[],
  chosen?: string,
): void {
  const option = (targets.length === 1 ? power.optionIfAlone : undefined) ?? chosen;
  const seat = stage.fight?.seats[user.id];
  if (seat && !free) spendAction(stage.rules, { seat, creature: user });
  if (!free) distract(stage, user, 'another action', power.sustainedBy);
  spend?.(stage);
  const rounds = windUpOf(user, power);
  if (perform) perform(stage, targets);
  else if (rounds) windUp(stage, user, withOption(power, option), rounds, targets);
  else usePower(stage, user, withOption(power, option), targets, level);
  for (const target of targets) followConditions(stage, target);
}
