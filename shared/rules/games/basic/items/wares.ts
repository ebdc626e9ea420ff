import { listedAs } from '../../../../engine/items/naming';
import type { Effect } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import type { Shelf } from '../../../api/items';
import type { ArmorPiece } from '../../../kit/armor-words';
import { weaponsAmong } from '../../../kit/routines';

/** The weight, in coins, is filled in. */
function weapon(
  name: string,
  value: number,
  damage: string,
  weight: number,
  words: string,
  fires?: string,
): ItemTemplate {
  const tags = words.split(' ').filter((tag) => tag !== 'thrown');
  return {
    name,
    base: name,
    kind: 'weapon',
    value,
    damage,
    weight,
    tags,
    ...(fires && { fires }),
    ...(words.includes('thrown') && { thrownDamage: damage }),
  };
}

function suit(name: string, value: number, protection: number, weight: number, tags: string[] = []): ItemTemplate {
  return { name, base: name, kind: name === 'shield' ? 'shield' : 'armor', value, protection, weight, tags };
}

function shot(name: string, count: number, price: number): ItemTemplate {
  return { name, base: name, kind: 'ammunition', count, value: price / count };
}

function flask(name: string, value: number, notes: string, power: string, effect: Effect): ItemTemplate {
  const thrown = { ...effect, tags: [...(effect.tags ?? []), 'missile'], attackRoll: true, damage: '1d8' };
  return {
    name,
    value,
    notes,
    tags: ['single-use'],
    powers: [
      { name: power, purpose: 'attack', summary: 'Needs a hit, and deals 1d8.', targets: 'one', effects: [thrown] },
    ],
  };
}

function rations(kind: string, price: number): ItemTemplate {
  return {
    name: `${kind} rations`,
    kind: 'food',
    count: 7,
    value: price / 7,
    notes: 'One is eaten each dawn.',
    ...(kind === 'standard' && { tags: ['perishable'] }),
  };
}

const DAGGER = weapon('dagger', 3, '1d4', 10, 'metal piercing thrown');

export const SHELVES: readonly Shelf[] = [
  {
    title: 'Weapons',
    things: [
      weapon('battle axe', 7, '1d8', 50, 'metal slashing two-handed'),
      weapon('club', 3, '1d4', 50, 'blunt'),
      weapon('crossbow', 30, '1d6', 50, 'piercing two-handed', 'bolt'),
      DAGGER,
      { ...DAGGER, name: 'silver dagger', value: 30, tags: ['metal', 'piercing', 'silver'] },
      weapon('hand axe', 4, '1d6', 30, 'metal slashing thrown'),
      weapon('javelin', 1, '1d4', 20, 'piercing thrown'),
      weapon('lance', 5, '1d6', 120, 'piercing'),
      weapon('long bow', 40, '1d6', 30, 'bow piercing two-handed', 'arrow'),
      weapon('mace', 5, '1d6', 30, 'metal blunt'),
      weapon('pole arm', 7, '1d10', 150, 'metal slashing two-handed'),
      weapon('short bow', 25, '1d6', 30, 'bow piercing two-handed', 'arrow'),
      weapon('short sword', 7, '1d6', 30, 'metal piercing'),
      weapon('sling', 2, '1d4', 20, 'sling blunt', 'sling stone'),
      weapon('spear', 3, '1d6', 30, 'metal piercing thrown'),
      weapon('staff', 2, '1d4', 40, 'blunt two-handed'),
      weapon('sword', 10, '1d8', 60, 'metal slashing'),
      weapon('two-handed sword', 15, '1d10', 150, 'metal slashing two-handed'),
      weapon('war hammer', 5, '1d6', 30, 'metal blunt'),
      shot('arrow', 20, 5),
      { ...shot('arrow', 1, 5), name: 'silver arrow', tags: ['silver'] },
      shot('bolt', 30, 10),
      shot('sling stone', 20, 0),
    ],
  },
  {
    title: 'Armour',
    things: [
      suit('leather', 20, 2, 200),
      suit('chain mail', 40, 4, 400, ['metal']),
      suit('plate mail', 60, 6, 500, ['metal', 'plate']),
      suit('shield', 10, 1, 100),
    ],
  },
  {
    title: 'Supplies',
    things: [
      { name: 'backpack', value: 5, notes: 'Holds 400 coins.' },
      { name: 'crowbar', value: 10 },
      flask('flask of oil', 2, 'Fills a lantern, or is thrown alight for 1d8.', 'Thrown burning oil', {
        tags: ['fire', 'normal fire'],
      }),
      { name: 'garlic', value: 5 },
      { name: 'grappling hook', value: 25 },
      { name: 'hammer', value: 2 },
      { name: 'holy symbol', value: 25 },
      flask('holy water', 25, 'Thrown at the undead for 1d8.', 'Thrown holy water', { onlyIf: ['undead'] }),
      rations('iron', 15),
      { name: 'iron spike', count: 12, value: 1 / 12 },
      { name: 'lantern', value: 10 },
      { name: 'large sack', value: 2, notes: 'Holds 600 coins.' },
      { name: 'mirror', value: 5 },
      { name: 'pole, 10 ft', value: 1 },
      { name: 'rope, 50 ft', value: 1 },
      { name: 'small sack', value: 1, notes: 'Holds 200 coins.' },
      { name: 'stakes and mallet', value: 3 },
      rations('standard', 5),
      { name: 'thieves’ tools', value: 25 },
      { name: 'tinder box', value: 3, notes: 'Catches on 2 in 6 each round.' },
      {
        name: 'torch',
        count: 6,
        value: 1 / 6,
        powers: [
          {
            name: 'Strike with a torch',
            purpose: 'attack',
            summary: 'Needs a hit, and deals 1d4.',
            targets: 'one',
            effects: [{ tags: ['fire', 'normal fire'], attackRoll: true, damage: '1d4' }],
          },
        ],
      },
      { name: 'waterskin', value: 1 },
      { name: 'wine, 2 pints', value: 1 },
      { name: 'wolfsbane', value: 10 },
    ],
  },
];

export const WARES = SHELVES.flatMap(({ things }) => things);

export function ware(name: string): ItemTemplate {
  return listedAs(WARES, name);
}

export const WEAPONS = weaponsAmong(WARES);

function piece(name: string, pattern: RegExp): ArmorPiece & { readonly protection: number } {
  const { kind, protection = 0 } = ware(name);
  return { name, pattern, protection, shield: kind === 'shield' };
}

export const ARMOR = [
  { name: 'none', pattern: /robes?|none|no|unarmou?red/, protection: 0 },
  piece('leather', /leather/),
  piece('plate mail', /plate ?(?:mail)?/),
  piece('chain mail', /chain ?(?:mail)?|mail/),
  piece('shield', /shield/),
];
