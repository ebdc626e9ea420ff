import { attackWith } from '../../engine/items/arms';
import type { ItemEntry } from '../../model/content/item-entry';
import type { Monster } from '../../model/content/monster';
import { plainEntryOf } from '../../packs/item-entries';
import type { ClassRule } from '../api/classes';
import type { House } from '../api/game';

/** The first suit and shield that a class starts with or shops for. A wealthy character has plate mail in place of chain mail. */
export function npcArmor({ content: { items } }: House, rule: ClassRule, isWealthy: boolean): ItemEntry[] {
  const owned = [...rule.kit, ...(rule.shopping ?? [])].flatMap((id) => plainEntryOf(items, id) ?? []);
  return ['armor', 'shield']
    .flatMap((wanted) => owned.find(({ kind }) => kind === wanted) ?? [])
    .map((entry) => (isWealthy && entry.id === 'chain mail' ? (plainEntryOf(items, 'plate mail') ?? entry) : entry));
}

/** The armour class and attack of somebody who wears this armour, and wields the first weapon of a class. */
export function npcArms(
  { content: { items } }: House,
  { weapons }: ClassRule,
  armor: readonly ItemEntry[],
  unarmored: number,
): Pick<Monster, 'armorClass' | 'routines'> {
  const weapon = plainEntryOf(items, weapons[0]);
  return {
    armorClass: {
      descending: armor.reduce((left, { protection = 0 }) => left - protection, unarmored),
      note: armor.map(({ name }) => name).join(' and ') || undefined,
    },
    routines: weapon ? [[attackWith(weapon)]] : [],
  };
}
