import { perRecord } from '../../base/memo';
import { formatDice, plus } from '../../dice/expression';
import { statedDice } from '../../dice/stated';
import type { Character, Stats } from '../../model/campaign/creature';
import { ANY_WEAPON, FISTS, type Item, type ItemTemplate } from '../../model/content/item';
import type { ItemEntry } from '../../model/content/item-entry';
import { ARMS_LENGTH, type Attack } from '../../model/content/monster';
import { isOwnSort, plainEntryOf } from '../../packs/item-entries';
import type { ItemRules } from '../../rules/api/items';
import { hasTag, inHand, isRanged } from './carrying';
import { hitsOfWeapon } from './hit-charges';
import { hitsOfMind } from './minds';

export function withBonus(dice: string, bonus: number): string {
  return formatDice(plus(statedDice(dice), bonus));
}

/** The selected ammunition, or else the plainest, so that magic, silver and cold iron are never spent without being chosen. */
export function ammunitionFor({ gear }: Character, { fires }: Pick<Item, 'fires'>): Item | undefined {
  const fitting = gear.filter(
    (item) => item.kind === 'ammunition' && (item.base === fires || hasTag(item, fires ?? '')) && item.count > 0,
  );
  const isPlain = (item: Item): boolean =>
    !hasTag(item, 'magic') && !hasTag(item, 'silver') && !hasTag(item, 'cold iron');
  return fitting.find(({ worn }) => worn) ?? fitting.find(isPlain) ?? fitting[0];
}

/** How far a weapon strikes or shoots. A single range is not from any game's text, and is marked as a guess. */
function reachOf(
  ranged: boolean,
  entry: ItemEntry | undefined,
  own: Pick<Item, 'ranges' | 'reachFeet'> = {},
): Pick<Attack, 'ranges' | 'reachFeet' | 'guessed'> {
  if (!ranged) return { reachFeet: own.reachFeet ?? entry?.reachFeet ?? ARMS_LENGTH };
  const ranges = own.ranges ?? entry?.ranges ?? [];
  return { ranges, ...(!own.ranges && ranges.length === 1 && { guessed: ['ranges'] }) };
}

/** An attack with a listed weapon, as it comes from the store. */
export function attackWith(entry: ItemEntry): Attack {
  const { name, damage, tags = [] } = entry;
  const ranged = isRanged(entry);
  const base = isOwnSort(entry) ? entry.id : String(entry.base);
  return { name, base, ...(damage && { damage }), ...(ranged && { ranged }), tags, ...reachOf(ranged, entry) };
}

/** The weapons that a creature can take up without having them among its gear. */
export const listedWeapons = perRecord((items: readonly ItemEntry[]): readonly Attack[] =>
  items
    .flatMap(({ id }) => plainEntryOf(items, id) ?? [])
    .filter(({ kind, damage }) => kind === 'weapon' || damage !== undefined)
    .filter(({ bonus, variants, face, tags }) => !(bonus ?? variants ?? face) && !hasTag({ tags }, 'magic'))
    .map(attackWith),
);

/** An attack with a carried weapon, and any ammunition for it. `dice` are its damage before enchantment. */
export function attackWithItem(items: readonly ItemEntry[], owner: Character, weapon: Item, dice: string): Attack {
  const shot = weapon.fires === undefined ? undefined : ammunitionFor(owner, weapon);
  const bonus = (weapon.bonus ?? 0) - (weapon.guard ?? 0) + (shot?.bonus ?? 0);
  const tags = [...(weapon.tags ?? []), ...(shot?.tags ?? []), ...(weapon.grip === 'thrown' ? ['thrown'] : [])];
  if (weapon.bonus ?? shot?.bonus) tags.push('magic');
  const plus = Math.max(weapon.bonus ?? 0, shot?.bonus ?? 0);
  if (plus > 1) tags.push(`+${plus}`);
  const onHit = [...hitsOfWeapon(weapon), ...hitsOfMind(weapon), ...(shot?.onHit ?? [])];
  return {
    ...inHand(weapon),
    damage: owner.stats.damage ?? withBonus(dice, bonus),
    tags: [...new Set(tags)],
    ...reachOf(isRanged(weapon), plainEntryOf(items, weapon.base), weapon),
    ...(bonus === 0 ? {} : { toHit: bonus }),
    ...(onHit.length === 0 ? {} : { onHit }),
    ...(weapon.quality ? { quality: weapon.quality } : {}),
  };
}

/** An attack with fists, or with a weapon that is only named on the sheet. Its dice are those of its entry, if any. */
export function attackWithNamed(items: readonly ItemEntry[], weapon: Character['weapon']): Attack {
  const entry = plainEntryOf(items, weapon.base);
  const usual = weapon.base === FISTS ? ['blunt'] : weapon.base === ANY_WEAPON ? [ANY_WEAPON] : (entry?.tags ?? []);
  return {
    ...weapon,
    base: entry?.id ?? weapon.base,
    damage: entry?.damage,
    tags: [...new Set([...usual, ...(weapon.tags ?? [])])],
    ...reachOf(weapon.ranged, entry),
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

/** The numbers typed on the sheet that override what this item would give. */
export function overriddenStats({ stats }: Character, { kind }: Item, { statsFrom }: ItemRules): (keyof Stats)[] {
  return (statsFrom[kind] ?? []).filter((stat) => stats[stat] !== undefined);
}
