import type { Character } from '../../../campaign/creature';

const LEATHER_AND_SHIELD = 7;
const SHIELD_ALONE = 9;

/** A character who was given an armour class and no gear is taken to wear what that number suggests. */
export function armorWorn({ gear, stats }: Character): 'metal' | 'leather' | null {
  const worn = gear.flatMap(({ name, worn }) => (worn ? [name] : [])).join();
  if (/mail|plate/i.test(worn)) return 'metal';
  if (/leather/i.test(worn)) return 'leather';
  if (stats.armorClass === undefined || stats.armorClass >= SHIELD_ALONE) return null;
  return stats.armorClass >= LEATHER_AND_SHIELD ? 'leather' : 'metal';
}
