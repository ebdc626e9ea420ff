import { statedDice } from '../../dice/stated';
import { withBonus } from '../../engine/items/arms';
import type { Attack } from '../../model/content/monster';
import type { House } from '../api/game';
import type { ArmorPiece } from './armor-words';

/** The pieces that can be typed on a sheet, as an edited table has them. */
export function piecesUnder<Piece extends ArmorPiece & { readonly protection: number }>(
  house: House,
  pieces: readonly Piece[],
): Piece[] {
  return pieces.map((piece) => ({
    ...piece,
    protection: house.thing({ name: piece.name, protection: piece.protection }).protection ?? piece.protection,
  }));
}

/** An attack with a listed weapon's dice, as an edited table has them. Any bonus is kept, and other dice stand. */
export function withListedDice(house: House, attack: Attack, listed: Attack | undefined): Attack {
  if (listed?.damage === undefined || attack.damage === undefined) return attack;
  const { damage = listed.damage } = house.thing({ name: listed.name, damage: listed.damage });
  if (damage === listed.damage) return attack;
  const bonus = statedDice(attack.damage).constant - statedDice(listed.damage).constant;
  return withBonus(listed.damage, bonus) === withBonus(attack.damage, 0)
    ? { ...attack, damage: withBonus(damage, bonus) }
    : attack;
}
