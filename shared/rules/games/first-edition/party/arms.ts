import { wornOf } from '../../../../engine/items/carrying';
import { isAmong, mayUse } from '../../../../engine/party/allowed-gear';
import type { Character } from '../../../../model/campaign/creature';
import type { ClassRule, Gear } from '../../../api/classes';
import { weaponOf } from '../items/weapons';

export function isUnarmed(weapon: string): boolean {
  return /^(?:fists?|kick|open hand|weapon|torch)\b/i.test(weapon);
}

/** Whether a weapon has one of these ids or tags. */
export function isWeaponAmong(words: readonly string[], weapon: string): boolean {
  return isAmong(words, gearOf(weapon) ?? {});
}

function gearOf(weapon: string): Gear | undefined {
  const listed = weaponOf({ name: weapon.toLowerCase() });
  return listed && { kind: 'weapon', base: listed.name, tags: listed.tags.split(' ') };
}

/** A weapon that the game does not list is left to the referee. */
export function classAllows(rule: ClassRule, weapon: string): boolean {
  const gear = isUnarmed(weapon) ? undefined : gearOf(weapon);
  return !gear || mayUse(rule, gear);
}

/** The plain name of what it wields. */
export function wieldedBy(character: Character): string {
  const held = wornOf(character, 'weapon');
  return (held?.base ?? held?.name ?? character.weapon.name).toLowerCase();
}

/** The plain name of the armour that it wears. A typed armour class may be all Dexterity and magic, so it counts as none. */
export function armorOf(character: Character): string | null {
  const suit = wornOf(character, 'armor');
  if (!suit) return null;
  return (/elfin|elven/i.test(suit.name) ? 'elfin chain' : (suit.base ?? suit.name)).toLowerCase();
}
