import type { Dice } from '../../../../dice/source';
import { magic, oneOf, spellScroll } from '../../../../engine/items/magic';
import { enchanted } from '../../../../engine/items/naming';
import type { ItemTemplate } from '../../../../model/content/item';
import type { Loot } from '../../../api/items';
import { BONUSES } from '../../first-quest/items/arms';
import { type Draw, rollGem, rollTreasure as rollByType } from '../../first-quest/items/treasure';
import { spells } from '../spells';
import { WARES } from './wares';

const filledIn = true;

export const HEALING = magic('potion of healing', 'potion', {
  kind: 'potion',
  filledIn,
  notes: 'Restores 1d8 hit points.',
  powers: [{ name: 'Potion of healing', purpose: 'heal', targets: 'one', effects: [{ heal: '1d8' }] }],
});

function arms(kinds: readonly ItemTemplate['kind'][], dice: Dice): ItemTemplate {
  const plain = oneOf(
    WARES.filter(({ kind }) => kinds.includes(kind)),
    dice,
  );
  return { face: `fine ${plain.name}`, ...enchanted(plain, oneOf(BONUSES, dice)), filledIn };
}

function draw(what: Draw, dice: Dice): ItemTemplate {
  const potion = (): ItemTemplate => HEALING.make(dice);
  const scroll = (): ItemTemplate => spellScroll(spells, oneOf(['magic-user', 'cleric'], dice), 1, dice);
  const armor = (): ItemTemplate => arms(['armor', 'shield'], dice);
  const weapon = (): ItemTemplate => arms(['weapon'], dice);
  const choices = {
    gem: [(): ItemTemplate => rollGem(dice)],
    potion: [potion],
    any: [potion, scroll, armor, weapon],
    'no weapons': [potion, scroll, armor],
    'armour or weapon': [armor, weapon],
  };
  return oneOf(choices[what], dice)();
}

/**
 * The game has no treasure tables, so it borrows those that its monsters name. Silver is its standard coin, and
 * takes the place of their gold.
 */
export function rollTreasure(type: string, dice: Dice): Loot {
  const { coins, things, why } = rollByType(type, dice, (what) => draw(what, dice));
  const { gold = 0, silver = 0, copper = 0 } = coins;
  const total = Math.round(gold + silver / 10 + copper / 100);
  return { coins: { silver: total }, things, why: total > 0 ? `${why}; as silver, ${total}` : why, filledIn };
}
