import type { Effect, Power } from '../model/content/effect';

/** Starting points for the editor, whose numbers the referee then changes. */
export const HIT_PRESETS: Readonly<Record<string, Effect>> = {
  'Deadly poison': { name: 'poison', tags: ['poison'], save: 'negates', saveBonus: 0, kills: true },
  'Harmful poison': { name: 'poison', tags: ['poison'], save: 'negates', saveBonus: 0, damage: '2d6' },
  'Slow poison': {
    name: 'poison',
    tags: ['poison'],
    save: 'negates',
    condition: { name: 'poisoned', rounds: '2d6', atEnd: '3d6' },
  },
  Paralysis: { tags: ['paralysis'], save: 'negates', saveBonus: 0, condition: { name: 'paralysed', rounds: '2d4' } },
  'Energy drain': { tags: ['drain'], drainsLevels: 1 },
  'Hug, when two hit': { name: 'hug', afterHits: 2, damage: '2d8' },
  'Hug, on a high roll': { name: 'hug', onFace: 18, damage: '2d4' },
  Disease: { tags: ['disease'], chance: 5, save: 'negates', condition: { name: 'diseased' } },
  'Holds on and feeds': { condition: { name: 'gripped', eachRound: '1d4' } },
  'Burning touch': { name: 'fire', tags: ['fire'], damage: '1d6' },
  'Eats metal': { corrodes: true },
};

export const POWER_PRESETS: Readonly<Record<string, Power>> = {
  'Fiery breath': {
    name: 'breath',
    purpose: 'attack',
    targets: 'many',
    area: { shape: 'cone', feet: 30 },
    perDay: 3,
    effects: [{ tags: ['fire'], damage: '{L}d6', save: 'half' }],
  },
  'Lightning breath': {
    name: 'breath',
    purpose: 'attack',
    targets: 'many',
    area: { shape: 'line', feet: 60 },
    perDay: 3,
    effects: [{ tags: ['electricity'], damage: '{L}d6', save: 'half' }],
  },
  'Acid spit': {
    name: 'spit',
    purpose: 'attack',
    targets: 'one',
    recharge: 3,
    effects: [{ tags: ['acid'], damage: '2d6', save: 'negates' }],
  },
  'Holding gaze': {
    name: 'gaze',
    purpose: 'attack',
    targets: 'one',
    effects: [{ tags: ['hold'], save: 'negates', condition: { name: 'held', rounds: '2d4' } }],
  },
  'Charming song': {
    name: 'song',
    purpose: 'attack',
    targets: 'many',
    effects: [{ tags: ['charm'], save: 'negates', condition: { name: 'charmed' } }],
  },
  'Dreadful howl': {
    name: 'howl',
    purpose: 'attack',
    targets: 'many',
    area: { shape: 'circle', feet: 30 },
    perDay: 1,
    effects: [{ tags: ['fear'], save: 'negates', condition: { name: 'afraid', rounds: '1d4' } }],
  },
};

export const HARM_WORDS =
  'fire cold electricity acid poison paralysis sleep charm hold fear disease drain spell slashing piercing blunt missile'.split(
    ' ',
  );
export const WEAPON_WORDS = ['silver', 'magic', 'fire', 'blunt', 'spell'];
export const CREATURE_WORDS = ['person', 'undead', 'animal', 'large', 'good', 'evil', 'giant', 'orc', 'goblin'];
export const VICTIM_WORDS = ['cleric', 'fighter', 'thief', 'elf', 'dwarf', 'gnome', 'halfling'];
