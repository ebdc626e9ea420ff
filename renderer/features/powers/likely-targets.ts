import { purposeOf } from '@shared/engine/combat/choices/purpose';
import { activeFight, isDead } from '@shared/engine/combat/lineup';
import { sharesTag } from '@shared/engine/effects/traits';
import { areAllies } from '@shared/engine/effects/use';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Creature } from '@shared/model/campaign/creature';
import type { Effect } from '@shared/model/content/effect';
import type { Id } from '@shared/model/fields';
import type { Usable } from '@shared/rules/api/combat';
import type { Ruleset } from '@shared/rules/api/ruleset';

function isHarmful({
  on,
  damage,
  save,
  kills,
  attackRoll,
  belowHitDice,
  changesSide,
  drainsLevels,
  tags,
}: Effect): boolean {
  return (
    on === 'enemies' ||
    (on === undefined && [damage, save, kills, attackRoll, belowHitDice, changesSide, drainsLevels, tags].some(Boolean))
  );
}

/** Goes by a power's purpose. Where that does not settle it, a save or an attack roll shows that it is unwelcome. */
export function isForEnemies(rules: Ruleset, user: Creature, usable: Usable): boolean {
  const { power, hostile } = usable;
  if (hostile !== undefined) return hostile;
  if (power.wall ?? power.lingers) return true;
  if (power.purpose === 'heal' || power.purpose === 'protect') return false;
  if (purposeOf(rules, user, usable).purpose === 'attack') return true;
  return power.hitDicePool !== undefined || power.effects.some(isHarmful);
}

export const isForBothSides = ({ power }: Usable): boolean =>
  (['allies', 'enemies'] as const).every((side) => power.effects.some(({ on }) => on === side));

export const isForTheDead = ({ power }: Usable): boolean =>
  power.effects.some(({ becomes, raises }) => becomes ?? raises);

/** Whom a power is most likely meant for, among those present. */
export function likelyTargets(
  campaign: Campaign,
  rules: Ruleset,
  user: Creature,
  usable: Usable,
  present: readonly Creature[],
): Id[] {
  const { power, hostile } = usable;
  const fight = activeFight(campaign);
  const living = present.filter((creature) => !isDead(rules, creature) && !fight?.seats[creature.id]?.left);
  const allies = living.filter((creature) => areAllies({ fight }, user, creature));
  const enemies = living.filter((creature) => !allies.includes(creature));
  const harmful = isForEnemies(rules, user, usable);
  const restoresLife = power.effects.some(({ raises }) => raises);
  if (isForTheDead(usable) && present.some((creature) => isDead(rules, creature)))
    return present
      .filter((creature) => isDead(rules, creature))
      .toSorted((a, b) =>
        restoresLife ? Number(areAllies({ fight }, user, b)) - Number(areAllies({ fight }, user, a)) : 0,
      )
      .slice(0, power.targets === 'one' ? 1 : undefined)
      .map(({ id }) => id);
  // A fallen creature's power with no effects asks an ally for help.
  if (user.hp <= 0 && power.effects.length === 0 && !hostile) {
    const able = allies.filter(({ hp }) => hp > 0);
    const helper = able.find(({ id }) => !fight?.seats[id]?.acted) ?? able[0];
    return helper ? [helper.id] : [];
  }
  if (power.targets === 'many')
    return (isForBothSides(usable) ? living : harmful ? enemies : allies).map(({ id }) => id);
  // A power that raises the dead is turned only on an enemy that it can harm.
  const isOpenToIt = (enemy: Creature): boolean =>
    !restoresLife ||
    power.effects.some(({ raises, onlyIf }) => !raises && sharesTag(onlyIf, rules.derived.profile(enemy).tags));
  const foe = [...enemies.filter(({ id }) => id === fight?.seats[user.id]?.targetId), ...enemies].find(isOpenToIt);
  if (harmful) return foe ? [foe.id] : [];
  const [worstHurt = user] = allies.toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp);
  return [power.effects.some(({ heal, healsAllBut }) => heal ?? healsAllBut) ? worstHurt.id : user.id];
}
