import { hasTag, wornOf } from '../../../../engine/items/carrying';
import { isAmong, mayUse } from '../../../../engine/party/allowed-gear';
import type { Character } from '../../../../model/campaign/creature';
import { ANY_WEAPON, FISTS } from '../../../../model/content/item';
import { plainEntryOf } from '../../../../packs/item-entries';
import type { ClassRule, Gear } from '../../../api/classes';
import type { House } from '../../../api/game';
import { weaponOf } from '../items/weapons';

/** Whether anybody can fight with the weapon of this id, with no training. */
export function isUnarmed(weapon: string): boolean {
  return [FISTS, ANY_WEAPON, 'kick', 'torch'].includes(weapon);
}

function gearOf(house: House, weapon: string): Gear | undefined {
  const listed = weaponOf(house, { base: weapon });
  return listed && { kind: 'weapon', base: listed.id, tags: listed.tags };
}

/** Whether a weapon has one of these ids or tags. */
export function isWeaponAmong(house: House, words: readonly string[], weapon: string): boolean {
  return isAmong(words, gearOf(house, weapon) ?? {});
}

/** A weapon that the game does not list is left to the referee. */
export function classAllows(house: House, rule: ClassRule, weapon: string): boolean {
  const gear = isUnarmed(weapon) ? undefined : gearOf(house, weapon);
  return !gear || mayUse(rule, gear);
}

/** The id of the armour that it wears. A typed armour class may be all Dexterity and magic, so it counts as none. */
export function armorOf(character: Character): string | null {
  const suit = wornOf(character, 'armor');
  return suit ? (hasTag(suit, 'elfin') ? 'elfin chain' : (suit.base ?? 'armour')) : null;
}

/** For the log and for warnings. */
export function plainNameOf({ content }: House, id: string): string {
  return plainEntryOf(content.items, id)?.name ?? id;
}
