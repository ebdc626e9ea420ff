import { wornOf } from '../../../../engine/items/carrying';
import type { Character } from '../../../../model/campaign/creature';
import type { Attack } from '../../../../model/content/monster';
import { plainEntryOf } from '../../../../packs/item-entries';
import type { House } from '../../../api/game';
import { type Weapon, weaponOf } from '../items/weapons';

/** The listed weapon that makes an attack, with the numbers of the referee's tables. */
export function weaponUnder(house: House, attack: Pick<Attack, 'name' | 'tags' | 'ranged'>): Weapon | undefined {
  const weapon = weaponOf(attack);
  const entry =
    house.content.items === house.printedItems ? undefined : plainEntryOf(house.content.items, weapon?.name);
  if (!weapon || !entry?.damage) return weapon;
  const { speed, shots = 1, ranges: [stepFeet = 10] = [] } = entry;
  const damage = (attack.ranged ? entry.thrownDamage : undefined) ?? entry.damage;
  const missile = weapon.missile && { ...weapon.missile, shots, stepFeet };
  return { ...weapon, damage, large: entry.largeDamage ?? damage, speed, missile };
}

/** The most that its suit and shield let it move in a round. */
export function topSpeedOf({ content }: House, character: Character): number {
  const worn = [wornOf(character, 'armor'), wornOf(character, 'shield')];
  return Math.min(...worn.map((piece) => plainEntryOf(content.items, piece?.base)?.pace ?? Infinity));
}
