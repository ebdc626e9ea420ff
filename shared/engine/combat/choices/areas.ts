import type { Area } from '../../../model/content/effect';
import { ARMS_LENGTH } from '../../../model/content/monster';
import type { Combatant } from '../../../rules/api/context';
import type { Ground } from '../closing';
import { isStanding } from '../lineup';
import { shoots } from '../targets';

function areHandToHand({ rules, fight, battlefield }: Ground, friend: Combatant, enemy: Combatant): boolean {
  if (battlefield.isScreened(friend) || battlefield.isScreened(enemy)) return false;
  if ((battlefield.feetBetween(friend.creature, enemy.creature) ?? 0) > ARMS_LENGTH) return false;
  // In the first round, the sides have not met until the enemy has had its turn.
  if (fight.round === 1 && !enemy.seat.acted) return false;
  const strikes = (one: Combatant, other: Combatant): boolean =>
    one.seat.targetId === other.creature.id && !shoots(one.creature, rules);
  return strikes(enemy, friend) || strikes(friend, enemy);
}

/**
 * The user's allies who are in melee with any of these enemies, and so inside an area that covers them. That includes
 * the caster, for a spell that bursts around its target.
 */
export function friendsInTheWay(
  context: Ground,
  user: Combatant,
  enemies: readonly Combatant[],
  { shape }: Area,
  isSpell: boolean,
): Combatant[] {
  const catchesUser = isSpell && (shape === 'circle' || shape === 'square');
  return context.combatants.filter(
    (friend) =>
      friend.seat.side === user.seat.side &&
      (catchesUser || friend !== user) &&
      isStanding(friend) &&
      enemies.some((enemy) => areHandToHand(context, friend, enemy)),
  );
}
