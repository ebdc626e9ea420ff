import { grouped, signed } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { withBonus } from '../../../../engine/items/arms';
import { hasTag, wornOf } from '../../../../engine/items/carrying';
import { namedScroll } from '../../../../engine/items/magic';
import { enchanted, isCalled, makeBy, readThing, silvered } from '../../../../engine/items/naming';
import { eatRations } from '../../../../engine/items/supplies';
import type { Character } from '../../../../model/campaign/creature';
import type { ItemTemplate } from '../../../../model/content/item';
import type { ItemRules, Money } from '../../../api/items';
import { ASCENDING_FROM, type Book, UNARMORED } from '../book';
import { barredGear } from '../party/classes';
import { spells } from '../spells';
import { EXPERT_MAGIC } from '../switches';
import { SUIT_AND_SHIELD } from './arms';
import { loadOf, paceOf } from './load';
import { readable } from './potions';
import { referenceOf } from './reference';
import { GEMS, MAGIC_KINDS, rollGem, rollJewel, rollMagic, treasureIn, treasureOfBand } from './treasure';
import { TREASURE_TYPES } from './treasure-types';
import { SHELVES, WARES } from './wares';
import { ELVEN_WEAR } from './wonders';

/** Change is given in the first coins that fit, so this order keeps platinum and electrum out of it. */
const MONEY: Money = {
  coins: [
    { name: 'gold', short: 'gp', worth: 1 },
    { name: 'platinum', short: 'pp', worth: 5 },
    { name: 'silver', short: 'sp', worth: 0.1 },
    { name: 'electrum', short: 'ep', worth: 0.5 },
    { name: 'copper', short: 'cp', worth: 0.01 },
  ],
  smallest: 0.01,
};

const MAGIC = [...MAGIC_KINDS.flatMap(({ table }) => [...table]), ...ELVEN_WEAR].filter(
  (entry) => entry !== SUIT_AND_SHIELD,
);

const OTHER_NAMES: readonly (readonly [RegExp, string])[] = [
  [/paralyz/i, 'paralys'],
  [/long ?sword/i, 'sword'],
  [/quarterstaff/i, 'staff'],
  [/^rations?$/i, 'standard rations'],
  [/^ring of protection$/i, 'ring of protection +1'],
  [/ vs\.? /i, ' against '],
];

function signOf(name: string): string | undefined {
  return /[+-](?=\d)/.exec(name.replace('−', '-'))?.[0];
}

function warnings(book: Book, character: Character): string[] {
  const weapon = wornOf(character, 'weapon');
  const { carried, free, most } = loadOf(book, character);
  return [
    ...(weapon && hasTag(weapon, 'two-handed') && wornOf(character, 'shield')
      ? [`The ${weapon.name} needs both hands, so the shield should come off.`]
      : []),
    ...barredGear(character),
    ...(carried > most ? [`Nobody can move under more than ${grouped(most)} coins.`] : []),
    ...(carried > free && carried <= most ? [`Under this load, moves ${paceOf(book, character)} ft a round.`] : []),
  ];
}

export function itemsIn(book: Book): ItemRules {
  const { house, ascending } = book;
  const column = house.on(EXPERT_MAGIC.id) ? 'expert' : 'basic';

  function find(typed: string, dice: Dice): ItemTemplate | undefined {
    if (isCalled('gem', typed)) return rollGem(house, dice);
    if (isCalled('jewellery', typed)) return rollJewel(dice);
    if (isCalled('random magic item', typed)) return rollMagic(column, dice)[0];
    const name = OTHER_NAMES.reduce((text, [pattern, usual]) => text.replace(pattern, usual), typed);
    const described = readThing(name, [...WARES, ...GEMS]);
    if (described) {
      const { plain, bonus, silver } = described;
      const made = silver ? silvered(plain, ['silver']) : plain;
      return bonus === null ? made : enchanted(made, bonus);
    }
    const scroll = namedScroll(spells, name);
    return scroll
      ? readable(scroll)
      : MAGIC.find((entry) => isCalled(entry.name, name) && signOf(entry.name) === signOf(name))?.make(dice);
  }

  function describe({ kind, damage, protection = 0, bonus = 0 }: ItemTemplate): string {
    const armorClass = UNARMORED - protection - bonus;
    if (kind === 'armor') return `AC ${ascending ? ASCENDING_FROM - armorClass : armorClass}`;
    if (kind === 'shield') return `${signed(protection + bonus)} to AC`;
    return kind === 'weapon' && damage ? withBonus(damage, bonus) : '';
  }

  return {
    ...MONEY,
    shelves: SHELVES,
    makesOf: ({ name }) => [name],
    resale: 0.5,
    repairCost: () => null,
    magicNames: [...MAGIC.map(({ name }) => name), 'random magic item', 'gem', 'jewellery'],
    make: makeBy(find),
    treasureTypes: Object.keys(TREASURE_TYPES),
    treasureOfBand,
    rollTreasure: treasureIn(house, column),
    describe,
    statsFrom: { weapon: ['damage'], armor: ['armorClass'], shield: ['armorClass'] },
    isBare: ({ armorClass = UNARMORED }) => armorClass === UNARMORED,
    loadOf: (character) => loadOf(book, character),
    warnings: (character) => warnings(book, character),
    reference: referenceOf(MONEY, column, describe),
    onDawn: eatRations,
  };
}
