import { listedAs } from '../../../../engine/items/naming';
import type { Effect } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import type { Shelf } from '../../../api/items';
import { ARMOR_BY_PROTECTION, armorWare } from './armor';
import { COPPER, SILVER, wareOf, WEAPONS } from './weapons';

const filledIn = true;

function dozen(name: string, gold: number): ItemTemplate {
  return { name, base: name, kind: 'ammunition', count: 12, value: gold / 12 };
}

function week(name: string, gold: number): ItemTemplate {
  return { name, kind: 'food', count: 7, value: gold / 7, notes: 'A day’s food. One is eaten each dawn.' };
}

function flask(name: string, value: number, use: string, summary: string, effect: Effect): ItemTemplate {
  const powers = [
    {
      name: use,
      summary,
      purpose: 'attack' as const,
      targets: 'one' as const,
      effects: [{ attackRoll: true, ...effect }],
    },
  ];
  return { name, value, tags: ['single-use'], notes: summary, powers };
}

export const SHELVES: readonly Shelf[] = [
  {
    title: 'Weapons',
    things: [
      ...WEAPONS.map(wareOf),
      dozen('arrow', 1),
      dozen('light bolt', 2),
      dozen('heavy bolt', 4),
      dozen('sling bullet', 1),
    ],
  },
  {
    title: 'Armour',
    things: [
      ...ARMOR_BY_PROTECTION.map(armorWare),
      { name: 'small helmet', value: 10, tags: ['apparel'] },
      { name: 'great helmet', value: 15, tags: ['apparel'] },
    ],
  },
  {
    title: 'Supplies',
    things: [
      { name: 'backpack', value: 2 },
      { name: 'candle', value: COPPER },
      { name: 'small chest', value: 8 * SILVER },
      { name: 'wooden holy symbol', value: 7 * SILVER },
      { name: 'iron holy symbol', value: 2 },
      { name: 'silver holy symbol', value: 50 },
      flask('holy water', 25, 'Thrown holy water', 'A hit burns undead for 1d6+1 (filled in).', {
        tags: ['holy water', 'missile', 'magic'],
        onlyIf: ['undead', 'fiend'],
        damage: '1d6+1',
      }),
      { name: 'hooded lantern', value: 7 },
      { name: 'bullseye lantern', value: 12 },
      { name: 'small silver mirror', value: 20 },
      flask('flask of oil', 1, 'Thrown burning oil', 'Fills a lantern. Lit and thrown: 2d6, then 1d6 (filled in).', {
        tags: ['fire', 'normal fire', 'missile'],
        damage: '2d6',
        condition: { name: 'burning', rounds: '2', atEnd: '1d6' },
      }),
      { name: 'pole, 10 ft', value: 3 * COPPER },
      { name: 'large pouch', value: 1 },
      week('ration', 3),
      week('iron ration', 5),
      { name: 'rope, 50 ft', value: 4 * SILVER },
      { name: 'large sack', value: 16 * COPPER },
      { name: 'small sack', value: 10 * COPPER },
      { name: 'scroll case', value: 15 * SILVER },
      { name: 'spell book', value: 100, filledIn },
      { name: 'iron spike', value: COPPER },
      { name: 'thieves’ tools', value: 30 },
      { name: 'tinder box', value: 1 },
      { name: 'torch', value: COPPER },
      { name: 'waterskin', value: 15 * SILVER },
    ],
  },
  {
    title: 'Mounts',
    things: [
      { name: 'mule', value: 20 },
      { name: 'pony', value: 15 },
      { name: 'riding horse', value: 25 },
      { name: 'light warhorse', value: 150 },
      { name: 'medium warhorse', value: 225 },
      { name: 'heavy warhorse', value: 300 },
      { name: 'saddle', value: 10 },
      { name: 'cart', value: 50 },
    ],
  },
];

/** Found, and never sold. */
const ELFIN_CHAIN: ItemTemplate = {
  name: 'elfin chain',
  base: 'elfin chain',
  kind: 'armor',
  protection: 5,
  weight: 15,
  tags: ['metal'],
  filledIn,
};

export const WARES = [...SHELVES.flatMap(({ things }) => things), ELFIN_CHAIN];

export function ware(name: string): ItemTemplate {
  return listedAs(WARES, name);
}
