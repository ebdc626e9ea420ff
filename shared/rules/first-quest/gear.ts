import type { Stats } from '../../campaign/creature';
import type { Attack } from '../../packs/monster';
import { type ArmorPiece, readArmorPieces } from '../core/armor-words';
import { ware, WARES } from './items/wares';

export const UNARMORED = 10;

export const WEAPONS: readonly Attack[] = WARES.filter(({ kind }) => kind === 'weapon').map(
  ({ name, damage, fires }) => ({
    name,
    damage,
    ...(fires ? { ranged: true } : {}),
  }),
);

function piece(name: string, pattern: RegExp): ArmorPiece & { readonly protection: number; readonly gold: number } {
  const { kind, protection = 0, value = 0 } = ware(name);
  return { name, pattern, protection, gold: value, shield: kind === 'shield' };
}

export const ARMOR = [
  piece('robes', /robes?|none|no|unarmou?red/),
  piece('leather', /leather/),
  piece('plate mail', /plate ?(?:mail)?/),
  piece('chain mail', /chain ?(?:mail)?|mail/),
  piece('shield', /shield/),
];

/** An armour class, or what is worn. A number wins over the words beside it. */
export function readArmor(text: string): Stats {
  const [stated = '', number] = /^(?:ac|armou?r(?: class)?)? ?(-?\d+)\b/i.exec(text) ?? [];
  const worn = readArmorPieces(text.slice(stated.length), ARMOR);
  const protection = worn.reduce((sum, { piece, magic }) => sum + piece.protection + magic, 0);
  return { armorClass: stated ? Number(number) : UNARMORED - protection };
}
