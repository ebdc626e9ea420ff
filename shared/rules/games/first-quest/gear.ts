import type { Stats } from '../../../model/campaign/creature';
import type { House } from '../../api/game';
import { readArmorClass } from '../../kit/armor-class';
import type { ArmorPiece } from '../../kit/armor-words';
import { piecesUnder } from '../../kit/gear-tables';
import { weaponsAmong } from '../../kit/routines';
import { ware, WARES } from './items/wares';

export const UNARMORED = 10;

export const WEAPONS = weaponsAmong(WARES);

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
export function readArmor(house: House, text: string): Stats {
  return readArmorClass(text, piecesUnder(house, ARMOR), UNARMORED);
}
