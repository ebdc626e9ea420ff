import { create } from 'zustand';
import { whyUnreached } from '@shared/engine/effects/reach';
import { levelOf, withOption } from '@shared/engine/effects/use';
import { type Aim, firstAim } from '@shared/engine/map/tactics/first-aim';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Creature } from '@shared/model/campaign/creature';
import type { Id } from '@shared/model/fields';
import type { Usable } from '@shared/rules/api/combat';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { groundNow } from '../ground';
import { useToolbox } from '../map';
import { isForBothSides, isForEnemies, isForTheDead, likelyTargets } from './likely-targets';

/** A spell that waits for its template to be placed. */
export const useAiming = create<{
  aim: { id: Id; key: string; name: string; option?: string; twice?: Id[]; stays?: boolean } | null;
}>(() => ({
  aim: null,
}));

/** Why a power would not reach a creature from where its user stands. */
export function objectionToTarget(
  campaign: Campaign,
  user: Creature,
  { power, level = levelOf(user) }: Usable,
  option: string | undefined,
  target: Creature,
): string | null {
  const ground = groundNow(campaign);
  return ground && whyUnreached(ground, user, withOption(power, option), power.level ?? level, target);
}

/** Whom a power is most likely meant for, as a start, and where its area then lies. */
export function likelyAim(
  campaign: Campaign,
  rules: Ruleset,
  user: Creature,
  usable: Usable,
  option: string | undefined,
  present: readonly Creature[],
): Aim {
  const isForMany = usable.power.targets === 'many';
  const isAnAttack = isForEnemies(rules, user, usable) && !isForBothSides(usable) && !isForTheDead(usable);
  const aim = isForMany && isAnAttack ? firstAim(rules, campaign, user.id, usable, option) : null;
  if (aim) return aim;
  const reached = present.filter((each) => objectionToTarget(campaign, user, usable, option, each) === null);
  const targetIds = likelyTargets(campaign, rules, user, usable, isForMany || isAnAttack ? reached : present);
  return { targetIds: targetIds.length > 0 ? targetIds : likelyTargets(campaign, rules, user, usable, present) };
}

// A template that rebounds says whom it crosses twice.
useToolbox.subscribe(({ crossedTwice }, before) => {
  const { aim } = useAiming.getState();
  if (aim?.twice && crossedTwice !== before.crossedTwice)
    useAiming.setState({ aim: { ...aim, twice: [...crossedTwice] } });
});
