import { statedDice } from '../../dice/stated';
import { withBonus } from '../../engine/items/arms';
import { numberIn } from '../../engine/tables/table';
import { amountsIn } from '../../engine/tables/table-edits';
import type { ItemTemplate } from '../../model/content/item';
import type { Attack } from '../../model/content/monster';
import type { House } from '../api/game';
import type { RuleTable } from '../api/table';
import type { ArmorPiece } from './armor-words';

type Figures = Pick<ItemTemplate, 'damage' | 'thrownDamage' | 'protection' | 'value'>;

/** Makes a table one of gear, whose rows are these things. `read` gives the figures in the edited cells of one row. */
export function listing(
  things: readonly ItemTemplate[],
  read: (cell: (column: number) => string | undefined, listed: ItemTemplate) => Figures,
): Pick<RuleTable, 'amend' | 'byName'> {
  return {
    byName: true,
    amend(thing, edits) {
      const listed = things.find(({ name }) => name === thing.name) ?? things.find(({ name }) => name === thing.base);
      if (!listed) return thing;
      const { value, ...figures } = read((column) => edits(things.indexOf(listed), column), listed);
      const amended: ItemTemplate = { ...thing };
      // A figure that is not the listed one was typed, or is the thing's own magic, and stands.
      for (const key of ['damage', 'thrownDamage', 'protection'] as const)
        if (figures[key] !== undefined && listed[key] !== undefined && thing[key] === listed[key])
          Object.assign(amended, { [key]: figures[key] });
      if (value !== undefined && thing.value !== undefined)
        amended.value = Math.max(0, value) * (listed.value ? thing.value / listed.value : 1);
      return amended;
    },
  };
}

export function weaponFigures(damage: string | undefined, gold = ''): Figures {
  const [dice] = amountsIn(damage);
  return { damage: dice, thrownDamage: dice, value: numberIn(gold) };
}

/** From a descending armour class. A shield's cell is what it takes off that. */
export function armorFigures({ kind }: ItemTemplate, unarmored: number, armorClass = '', gold = ''): Figures {
  const stated = numberIn(armorClass);
  const protection =
    stated === undefined ? stated : Math.trunc(kind === 'shield' ? Math.abs(stated) : unarmored - stated);
  return { protection, value: numberIn(gold) };
}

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
