import type { Stats } from '../../campaign/creature';
import type { Attack } from '../../packs/monster';
import { type ArmorPiece, readArmorPieces } from '../core/armor-words';
import { UNARMORED } from './numbers';

export const WEAPONS: readonly Attack[] = [
  { name: 'battle axe', damage: '1d8' },
  { name: 'bow', damage: '1d8', ranged: true },
  { name: 'club', damage: '1d6' },
  { name: 'dagger', damage: '1d4' },
  { name: 'hand axe', damage: '1d6' },
  { name: 'long sword', damage: '1d8' },
  { name: 'mace', damage: '1d6+1' },
  { name: 'quarterstaff', damage: '1d6' },
  { name: 'short sword', damage: '1d6' },
  { name: 'spear', damage: '1d6' },
  { name: 'two-handed sword', damage: '1d10' },
];

export const ARMOR: readonly (ArmorPiece & { readonly protection: number; readonly gold: number })[] = [
  { name: 'robes', pattern: /robes?|none|no|unarmou?red/, protection: 0, gold: 1 },
  { name: 'leather', pattern: /leather/, protection: 2, gold: 5 },
  { name: 'plate mail', pattern: /plate ?(?:mail)?/, protection: 7, gold: 600 },
  { name: 'chain mail', pattern: /chain ?(?:mail)?|mail/, protection: 5, gold: 75 },
  { name: 'shield', pattern: /shield/, protection: 1, gold: 7, shield: true },
];

/** An armour class, or what is worn. A number wins over the words beside it. */
export function readArmor(text: string): Stats {
  const [stated = '', number] = /^(?:ac|armou?r(?: class)?)? ?(-?\d+)\b/i.exec(text) ?? [];
  const worn = readArmorPieces(text.slice(stated.length), ARMOR);
  const protection = worn.reduce((sum, { piece, magic }) => sum + piece.protection + magic, 0);
  return { armorClass: stated ? Number(number) : UNARMORED - protection };
}
