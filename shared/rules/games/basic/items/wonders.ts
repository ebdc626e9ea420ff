import { magic, type MagicItemEntry, spellPower } from '../../../../engine/items/magic';
import { enchanted } from '../../../../engine/items/naming';
import { rolled } from '../../../../engine/party/chance';
import type { Effect, Power } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import { bonusOn, makes } from '../../../kit/spell-book';
import { spells } from '../spells';
import { turns } from '../time';
import { ware } from './wares';

const ARCANE = ['magic-user', 'elf'];
const APPAREL = ['apparel'];

// The tables name these things and no more, so what each does is filled in.
function wonder(name: string, face: string, notes: string, parts: Partial<ItemTemplate> = {}): MagicItemEntry {
  return magic(name, face, { notes, filledIn: true, ...parts });
}

function does(name: string, effect: Effect, more: Partial<Power> = {}): Pick<ItemTemplate, 'powers'> {
  return { powers: [{ name, purpose: 'none', targets: 'self', effects: [effect], ...more }] };
}

function ring(of: string, notes: string, parts: Partial<ItemTemplate>): MagicItemEntry {
  return wonder(`ring of ${of}`, 'ring', notes, { kind: 'ring', ...parts });
}

export const RINGS: readonly MagicItemEntry[] = [
  ring(
    'animal control',
    'Commands 1d6 animals, or one giant animal, for as long as the wearer stands still and concentrates.',
    does(
      'Control animals',
      { onlyIf: ['animal'], changesSide: true, ...makes('charmed', turns(1)) },
      { purpose: 'attack', targets: 'many', most: '1d6' },
    ),
  ),
  ring('fire resistance', 'Ordinary flames do no harm. Against other fire, +2 to save and 1 less on each die.', {
    traits: { ...bonusOn(['save'], 2, 'fire'), lessPerDie: { tags: ['fire'], points: 1 }, immune: ['normal fire'] },
  }),
  ring('invisibility', 'Its wearer can vanish once a turn, until the next attack.', {
    powers: [spellPower(spells, 'magic-user/invisibility', { targets: 'self', recharge: 60 })],
  }),
  ring('protection +1', 'Armour class and saves are 1 better.', {
    traits: bonusOn(['armor', 'save'], 1),
    filledIn: false,
  }),
  ring('water walking', 'Water bears its wearer like firm ground.', {}),
  ring('weakness', 'Strength falls to 3, and the ring stays on until the curse is removed.', {
    curse: { wakes: 'worn', traits: { abilities: { str: { set: 3 } } } },
  }),
];

const CHARGED = {
  rod: { dice: '1d10', weight: 20 },
  wand: { dice: '2d10', weight: 10 },
};

function charged(kind: keyof typeof CHARGED, of: string, notes: string, parts: Partial<ItemTemplate>): MagicItemEntry {
  const { dice: charges, weight } = CHARGED[kind];
  return magic(`${kind} of ${of}`, kind, (dice) => ({
    notes,
    filledIn: true,
    ...parts,
    weight,
    charges: rolled(dice, charges).total,
  }));
}

/** Neither of the game's staves has charges. */
function staff(of: string, notes: string, parts: Partial<ItemTemplate>): MagicItemEntry {
  return wonder(`staff of ${of}`, 'staff', notes, { ...parts, weight: 40, usedBy: ['cleric'] });
}

export const WANDS: readonly MagicItemEntry[] = [
  charged(
    'rod',
    'cancellation',
    'A touch drains one magic item for good.',
    does('Cancellation', { note: 'the item that it touches is no longer magical' }),
  ),
  staff('healing', 'A touch heals 1d6+1, once a day for each person.', {
    ...does('Healing touch', { heal: '1d6+1' }, { purpose: 'heal', targets: 'one', dailyFor: 'Staff of healing' }),
  }),
  staff(
    'snakes',
    'A staff +1. On command it becomes a serpent with 20 hit points, whose coils hold a person for 1d4 turns.',
    {
      ...enchanted(ware('staff'), 1),
      name: 'staff of snakes',
      ...does(
        'Serpent form',
        { on: 'self', summons: { monsterId: 'staff-serpent', count: '1', hitPoints: 20, isItem: true } },
        { purpose: 'summon', targets: 'none' },
      ),
    },
  ),
  charged('wand', 'enemy detection', 'Every enemy within 60 ft glows, even the hidden and invisible.', {
    usedBy: ARCANE,
    ...does(
      'Detect enemies',
      { removes: ['invisible', 'hiding'] },
      { targets: 'many', area: { shape: 'circle', feet: 60 } },
    ),
  }),
  charged('wand', 'magic detection', 'Every magic item within 20 ft glows.', {
    usedBy: ARCANE,
    ...does('Detect magic', { note: 'magic within 20 ft glows' }),
  }),
  charged(
    'wand',
    'paralysation',
    'All in a cone 60 ft long and 30 ft wide must save against wands or be paralysed for 6 turns.',
    {
      usedBy: ARCANE,
      ...does(
        'Paralysing ray',
        { tags: ['wand', 'paralysis', 'magic'], save: 'negates', ...makes('paralysed', turns(6)) },
        { purpose: 'attack', targets: 'many', area: { shape: 'cone', feet: 60, widthFeet: 30 } },
      ),
    },
  ),
];

const UNSEEN = does('Stand unseen', { chance: 83, condition: { name: 'hiding', endsOn: 'attacking' } });
const SILENT = { traits: { modifiers: [{ on: 'skill' as const, value: 99, when: ['move silently'] }] } };
const thoughts = (name: string): Partial<ItemTemplate> => ({
  tags: APPAREL,
  ...does(name, makes('reading thoughts', turns(1))),
});

export const HOLDING = { name: 'bag of holding', coins: 10_000, weighs: 600 };

export const WONDERS: readonly MagicItemEntry[] = [
  wonder(
    'bag of devouring',
    'bag of holding',
    'Whatever is left in it is gone within 1d6+6 turns.',
    does('Devour', { name: 'turns until it is gone', rolls: '1d6+6' }),
  ),
  wonder(HOLDING.name, 'small sack', 'Takes 10,000 coins of treasure, and never weighs more than 600.'),
  wonder(
    'broom of flying',
    'broom',
    'Flies one rider at 80 ft a round, or two at 60.',
    does('Broom of flying', makes('flying')),
  ),
  wonder('crystal ball', 'glass sphere', 'Shows a place or thing for a turn, three times a day.', {
    usedBy: ARCANE,
    ...does('Scrying', makes('scrying', turns(1)), { perDay: 3 }),
  }),
  wonder('elven cloak and boots', 'cloak and boots', 'The wearer makes no sound, and is seen on only 1 in 6.', {
    ...UNSEEN,
    ...SILENT,
  }),
  wonder('gauntlets of ogre power', 'gauntlets', 'The wearer has Strength 18.', {
    traits: { abilities: { str: { set: 18 } } },
  }),
  wonder(
    'helm of alignment changing',
    'helm',
    'Its wearer’s alignment becomes another, and it stays on until the curse is removed.',
    { curse: { wakes: 'worn' } },
  ),
  wonder('helm of telepathy', 'helm', 'Reads and sends thoughts within 90 ft.', thoughts('Telepathy')),
  wonder('medallion of ESP', 'medallion', 'Reads thoughts within 30 ft.', thoughts('ESP')),
  wonder('rope of climbing', 'rope', 'Its 50 ft climb, tie and untie themselves on command.'),
];

/** Found together, but they can be given singly. */
export const ELVEN_WEAR: readonly MagicItemEntry[] = [
  wonder('elven cloak', 'cloak', 'The wearer is seen on only 1 in 6.', { tags: APPAREL, ...UNSEEN }),
  wonder('elven boots', 'boots', 'The wearer makes no sound.', SILENT),
];
