import { listedAs } from '../../../../engine/items/naming';
import type { ItemTemplate } from '../../../../model/content/item';
import type { Shelf } from '../../../api/items';

function weapon(
  name: string,
  value: number,
  damage: string,
  tags: string,
  more: Partial<ItemTemplate> = {},
): ItemTemplate {
  return { name, base: name, kind: 'weapon', value, damage, tags: tags.split(' '), ...more };
}

function suit(name: string, value: number, protection: number, tags: string[] = []): ItemTemplate {
  return { name, base: name, kind: name === 'shield' ? 'shield' : 'armor', value, protection, tags };
}

const filledIn = true;
const FLAMES = ['fire', 'normal fire'];

const OIL: ItemTemplate = {
  name: 'flask of oil',
  value: 0.06,
  filledIn,
  tags: ['single-use'],
  notes: 'Fills a lantern, or is thrown and set alight.',
  powers: [
    {
      name: 'Thrown burning oil',
      purpose: 'attack',
      summary: 'Needs a hit. Burns for 2d6, then for 1d6 in the next round.',
      targets: 'one',
      effects: [
        {
          tags: [...FLAMES, 'missile'],
          attackRoll: true,
          damage: '2d6',
          condition: { name: 'burning', rounds: '2', atEnd: '1d6' },
        },
      ],
    },
    {
      name: 'Pool of burning oil',
      purpose: 'ruling',
      summary: 'A patch 10 ft across burns for 1d6 rounds, and deals 1d3 to each creature in it.',
      area: { shape: 'circle', feet: 5 },
      targets: 'many',
      effects: [
        { tags: FLAMES, damage: '1d3' },
        { name: 'rounds that the oil burns', on: 'self', rolls: '1d6' },
      ],
    },
  ],
};

export const SHELVES: readonly Shelf[] = [
  {
    title: 'Weapons',
    things: [
      weapon('battle axe', 5, '1d8', 'metal slashing'),
      weapon('bow', 100, '1d8', 'bow piercing', { fires: 'arrow' }),
      { name: 'arrow', base: 'arrow', kind: 'ammunition', count: 24, value: 1 / 24 },
      weapon('club', 0, '1d6', 'blunt'),
      weapon('dagger', 2, '1d4', 'metal piercing', { thrownDamage: '1d4' }),
      weapon('hand axe', 1, '1d6', 'metal slashing', { thrownDamage: '1d6' }),
      weapon('long sword', 15, '1d8', 'metal slashing', { filledIn }),
      weapon('mace', 8, '1d6+1', 'metal blunt'),
      weapon('quarterstaff', 0, '1d6', 'blunt'),
      weapon('short sword', 10, '1d6', 'metal piercing', { filledIn }),
      weapon('spear', 1, '1d6', 'metal piercing', { thrownDamage: '1d6' }),
      weapon('two-handed sword', 50, '1d10', 'metal slashing two-handed', { filledIn }),
    ],
  },
  {
    title: 'Armour',
    things: [
      suit('robes', 1, 0),
      suit('leather', 5, 2),
      suit('chain mail', 75, 5, ['metal']),
      suit('plate mail', 600, 7, ['metal', 'plate']),
      suit('shield', 7, 1),
    ],
  },
  {
    title: 'Supplies',
    things: [
      { name: 'backpack', value: 2 },
      { name: 'candle', value: 0 },
      { name: 'chain, 1 ft', value: 3 },
      { name: 'fire-starting kit', value: 1 },
      { name: 'fishing net', value: 4 },
      OIL,
      { name: 'glass bottle', value: 10 },
      { name: 'grappling hook', value: 1 },
      { name: 'horse', value: 75, notes: 'Carries a rider 180 ft a round.' },
      { name: 'ladder, 10 ft', value: 1 },
      { name: 'lantern', value: 7, filledIn },
      { name: 'ration', kind: 'food', value: 0, notes: 'Food and water for a day. One is eaten each dawn.' },
      { name: 'rope, 50 ft', value: 1, filledIn },
      { name: 'saddle bags', value: 4 },
      { name: 'small telescope', value: 1000, filledIn, notes: 'Brings things ten times nearer.' },
      { name: 'torch', value: 0 },
      { name: 'wooden chest', value: 2 },
    ],
  },
];

export const WARES = SHELVES.flatMap(({ things }) => things);

export function ware(name: string): ItemTemplate {
  return listedAs(WARES, name);
}
