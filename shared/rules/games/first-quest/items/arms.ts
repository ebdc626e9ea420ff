import { signed } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { magic, type MagicItemEntry, oneOf } from '../../../../engine/items/magic';
import { enchanted } from '../../../../engine/items/naming';
import type { TraitModifier } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import { ware } from './wares';

export const DEEP_WOUND = 'beyond magical healing';
export const BONUSES = [-1, -1, 1, 1, 1, 2, 2, 3];
export const ARMOR_KINDS = ['shield', 'shield', 'shield', 'leather', 'chain mail', 'plate mail'];
export const WEAPON_KINDS = ['arrow', 'battle axe', 'bow', 'mace', 'hand axe', 'long sword', 'long sword', 'spear'];

export function rollArms(kinds: readonly string[], dice: Dice): ItemTemplate {
  const plain = ware(oneOf(kinds, dice));
  const count = plain.kind === 'ammunition' ? dice.roll(6) + dice.roll(6) : 1;
  return { face: `fine ${plain.name}`, ...enchanted(plain, oneOf(BONUSES, dice)), count };
}

function unusual(name: string, base: string, bonus: number, parts: Partial<ItemTemplate>): MagicItemEntry {
  return magic(name, `fine ${base}`, { ...enchanted(ware(base), bonus), name, ...parts });
}

function keen(value: number, when: string[]): TraitModifier[] {
  return [
    { on: 'attack', value, when },
    { on: 'damage', value, when },
  ];
}

export const UNUSUAL_WEAPONS: readonly MagicItemEntry[] = [
  magic('axe of hurling', 'fine hand axe', (dice) => {
    const bonus = Math.max(0, oneOf(BONUSES, dice));
    return {
      ...enchanted(ware('hand axe'), bonus),
      name: `axe of hurling ${signed(bonus)}`,
      thrownDamage: '2d6',
      notes: 'Thrown, it reaches 180 ft, deals 2d6, and flies back to the hand.',
    };
  }),
  unusual('mace of disruption', 'mace', 1, {
    notes:
      'A mace +1 that destroys any skeleton, zombie, ghoul, shadow or wight that it hits. An evil hand on it takes 5d4.',
    onHit: [{ name: 'disruption', onlyIf: ['skeleton', 'zombie', 'ghoul', 'shadow', 'wight'], kills: true }],
    powers: [
      { name: 'Bane of an evil hand', purpose: 'none', targets: 'one', effects: [{ onlyIf: ['evil'], damage: '5d4' }] },
    ],
  }),
  unusual('short sword of quickness', 'short sword', 2, {
    notes: 'A short sword +2 whose wielder acts first in every round.',
    traits: { acts: 'first' },
  }),
  unusual('sword of berserking', 'long sword', 2, {
    face: 'long sword +2',
    notes:
      'In a fight its wielder attacks whoever is nearest, friend or foe, until nobody stands within 60 ft. No other weapon stays in the hand for more than a round.',
    curse: { wakes: 'fighting', traits: { berserk: true } },
  }),
  unusual('flame tongue sword +1', 'long sword', 1, {
    notes:
      'It blazes on command, and lights webs and wood. It is +4 against undead, +3 against creatures of cold or that burn easily, and +2 against those that regenerate.',
    traits: {
      modifiers: [
        ...keen(3, ['undead']),
        ...keen(2, ['frost', 'ice', 'cold-using', 'flammable']),
        ...keen(1, ['regenerating', 'troll']),
      ],
    },
  }),
  unusual('luck blade +1', 'long sword', 1, {
    notes: 'A long sword +1 that adds 1 to its wielder’s saves.',
    traits: { modifiers: [{ on: 'save', value: 1 }] },
  }),
  unusual('defender sword +4', 'long sword', 4, {
    notes: 'Each round, any of its four points can go to armour class in place of attack and damage.',
    guard: 0,
  }),
  unusual('sword of wounding', 'long sword', 1, {
    notes: 'A long sword +1. Each wound bleeds 1 point a round for 10 rounds unless bandaged, and only rest heals it.',
    onHit: [
      { name: 'wounding', condition: { name: 'bleeding', rounds: '10', eachRound: '1', stacks: true } },
      { name: 'wounding', condition: { name: DEEP_WOUND, traits: { cannotHeal: true } } },
    ],
  }),
];
