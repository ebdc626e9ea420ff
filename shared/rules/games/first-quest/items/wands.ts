import { magic, type MagicItemEntry, spellPower } from '../../../../engine/items/magic';
import { enchanted } from '../../../../engine/items/naming';
import type { Effect, Power } from '../../../../model/content/effect';
import { spells } from '../spells';
import { ware } from './wares';

const FEWEST_CHARGES = 20;
const WAND_LEVEL = 6;

function wand(of: string, usedBy: string[] | undefined, notes: string, powers: () => Power[]): MagicItemEntry {
  return magic(`wand of ${of}`, 'wand', (dice) => ({
    usedBy,
    notes,
    charges: Math.max(FEWEST_CHARGES, dice.roll(100)),
    powers: powers(),
  }));
}

function cast(id: string, changes: Partial<Power> = {}): Power {
  return spellPower(spells, id, { level: WAND_LEVEL, ...changes });
}

function ray(name: string, effect: Effect, more: Partial<Power> = {}): Power {
  return { name, purpose: 'attack', targets: 'one', isSpell: true, effects: [effect], ...more };
}

const TWICE_A_DAY = { perDay: 2, dailyFor: 'Staff of curing' };

export const WANDS: readonly MagicItemEntry[] = [
  wand('fear', ['wizard', 'cleric'], 'All in a cone 60 ft long and 20 ft wide must save or run.', () => [
    ray(
      'Fear',
      { tags: ['fear'], save: 'negates', condition: { name: 'afraid', rounds: String(WAND_LEVEL) } },
      { targets: 'many', area: { shape: 'cone', feet: 60, widthFeet: 20 }, duration: { rounds: 6, text: 'filled in' } },
    ),
  ]),
  wand('fire', ['wizard'], 'Two charges throw a 6d6 fireball up to 160 ft.', () => [
    cast('wizard/fireball', { charges: 2, range: { feet: 160 } }),
  ]),
  wand('illumination', undefined, 'One charge casts light for 60 rounds, and two cast continual light.', () => [
    cast('wizard/light'),
    cast('cleric/continual-light', { charges: 2 }),
  ]),
  wand(
    'lightning',
    ['wizard'],
    'One charge is a touch for 1d10, against which metal armour counts only its plus. Two cast a 6d6 lightning bolt.',
    () => [
      ray(
        'Shock',
        { tags: ['electricity', 'ignores-metal'], attackRoll: true, damage: '1d10' },
        { range: { kind: 'touch' } },
      ),
      cast('wizard/lightning-bolt', { charges: 2 }),
    ],
  ),
  wand('magic missiles', undefined, 'A dart of 1d4+1 for each charge, two at most in a round. They never miss.', () => [
    cast('wizard/magic-missile', { name: 'One missile', level: 1 }),
    cast('wizard/magic-missile', { name: 'Two missiles', level: 3, charges: 2 }),
  ]),
  wand('paralysation', ['wizard'], 'One creature within 60 ft must save or be paralysed for 5d4 rounds.', () => [
    ray(
      'Paralysing ray',
      { tags: ['paralysis'], save: 'negates', condition: { name: 'paralysed', rounds: '5d4' } },
      { range: { feet: 60 } },
    ),
  ]),
  magic('staff of curing', 'staff', (dice) => ({
    usedBy: ['cleric'],
    notes: 'Each of its four cures works twice a day, and nobody can be helped by it twice in one day.',
    charges: dice.roll(20) + 5,
    powers: [
      cast('cleric/cure-light-wounds', TWICE_A_DAY),
      cast('cleric/cure-disease', TWICE_A_DAY),
      ray('Cure blindness', { removes: ['blind'] }, { ...TWICE_A_DAY, purpose: 'none' }),
      ray('Cure insanity', { removes: ['insane'] }, { ...TWICE_A_DAY, purpose: 'none' }),
    ],
  })),
  magic('staff of the serpent', 'staff', () => ({
    ...enchanted(ware('quarterstaff'), 2),
    name: 'staff of the serpent',
    usedBy: ['cleric'],
    notes:
      'A quarterstaff +2. Thrown down, it is a constrictor with 26 hit points until called back. If the snake dies, the staff is lost.',
    powers: [
      {
        name: 'Serpent form',
        purpose: 'summon',
        targets: 'none',
        effects: [{ on: 'self', summons: { monsterId: 'constrictor-snake', count: '1', hitPoints: 26, isItem: true } }],
      },
    ],
  })),
];
