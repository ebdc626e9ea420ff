import type { ItemEntry } from '../../../../model/content/item-entry';
import type { Attack } from '../../../../model/content/monster';
import { plainEntryOf } from '../../../../packs/item-entries';
import type { House } from '../../../api/game';

/** The condition that enchants a club, and the tag of its blows. */
export const SHILLELAGH = 'shillelagh';
export const SHILLELAGH_DICE = { damage: '2d4', largeDamage: '1d4+1' };

/** The listed weapon that makes an attack. */
export function weaponOf({ content }: House, { base, tags }: Pick<Attack, 'base' | 'tags'>): ItemEntry | undefined {
  const entry = plainEntryOf(content.items, base);
  if (entry?.damage === undefined) return undefined;
  return tags?.includes(SHILLELAGH) ? { ...entry, ...SHILLELAGH_DICE } : entry;
}
