import type { Dice } from '../../../../dice/source';
import { magic, type MagicItemEntry, oneOf, spellPower } from '../../../../engine/items/magic';
import { enchanted } from '../../../../engine/items/naming';
import type { ItemTemplate } from '../../../../model/content/item';
import { spells } from '../spells';
import { ware } from './wares';

export const ARMOR_KINDS = [
  'leather',
  'leather',
  'chain mail',
  'chain mail',
  'chain mail',
  'chain mail',
  'plate mail',
  'plate mail',
];

function fine(base: string, bonus: number): ItemTemplate {
  return { face: `fine ${base}`, ...enchanted(ware(base), bonus) };
}

function plain(name: string, base: string, bonus: number, more: Partial<ItemTemplate> = {}): MagicItemEntry {
  return { name, make: () => ({ ...fine(base, bonus), ...more }) };
}

const rollSuit = (dice: Dice): ItemTemplate => fine(oneOf(ARMOR_KINDS, dice), 1);

/** The one find that is two things: its shield is added where treasure is rolled. */
export const SUIT_AND_SHIELD: MagicItemEntry = { name: 'armour +1 and shield +1', make: rollSuit };
export const SHIELD = plain('shield +1', 'shield', 1);

export const ARMORS: readonly MagicItemEntry[] = [
  { name: 'armour +1', make: rollSuit },
  SUIT_AND_SHIELD,
  {
    name: 'cursed armour',
    make(dice) {
      const suit = ware(oneOf(ARMOR_KINDS, dice));
      return {
        ...suit,
        name: `cursed ${suit.name}`,
        face: `${suit.name} +1`,
        tags: [...(suit.tags ?? []), 'magic'],
        notes: 'From its first fight it protects no better than bare skin, and stays on until the curse is removed.',
        curse: { wakes: 'fighting', traits: { modifiers: [{ on: 'armor', value: -(suit.protection ?? 0) }] } },
      };
    },
  },
  SHIELD,
];

function sword(power: string, parts: () => Partial<ItemTemplate>): MagicItemEntry {
  const name = `sword +1, ${power}`;
  return magic(name, 'fine sword', () => ({ ...fine('sword', 1), name, ...parts() }));
}

function bane(bonus: number, foes: string, when: string[]): MagicItemEntry {
  return sword(`+${bonus} against ${foes}`, () => ({
    notes: `+1 to hit and damage, and +${bonus} against ${foes}.`,
    traits: {
      modifiers: [
        { on: 'attack', value: bonus - 1, when },
        { on: 'damage', value: bonus - 1, when },
      ],
    },
  }));
}

export const SWORDS: readonly MagicItemEntry[] = [
  plain('sword -1', 'sword', -1, {
    notes: 'It passes for +1, and from its first fight is the only weapon that its owner will use.',
  }),
  plain('sword +1', 'sword', 1),
  bane(2, 'lycanthropes', ['lycanthrope']),
  bane(2, 'spell users', ['spell user', 'magic-user', 'cleric', 'elf', 'wizard']),
  bane(3, 'dragons', ['dragon']),
  bane(3, 'undead', ['undead']),
  sword('light', () => ({
    notes: '+1 to hit and damage. It shines on command, as the light spell.',
    powers: [
      spellPower(spells, 'cleric/light', {
        purpose: 'none',
        targets: 'self',
        summary: 'Lights 30 ft around.',
        effects: [{ condition: { name: 'shining', traits: { light: 30 } } }],
      }),
    ],
  })),
  plain('sword +2', 'sword', 2),
];

export const OTHER_WEAPONS: readonly MagicItemEntry[] = [
  plain('arrows +1', 'arrow', 1, { count: 10 }),
  plain('axe +1', 'hand axe', 1),
  plain('dagger +1', 'dagger', 1),
  plain('mace +1', 'mace', 1),
];
