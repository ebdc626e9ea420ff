import { hasTag, wornOf } from '../../../../engine/items/carrying';
import type { Character } from '../../../../model/campaign/creature';

const LEATHER_AND_SHIELD = 7;
const SHIELD_ALONE = 9;

/** A character who was given an armour class and no gear is taken to wear what that number suggests. */
export function armorWorn(character: Character): 'metal' | 'leather' | null {
  const { stats } = character;
  const suit = wornOf(character, 'armor');
  if (suit) return hasTag(suit, 'metal') ? 'metal' : suit.protection ? 'leather' : null;
  if (stats.armorClass === undefined || stats.armorClass >= SHIELD_ALONE) return null;
  return stats.armorClass >= LEATHER_AND_SHIELD ? 'leather' : 'metal';
}
