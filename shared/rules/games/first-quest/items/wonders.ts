import type { Dice } from '../../../../dice/source';
import { magic, type MagicItemEntry, oneOf } from '../../../../engine/items/magic';
import type { Ability, Effect, Power, Traits } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import { PROTECTION } from './rings';

const APPAREL = ['apparel'];
const NOT_A_BOW = ['melee', 'thrown'];

function does(name: string, effect: Effect, more: Partial<Power> = {}): Power {
  return { name, purpose: 'none', targets: 'self', effects: [effect], ...more };
}

function unseen(where: string, chance: number): Power {
  return does(`Elven cloak ${where}`, { chance, condition: { name: 'hiding', endsOn: 'attacking' } });
}

function raising(ability: Ability, score: string): (dice: Dice) => Partial<ItemTemplate> {
  return () => ({
    name: `ioun stone of ${score}`,
    notes: `+1 ${score}, up to 18.`,
    traits: { abilities: { [ability]: { add: 1, most: 18 } } },
  });
}

const DEAD_STONE = (): Partial<ItemTemplate> => ({
  name: 'dead ioun stone',
  notes: 'It circles the head, and does nothing more.',
});

const IOUN_STONES: readonly ((dice: Dice) => Partial<ItemTemplate>)[] = [
  raising('str', 'Strength'),
  raising('dex', 'Dexterity'),
  raising('con', 'Constitution'),
  raising('int', 'Intelligence'),
  raising('wis', 'Wisdom'),
  raising('cha', 'Charisma'),
  () => ({ name: 'ioun stone of breath', notes: 'Its owner needs no air.', traits: { immune: ['gas', 'drowning'] } }),
  () => ({
    name: 'ioun stone of healing',
    notes: 'Restores 1 hit point every 10 rounds.',
    traits: { healsEachTurn: 1 },
  }),
  (dice) => ({
    name: 'ioun stone of absorption',
    notes: 'Swallows each spell that an enemy casts at its owner, for a charge.',
    charges: dice.roll(6) + dice.roll(6),
    tags: ['spell-eating'],
  }),
  () => ({
    name: 'ioun stone of protection',
    notes: '+1 to armour class.',
    traits: { modifiers: [{ on: 'armor', value: 1 }] },
  }),
  DEAD_STONE,
  DEAD_STONE,
];

const LUCK: Traits = {
  modifiers: [...(['save', 'check', 'initiative'] as const).map((on) => ({ on, value: 1 })), { on: 'skill', value: 5 }],
};

export const WONDERS: readonly MagicItemEntry[] = [
  magic('boots of dancing', 'boots', {
    notes: 'In any fight the wearer dances on the spot: no moving or attacking, armour class 4 worse, and -6 to save.',
    curse: {
      wakes: 'fighting',
      fit: {
        name: 'dancing',
        traits: {
          cannotAttack: true,
          speed: 0,
          modifiers: [
            { on: 'armor', value: -4 },
            { on: 'save', value: -6 },
          ],
        },
      },
    },
  }),
  magic('boots of elvenkind', 'boots', {
    notes: 'The wearer’s steps are silent.',
    traits: { modifiers: [{ on: 'skill', value: 99, when: ['move silently'] }] },
  }),
  magic('bracers of archery', 'bracers', {
    notes: 'With a bow, +2 to hit and +1 damage.',
    traits: {
      modifiers: [
        { on: 'attack', value: 2, when: ['bow'] },
        { on: 'damage', value: 1, when: ['bow'] },
      ],
    },
  }),
  magic('bracers of defencelessness', 'bracers of defence', {
    notes: 'They seem worth 2 points of armour class. From the first real fight it is 10, whatever else is worn.',
    traits: { modifiers: [{ on: 'armor', value: 2 }] },
    curse: { wakes: 'fighting', traits: { armorClass: { atBest: 10, atWorst: 10 } } },
  }),
  magic('carpet of flying', 'carpet', {
    notes: 'It measures 9 ft by 6, and flies four riders at movement 24.',
    powers: [does('Carpet of flying', { condition: { name: 'flying' } }, { targets: 'many', most: '4' })],
  }),
  magic('cloak of elvenkind', 'cloak', {
    tags: APPAREL,
    notes: 'The wearer goes unseen: always out of doors, 90% of the time in gloom, and 50% in bright light.',
    powers: [unseen('out of doors', 100), unseen('in gloom', 90), unseen('in bright light', 50)],
  }),
  magic('cloak of protection', 'cloak', {
    notes: '+3 to armour class and saves, but nothing over metal or magical armour.',
    tags: ['not-over-mail'],
    traits: PROTECTION,
  }),
  magic('crystal ball', 'glass sphere', {
    usedBy: ['wizard'],
    notes:
      'Shows a person, place or thing that the wizard knows, once a day for each. It gives no name and no way there.',
    powers: [
      does('Scrying, of the familiar', { note: 'sees it in the ball' }),
      does('Scrying, of the barely known', { chance: 50, note: 'sees it in the ball' }),
    ],
  }),
  magic('dust of appearance', 'tube of dust', {
    tags: ['single-use'],
    notes: 'Undoes invisibility, false images and elven cloaks in a cone 20 ft long and 15 ft wide.',
    powers: [
      does(
        'Dust of appearance',
        { removes: ['invisible', 'hiding', 'mirrored'] },
        { targets: 'many', area: { shape: 'cone', feet: 20, widthFeet: 15 } },
      ),
    ],
  }),
  magic('gauntlets of fumbling', 'gauntlets of ogre power', {
    notes: '-2 Dexterity, and each round a 50% chance to drop what is held.',
    curse: { wakes: 'worn', traits: { abilities: { dex: { add: -2 } } } },
    tags: ['fumbling'],
  }),
  magic('gauntlets of ogre power', 'gauntlets', {
    notes: '+3 to hit and +6 damage, except with a bow. The wearer lifts nearly 500 lb and carries 330.',
    traits: {
      is: ['mighty'],
      modifiers: [
        { on: 'attack', value: 3, when: NOT_A_BOW },
        { on: 'damage', value: 6, when: NOT_A_BOW },
      ],
    },
  }),
  magic('gloves of missile snaring', 'gloves', {
    notes: 'The wearer catches arrows, stones, spears and other small missiles.',
    traits: { immune: ['missile'] },
  }),
  magic('horn of fog', 'horn', {
    notes: 'Each round of blowing fills a 10 ft square with fog, which lingers for 2d4 rounds.',
    powers: [does('Horn of fog', { name: 'rounds of fog', rolls: '2d4' }, { area: { shape: 'square', feet: 10 } })],
  }),
  magic('ioun stone', 'coloured stone', (dice) => {
    const stone = oneOf(IOUN_STONES, dice)(dice);
    return {
      ...stone,
      tags: [...APPAREL, ...(stone.tags ?? [])],
      notes: `${stone.notes ?? ''} The stone has AC -4 and 10 hit points.`,
    };
  }),
  magic('necklace of adaptation', 'necklace', {
    notes: 'The wearer breathes under water and in foul gas, and lasts a week with no air at all.',
    traits: { immune: ['gas', 'drowning'] },
  }),
  magic('portable hole', 'circle of black cloth', {
    notes:
      'Spread on a surface, it is a pit 6 ft across and 10 ft deep, though never a way through. Folded up, it keeps what is inside, with air for 10 rounds.',
  }),
  magic('rope of climbing', 'rope', {
    notes:
      'Its 60 ft (50 when knotted) bear 3,000 lb. On command it snakes 10 ft a round, and ties or unties itself. It will not attack.',
  }),
  magic('rope of constriction', 'rope of climbing', {
    notes:
      'When commanded it throttles its user and 1d4 others within 10 ft. It has AC -2 and 22 hit points, and yields only to blades or dispel magic.',
    powers: [
      does(
        'Rope of constriction',
        {
          save: 'negates',
          damage: '2d6',
          condition: { name: 'strangled', eachRound: '2d6', traits: { cannotAttack: true, cannotCast: true } },
        },
        {
          targets: 'many',
          most: '1d4+1',
          area: { shape: 'circle', feet: 10 },
          summary: 'Choose the user first, then those within 10 ft.',
        },
      ),
    ],
  }),
  magic('stone of good luck', 'cheap gemstone', {
    tags: ['pocket'],
    notes: '+1 on every roll but attacks and damage, and +5% on thieves’ skills.',
    traits: LUCK,
  }),
  magic('stone of weight', 'stone of good luck', {
    tags: ['pocket'],
    notes: 'Halves its bearer’s movement. Only the temple can take it away, for 500 gp.',
    curse: { wakes: 'worn', traits: { speed: 0.5 } },
  }),
];
