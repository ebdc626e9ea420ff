import { magic, type MagicItemEntry, oneOf, spellPower } from '../../../../engine/items/magic';
import type { Traits } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import { spells } from '../spells';
import { FIRE_RESISTANCE } from './potions';

export const PROTECTION = {
  modifiers: [
    { on: 'armor', value: 3 },
    { on: 'save', value: 3 },
  ],
} satisfies Traits;

function ring(of: string, parts: () => Partial<ItemTemplate>): MagicItemEntry {
  return magic(`ring of ${of}`, 'ring', () => ({ kind: 'ring', ...parts() }));
}

const HELPFUL = [
  ring('feather falling', () => ({ notes: 'Any fall of over 5 ft is a gentle one.', traits: { immune: ['fall'] } })),
  ring('fire resistance', () => FIRE_RESISTANCE),
  ring('free action', () => ({
    notes: 'Its wearer cannot be held or slowed, and is not hindered by webs, mud, snow or water.',
    traits: { immune: ['hold', 'slow', 'web'] },
  })),
  ring('invisibility', () => ({
    notes: 'Its wearer can vanish at will, until the next attack.',
    powers: [spellPower(spells, 'wizard/invisibility', { targets: 'self' })],
  })),
  ring('protection', () => ({ notes: '+3 to armour class and saves.', traits: PROTECTION })),
  ring('shocking grasp', () => ({
    notes: 'A touch deals 1d8+6. After three shocks it rests for 10 rounds.',
    charges: 3,
    refills: { rounds: 10, charges: 3 },
    powers: [
      {
        name: 'Shocking touch',
        purpose: 'attack',
        targets: 'one',
        effects: [{ tags: ['electricity', 'magic'], attackRoll: true, damage: '1d8+6' }],
      },
    ],
  })),
];

export const RINGS: readonly MagicItemEntry[] = [
  magic('ring of clumsiness', 'ring', (dice) => {
    const { name, notes, ...other } = oneOf(HELPFUL, dice).make(dice);
    return {
      ...other,
      face: name,
      notes: `Works as a ${name}: ${notes ?? ''} From its first fight, Dexterity and thieves’ skills are halved, and each spell needs a save to be cast. Only dispel magic gets it off, and leaves a plain ring.`,
      curse: { wakes: 'fighting', traits: { is: ['clumsy'], savesToCast: true, abilities: { dex: { times: 0.5 } } } },
    };
  }),
  ...HELPFUL,
  ring('weakness', () => ({
    filledIn: true,
    notes: 'Halves Strength and Constitution, and stays on until the curse is removed.',
    curse: { wakes: 'worn', traits: { abilities: { str: { times: 0.5 }, con: { times: 0.5 } } } },
  })),
];
