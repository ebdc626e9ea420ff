import { listedAs } from '../../../../engine/items/naming';
import { smallerDie } from '../../../../engine/items/usage-die';
import type { ItemTemplate } from '../../../../model/content/item';
import type { Shelf } from '../../../api/items';

/** The price list is for poor arms and armour. */
export const PRICE_BY_QUALITY = { poor: 1, normal: 1.5, good: 3 };

function weapon(name: string, value: number, tags: string, more: Partial<ItemTemplate> = {}): ItemTemplate {
  return { name, base: name, kind: 'weapon', value, tags: tags.split(' '), ...more };
}

function ammunition(name: string, value: number, count = 1): ItemTemplate {
  return { name, base: name, kind: 'ammunition', value: value / count, count };
}

function suit(name: string, value: number, protection: number, weight: number, tags: string[] = []): ItemTemplate {
  return { name, base: name, kind: name.endsWith('shield') ? 'shield' : 'armor', value, protection, weight, tags };
}

function priced(prices: Record<string, number>, more: Partial<ItemTemplate> = {}): ItemTemplate[] {
  return Object.entries(prices).map(([name, value]) => ({ name, value, ...more }));
}

function animal(name: string, value: number, notes: string): ItemTemplate {
  return { name, value, weight: 0, notes };
}

const FOOD = { kind: 'food', usageDie: 6 } as const;

export const SHELVES: readonly Shelf[] = [
  {
    title: 'Weapons',
    things: [
      weapon('dagger', 0.5, 'metal piercing short'),
      weapon('long sword', 1, 'metal slashing'),
      weapon('great sword', 20, 'metal slashing long halfsword'),
      weapon('hatchet', 3, 'metal slashing short'),
      weapon('battle axe', 11, 'metal slashing'),
      weapon('great axe', 30, 'metal slashing long'),
      weapon('club', 0.25, 'blunt short', { quality: 'poor' }),
      weapon('mace', 5, 'metal blunt'),
      weapon('warhammer', 15, 'metal blunt piercing-armor'),
      weapon('spear', 1, 'metal piercing long set reach'),
      weapon('billhook', 3, 'metal slashing long set'),
      weapon('halberd', 6, 'metal slashing long reach'),
      weapon('staff', 0.25, 'blunt', { filledIn: true }),
      weapon('sling', 1, 'sling blunt', { fires: 'bullet', quality: 'poor' }),
      ammunition('bullet', 0.25, 12),
      weapon('bow', 10, 'bow piercing', { fires: 'arrow' }),
      ammunition('arrow', 1),
      weapon('crossbow', 20, 'piercing piercing-armor reload', { fires: 'quarrel' }),
      ammunition('quarrel', 2),
    ],
  },
  {
    title: 'Armour',
    things: [
      suit('gambeson', 15, 4, 1),
      suit('leather', 100, 6, 2),
      suit('chain mail', 150, 8, 3, ['metal']),
      suit('plate and mail', 300, 10, 4, ['metal', 'plate']),
      suit('small shield', 30, 1, 1),
      suit('large shield', 60, 2, 2),
    ],
  },
  {
    title: 'Food and light',
    things: [
      ...priced({ 'ale, a gallon': 0.5, 'wine, a gallon': 2 }, { usageDie: 6 }),
      ...priced({ 'dried fruit': 1, 'dried meat': 2, cheese: 0.25 }, FOOD),
      ...priced({ bread: 0.25, eggs: 0.25 }, { ...FOOD, tags: ['perishable'], notes: 'Spoils in 1d6 days.' }),
      { name: 'pint of oil', value: 1, usageDie: 8 },
      { name: 'lantern', value: 12 },
      { name: 'windproof lantern', value: 18, tags: ['windproof'], notes: '+1 on the usage die of its oil.' },
      { name: 'torch', value: 0.5, usageDie: 6 },
      { name: 'candles', value: 0.25, usageDie: 4 },
    ],
  },
  {
    title: 'Supplies',
    things: [
      { name: 'backpack', value: 2, carries: 3, weight: 0 },
      { name: 'sack', value: 0.25, carries: 1, weight: 0 },
      { name: 'chest', value: 5, weight: 5, notes: 'Holds 1,000 coins.' },
      {
        name: 'caltrops',
        value: 6,
        notes: 'They slow whoever crosses them, and deal 1.',
        powers: [
          {
            name: 'Caltrops',
            purpose: 'ruling',
            targets: 'many',
            effects: [{ damage: '1', condition: { name: 'limping', rounds: '2', traits: { speed: 0.5 } } }],
          },
        ],
      },
      {
        name: 'holy symbol',
        value: 25,
        tags: ['pocket'],
        notes: '+2 to banish.',
        traits: { modifiers: [{ on: 'check', value: 2, when: ['banish'] }] },
      },
      {
        name: 'holy water',
        value: 1,
        tags: ['single-use'],
        notes: 'Deals 1d10 to undead.',
        powers: [
          {
            name: 'Holy water',
            purpose: 'attack',
            targets: 'one',
            effects: [{ tags: ['magic', 'missile'], onlyIf: ['undead'], attackRoll: true, damage: '1d10' }],
          },
        ],
      },
      ...priced({
        barrel: 0.5,
        'brass pot': 3,
        'chain, 50 ft': 50,
        chalk: 0.25,
        crowbar: 1.5,
        hammer: 2,
        'iron spike': 1,
      }),
      ...priced({ lockpick: 1, 'meat hook': 2, mirror: 5, net: 2, pickaxe: 1, 'pole, 10 ft': 1, 'rope, 50 ft': 15 }),
      ...priced({ spade: 0.25, tent: 5, 'tinder and flint': 1, waterskin: 0.5 }),
      ...priced({ 'serf’s clothes': 1.5, 'yeoman’s clothes': 4, 'noble’s clothes': 15 }),
    ],
  },
  {
    title: 'Animals',
    things: [
      ...priced({ 'draught horse': 15, 'riding horse': 100, 'war horse': 600 }, { weight: 0 }),
      animal('dog', 5, '1d6 hit points.'),
      animal('cow', 7, '1d10 hit points.'),
      animal('goat', 4, '1d4 hit points.'),
      animal('sheep', 2, '1d4 hit points.'),
      animal('pig', 3, '1d4 hit points.'),
      animal('chicken', 0.25, '1 hit point.'),
      animal('goose', 1.5, '1 hit point.'),
    ],
  },
  {
    title: 'Services',
    things: [
      ...priced({
        'inn room, a night': 1,
        'mercenary, a day': 1,
        'guide, a night': 0.5,
        'ferry, a rider': 0.5,
        'torchbearer, a day': 0.25,
      }),
      { name: 'labourer, a day', value: 0.5, notes: 'Will not fight.' },
    ],
  },
];

export const WARES = SHELVES.flatMap(({ things }) => things);

export function ware(name: string): ItemTemplate {
  return listedAs(WARES, name);
}

/** The die that a suit rolls now, after wear. */
export function dieOf({ protection = 0, wear = 0 }: ItemTemplate): number {
  let sides = protection;
  for (let step = 0; step < wear && sides > 0; step++) sides = smallerDie(sides);
  return sides;
}
