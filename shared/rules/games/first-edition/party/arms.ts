import { wornOf } from '../../../../engine/items/carrying';
import type { Character } from '../../../../model/campaign/creature';

/** The weapons of each class that cannot use them all. */
const WEAPONS: Readonly<Record<string, RegExp>> = {
  cleric: /club|flail|hammer|mace|staff/,
  druid: /club|dagger|dart|hammer|scimitar|sling|spear|staff/,
  'magic-user': /dagger|dart|staff/,
  illusionist: /dagger|dart|staff/,
  thief: /club|dagger|dart|sling|scimitar|^(?!.*(?:bastard|two-handed)).*sword/,
  monk: /stick|club|crossbow|dagger|hand axe|javelin|pole ?arm|halberd|spear|staff/,
};

export function isUnarmed(weapon: string): boolean {
  return /^(?:fists?|kick|open hand|weapon|torch)\b/i.test(weapon);
}

export function classAllows(classId: string, weapon: string): boolean {
  return isUnarmed(weapon) || (WEAPONS[classId]?.test(weapon.toLowerCase()) ?? true);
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
