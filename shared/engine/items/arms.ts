import { formatDice, plus } from '../../dice/expression';
import { statedDice } from '../../dice/stated';
import type { Character, Stats } from '../../model/campaign/creature';
import type { Item, ItemTemplate } from '../../model/content/item';
import type { Attack } from '../../model/content/monster';
import type { ItemRules } from '../../rules/api/items';
import { hasTag, isRanged, shownName, wornOf } from './carrying';

export function withBonus(dice: string, bonus: number): string {
  return formatDice(plus(statedDice(dice), bonus));
}

/** What is nocked, or else the plainest, so that magic and silver are never spent unasked. */
export function ammunitionFor({ gear }: Character, { fires }: Pick<Item, 'fires'>): Item | undefined {
  const fitting = gear.filter(({ kind, base, count }) => kind === 'ammunition' && base === fires && count > 0);
  const isPlain = (item: Item): boolean => !hasTag(item, 'magic') && !hasTag(item, 'silver');
  return fitting.find(({ worn }) => worn) ?? fitting.find(isPlain) ?? fitting[0];
}

/** The attack of the weapon in hand, or null if the gear holds none. `diceOf` gives its damage before enchantment. */
export function wieldedAttack(character: Character, diceOf: (weapon: Item) => string): Attack | null {
  const weapon = wornOf(character, 'weapon');
  if (!weapon) return null;
  const shot = weapon.fires === undefined ? undefined : ammunitionFor(character, weapon);
  const bonus = (weapon.bonus ?? 0) - (weapon.guard ?? 0) + (shot?.bonus ?? 0);
  const tags = [...(weapon.tags ?? []), ...(shot?.tags ?? []), ...(weapon.grip === 'thrown' ? ['thrown'] : [])];
  if (weapon.bonus ?? shot?.bonus) tags.push('magic');
  const onHit = [...(weapon.onHit ?? []), ...(shot?.onHit ?? [])];
  return {
    name: shownName(weapon),
    ranged: isRanged(weapon),
    damage: character.stats.damage ?? withBonus(diceOf(weapon), bonus),
    tags: [...new Set(tags)],
    ...(bonus === 0 ? {} : { toHit: bonus }),
    ...(onHit.length === 0 ? {} : { onHit }),
    ...(weapon.quality ? { quality: weapon.quality } : {}),
  };
}

/** The other ways in which a weapon can be used. */
export function gripsOf(weapon: ItemTemplate): NonNullable<Item['grip']>[] {
  const grips = {
    thrown: weapon.thrownDamage !== undefined,
    halfsword: hasTag(weapon, 'halfsword'),
    cramped: hasTag(weapon, 'long') && !hasTag(weapon, 'set'),
  };
  return (['thrown', 'halfsword', 'cramped'] as const).filter((grip) => grips[grip]);
}

/** The typed numbers that stand in place of what a thing would give. */
export function overriding({ stats }: Character, { kind }: Item, { statsFrom }: ItemRules): (keyof Stats)[] {
  return (statsFrom[kind] ?? []).filter((stat) => stats[stat] !== undefined);
}
