import { capitalised } from '../../../../base/words';
import { magic, type MagicItemEntry, spellPower, spellScroll } from '../../../../engine/items/magic';
import { usedTo } from '../../../../engine/items/purpose';
import type { Effect, Power, Traits } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import { bonusOn, INVISIBILITY, makes } from '../../../kit/spell-book';
import { WARRIORS } from '../party/profile';
import { spells } from '../spells';

const POTION_ROUNDS = '40+1d4x10';
const ITEM_LEVEL = 6;

function potion(of: string, notes: string, effect: Effect, more: Partial<ItemTemplate> = {}): MagicItemEntry {
  const name = `potion of ${of}`;
  const drink: Power = {
    name: capitalised(name),
    summary: notes,
    purpose: 'none',
    targets: 'one',
    effects: [{ tags: ['potion'], ...effect }],
  };
  return magic(name, 'potion', { kind: 'potion', notes, powers: [drink], ...more });
}

function draught(of: string, notes: string, state: string, traits?: Traits, more: Effect = {}): MagicItemEntry {
  return potion(of, `${notes} It lasts 1d4+4 turns.`, { ...makes(state, POTION_ROUNDS, traits), ...more });
}

export const POTIONS: readonly MagicItemEntry[] = [
  usedTo('heal', potion('healing', 'Restores 2d4+2 hit points.', { heal: '2d4+2' })),
  usedTo('heal', potion('extra-healing', 'Restores 3d8+3 hit points.', { heal: '3d8+3' })),
  draught('climbing', 'Sheer walls are as easy as ladders.', 'clinging'),
  draught('fire resistance', 'Half damage from fire, and +4 to saves against it.', 'resisting fire', {
    ...bonusOn(['save'], 4, 'fire'),
    halves: ['fire'],
  }),
  draught('flying', 'Flight at 120 ft a round.', 'flying'),
  draught('gaseous form', 'The drinker drifts as mist, hurt only by magic.', 'gaseous', {
    cannotAttack: true,
    cannotCast: true,
    hurtOnlyBy: ['magic'],
  }),
  usedTo(
    'protect',
    draught(
      'giant strength',
      'A warrior has Strength 19.',
      'giant strength',
      { abilities: { str: { set: 19 } } },
      { onlyIf: WARRIORS },
    ),
  ),
  usedTo(
    'protect',
    draught(
      'invulnerability',
      'A warrior gains 2 on armour class and saves.',
      'invulnerable',
      bonusOn(['armor', 'save'], 2),
      { onlyIf: WARRIORS },
    ),
  ),
  usedTo('ruling', potion('invisibility', 'Unseen until the drinker attacks.', { condition: INVISIBILITY })),
  potion(
    'poison',
    'Save or die.',
    { name: 'poison', tags: ['poison'], save: 'negates', kills: true },
    { tags: ['poison'] },
  ),
  usedTo(
    'protect',
    potion('speed', 'Twice the movement and attacks for 5d4 rounds, at the cost of a year of life.', {
      ages: 1,
      ...makes('hasted', '5d4'),
    }),
  ),
  draught('water breathing', 'The drinker breathes under water.', 'breathing water'),
];

function scroll(list: string, count: number): MagicItemEntry {
  return {
    name: `scroll of ${count} ${list} spell${count > 1 ? 's' : ''}`,
    make: (dice) => spellScroll(spells, list, count, dice),
  };
}

function cast(id: string, changes: Partial<Power> = {}): Power {
  return spellPower(spells, id, { level: ITEM_LEVEL, casting: undefined, ...changes });
}

export const SCROLLS: readonly MagicItemEntry[] = [
  ...[1, 2, 3, 4].map((count) => scroll('magic-user', count)),
  ...[1, 2].map((count) => scroll('cleric', count)),
  scroll('druid', 2),
  scroll('illusionist', 2),
  magic('scroll of protection from undead', 'scroll', {
    kind: 'scroll',
    notes: 'Anybody can read it. For 10d8 rounds, no undead can harm those within 5 ft.',
    powers: [
      {
        name: 'Protection from undead',
        purpose: 'protect',
        targets: 'many',
        area: { shape: 'circle', feet: 5 },
        effects: [makes('warded from undead', '10d8', bonusOn(['armor', 'save'], 20, 'undead'))],
      },
    ],
  }),
  magic('cursed scroll', 'scroll', {
    kind: 'scroll',
    notes: 'Whoever reads it is at −2 on attacks and saves until the curse is removed.',
    tags: ['read-curse'],
    powers: [
      {
        name: 'Cursed scroll',
        purpose: 'none',
        targets: 'self',
        effects: [makes('accursed', undefined, bonusOn(['attack', 'save'], -2))],
      },
    ],
  }),
];

function ring(of: string, notes: string, parts: Partial<ItemTemplate>): MagicItemEntry {
  return magic(`ring of ${of}`, 'ring', { kind: 'ring', notes, ...parts });
}

export const RINGS: readonly MagicItemEntry[] = [
  ring('feather falling', 'No fall hurts its wearer.', { traits: { immune: ['fall'] } }),
  ring('fire resistance', 'Common fire does nothing. Against the rest, +4 to save and 2 off each die.', {
    traits: { immune: ['normal fire'], lessPerDie: { tags: ['fire'], points: 2 }, ...bonusOn(['save'], 4, 'fire') },
  }),
  ring('free action', 'Webs, holds and slowing have no grip on its wearer.', {
    traits: { immune: ['web', 'hold', 'slow'] },
  }),
  ring('invisibility', 'Its wearer vanishes at will.', {
    powers: [cast('magic-user/invisibility', { targets: 'self' })],
  }),
  ring('protection +1', '+1 to armour class and saves.', { traits: bonusOn(['armor', 'save'], 1) }),
  ring('protection +2', '+2 to armour class and saves.', { traits: bonusOn(['armor', 'save'], 2) }),
  ring('regeneration', 'A hit point returns each turn.', { traits: { healsEachTurn: 1 } }),
  ring('weakness', 'It takes 4 from Strength and Constitution, and will not come off.', {
    curse: { wakes: 'worn', traits: { abilities: { str: { add: -4 }, con: { add: -4 } } } },
  }),
];

function charged(name: string, usedBy: string[] | undefined, notes: string, ...powers: Power[]): MagicItemEntry {
  const [face = 'wand'] = name.split(' ');
  return magic(name, face, (dice) => ({
    usedBy,
    notes,
    powers,
    charges: face === 'wand' ? 101 - dice.roll(20) : 26 - dice.roll(6),
  }));
}

export const WANDS: readonly MagicItemEntry[] = [
  charged(
    'staff of curing',
    ['cleric'],
    'A charge restores 3d6+3 hit points, or cures blindness or disease.',
    { name: 'Cure wounds', purpose: 'heal', targets: 'one', perDay: 2, effects: [{ heal: '3d6+3' }] },
    cast('cleric/cure-blindness'),
    cast('cleric/cure-disease'),
  ),
  charged(
    'wand of fear',
    ['cleric', 'magic-user'],
    'All in its cone must save or run for 6 rounds.',
    cast('illusionist/fear'),
  ),
  charged(
    'wand of fire',
    ['magic-user'],
    'Two charges throw a fireball of 6d6.',
    cast('magic-user/fireball', { charges: 2 }),
  ),
  charged('wand of frost', ['magic-user'], 'Two charges loose a cone of cold: 6d6, or half.', {
    name: 'Cone of cold',
    purpose: 'attack',
    targets: 'many',
    isSpell: true,
    charges: 2,
    area: { shape: 'cone', feet: 60, widthFeet: 20 },
    effects: [{ tags: ['cold'], save: 'half', damage: '6d6' }],
  }),
  charged(
    'wand of lightning',
    ['magic-user'],
    'Two charges loose a bolt of 6d6.',
    cast('magic-user/lightning-bolt', { charges: 2 }),
  ),
  charged('wand of magic detection', undefined, 'A charge shows the magic nearby.', cast('magic-user/detect-magic')),
  charged(
    'wand of magic missiles',
    undefined,
    'A charge looses a dart of 1d4+1.',
    cast('magic-user/magic-missile', { level: 1 }),
  ),
  charged(
    'wand of paralysation',
    ['magic-user'],
    'One creature within 60 ft must save or be paralysed for 5d4 rounds.',
    {
      name: 'Paralysing ray',
      purpose: 'attack',
      targets: 'one',
      isSpell: true,
      effects: [{ tags: ['paralysis'], save: 'negates', ...makes('paralysed', '5d4') }],
    },
  ),
];

function worn(name: string, notes: string, traits: Traits): MagicItemEntry {
  return magic(name, name.replace(/ of .*/, ''), { notes, traits });
}

const stealth = (skill: string): Traits => bonusOn(['skill'], 50, skill);

export const WONDERS: readonly MagicItemEntry[] = [
  magic('bag of holding', 'bag', { notes: 'It holds 500 lb, and weighs 15.' }),
  worn('boots of elvenkind', '+50% to move silently.', stealth('move silently')),
  worn('boots of speed', 'Twice the movement, and 2 better on armour class.', { speed: 2, ...bonusOn(['armor'], 2) }),
  worn('bracers of defence', 'Armour class 6 with no armour.', { armorClass: { atWorst: 6 } }),
  worn('brooch of shielding', 'Magic missiles do its wearer no harm.', { immune: ['magic missile'] }),
  worn('cloak of displacement', '+2 to armour class and saves.', bonusOn(['armor', 'save'], 2)),
  worn('cloak of elvenkind', '+50% to hide in shadows.', stealth('hide')),
  worn('gauntlets of ogre power', 'Strength 18/00.', { is: ['18/00'], abilities: { str: { set: 18 } } }),
  worn('girdle of giant strength', 'Strength 19.', { abilities: { str: { set: 19 } } }),
  worn('periapt of health', 'No disease takes hold.', { immune: ['disease'] }),
  magic('rope of climbing', 'rope', { notes: '60 ft of rope that climbs, ties and unties itself on command.' }),
  magic('stone of good luck', 'stone', {
    notes: '+1 to saves and checks for whoever carries it.',
    tags: ['pocket'],
    traits: bonusOn(['save', 'check'], 1),
  }),
];
