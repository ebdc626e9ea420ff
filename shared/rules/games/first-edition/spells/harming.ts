import { IN_THE_CLOUD } from '../../../../engine/effects/stinking-cloud';
import type { Effect } from '../../../../model/content/effect';
import { ANIMATION, bonusOn, circle, line, makes, square, sustained } from '../../../kit/spell-book';
import { RETCHING } from '../conditions';
import {
  byLevel,
  does,
  LASTING,
  onMany,
  reversible,
  state,
  SUMMONED,
  trap,
  type Working,
  type Workings,
} from './working';

const fire = ['fire'];
const electricity = ['electricity'];

function hold(what: string, tag: string, most: number, saveBonusByCount: number[]): Working {
  const saves = saveBonusByCount.map((bonus, at) => `−${-bonus} for ${['one alone', 'two', 'three'][at] ?? ''}`);
  return onMany(
    `Up to ${most} ${what} must each save or stand frozen. The save is at ${saves.join(', and ')}.`,
    { most: String(most) },
    { tags: ['hold'], onlyIf: [tag], save: 'negates', saveBonusByCount, ...state('held') },
  );
}

function charm(summary: string, ...onlyIf: string[]): Working {
  return does(summary, { tags: ['charm'], onlyIf, save: 'negates', ...state('charmed') });
}

function blinding(summary: string, name: string): Working {
  return does(summary, { tags: ['illusion'], save: 'negates', ...state(name) });
}

function phantasm(summary: string, lingers?: number): Working {
  return onMany(
    `${summary} Each who has cause to doubt it may save.`,
    {},
    { on: 'self', ...state('keeping up an illusion') },
    {
      on: 'enemies',
      tags: ['illusion'],
      save: 'negates',
      ...state('deceived', lingers === undefined ? undefined : { lingers }),
    },
  );
}

const DAZZLING: Effect = { tags: ['illusion', 'mental'], save: 'negates' };

/** Spells that are aimed at enemies. */
export const HARMING: Workings = {
  Command: does(
    'One word, obeyed for a round. A creature of 6 hit dice or Intelligence 13 may save (filled in). The undead ignore it.',
    { tags: ['charm'], unless: ['undead'], ...makes('commanded', '1', { cannotAttack: true, cannotCast: true }) },
  ),
  'cleric/Hold person': hold('people', 'person', 3, [-2, -1]),
  'magic-user/Hold person': hold('people', 'person', 4, [-3, -1]),
  'Hold animal': hold('animals', 'animal', 4, [-4, -2, -1]),
  'Silence, 15 ft radius': onMany(
    'No sound is made within it, so no spell is cast. A creature on whom it is centred may save, and it then stays where it fell.',
    { area: circle(15) },
    state('silenced'),
  ),
  'Snake charm': onMany(
    'Snakes with no more hit points in all than the caster rear up and sway, for 1d4+4 rounds if they were angry.',
    { hitPointPool: true },
    { tags: ['charm'], onlyIf: ['snake'], ...makes('swaying', '1d4+4', { cannotAttack: true }) },
  ),
  'Spiritual weapon': {
    summary: 'A hammer of force strikes as its caster would, for 1d4+1, in each round of concentration.',
    ...sustained('spiritual weapon', LASTING, { tags: ['blunt'], attackRoll: true, damage: '1d4+1' }),
  },
  'Animate dead': onMany('One corpse for each level rises to serve.', { most: '{L}' }, ...ANIMATION),
  'Glyph of warding': trap(
    'A sign strikes whoever passes without its word, for 2 points a level. A save halves that.',
    'a glyph',
    {
      'Set off: fire': { tags: fire, save: 'half', damage: '2x{L}' },
      'Set off: lightning': { tags: electricity, save: 'half', damage: '2x{L}' },
    },
  ),
  'Animal friendship': {
    ...charm(
      'An animal of up to 2 hit dice a level that fails its save will follow the druid, and can learn tricks.',
      'animal',
    ),
    targets: 'many',
    most: '1',
    hitDicePool: '2x{L}',
  },
  Entangle: onMany(
    'Plants seize all in a circle 40 ft across. Those who save are only slowed.',
    { area: circle(20) },
    state('wading through weeds', { speed: 0.5 }),
    { save: 'negates', ...state('entangled', { speed: 0, cannotAttack: true }) },
  ),
  'Faerie fire': onMany(
    'A pale glow outlines one creature a level, which is then hit at +2.',
    { most: '{L}' },
    state('outlined', bonusOn(['armor'], -2)),
  ),
  'Charm person': charm('A person who fails a save takes the caster for a dear friend.', 'person'),
  'Charm person or mammal': charm(
    'A person or furred beast that fails a save takes the druid for a dear friend.',
    'person',
    'animal',
  ),
  'Fire trap': trap(
    'Whatever it closes bursts into flame when opened: 1d4 + level within 5 ft, or half.',
    'a fire trap',
    {
      'Set off': { tags: fire, save: 'half', damage: '1d4+{L}' },
    },
  ),
  'Heat metal': reversible(
    onMany(
      'The iron worn by one creature a level burns for 0, 1d4, 2d4, 2d4, 2d4, 1d4 and 0 over seven rounds.',
      { most: '{L}' },
      { tags: fire, ...makes('metal warming', '1') },
    ),
    'Chill metal',
    does('Worn iron freezes for 0, 1d2, 1d4, 1d4, 1d4, 1d2 and 0 over seven rounds (filled in).', {
      tags: ['cold'],
      ...makes('metal cooling', '1'),
    }),
  ),
  Trip: trap('A stick or cord fells a runner who fails a save: 1d6, and stunned for 1d4+1 rounds.', 'a trip', {
    'Set off': { save: 'negates', damage: '1d6', ...makes('stunned', '1d4+1') },
  }),
  'Call lightning': {
    summary: 'Under a stormy sky, one bolt each turn: 2d8 and 1d8 a level, or half.',
    area: circle(10),
    ...sustained('calling lightning', LASTING, { tags: electricity, save: 'half', damage: '2d8+{L}d8' }),
  },
  Snare: trap('A hidden loop catches whoever steps in it, and deals 1d6 if it is tied to a tree.', 'a snare', {
    'Set off': makes('snared', undefined, { speed: 0 }),
    'Set off, from a tree': { damage: '1d6', ...makes('snared', undefined, { speed: 0 }) },
  }),
  'Summon insects': does('A swarm bites one creature for 2 a round, and leaves it no time for anything else.', {
    condition: { ...state('swarmed', { cannotAttack: true, cannotCast: true }).condition, eachRound: '2' },
  }),
  'Burning hands': onMany(
    'A fan of flame from the fingers deals 1 point a level, with no save.',
    { area: { shape: 'cone', feet: 3, widthFeet: 10 } },
    { tags: fire, damage: '{L}' },
  ),
  'Magic missile': does('A dart of 1d4+1 that never misses, and one more at each odd level.', {
    damage: '{L/2}d4+{L/2}',
  }),
  'Shocking grasp': does('A touch deals 1d8 + level.', { tags: electricity, attackRoll: true, damage: '1d8+{L}' }),
  Sleep: onMany(
    'With no save, it fells 4d4 creatures of up to 1 hit die, 2d4 of up to 2, 1d4 of up to 3, 1d2 of up to 4, or 0 to 1 of up to 4+4. The weakest go first, and a blade kills a sleeper outright.',
    { area: circle(15) },
    {
      tags: ['sleep'],
      unless: ['undead'],
      belowHitDice: 4.5,
      condition: { ...state('asleep').condition, endsOn: 'harm' },
    },
  ),
  Forget: onMany(
    'Up to four who fail a save lose the last minute, and one more for every three levels. The save is at −2 for one alone, and −1 for two.',
    { most: '4' },
    { tags: ['mental'], save: 'negates', saveBonusByCount: [-2, -1], note: 'It forgets what has just happened.' },
  ),
  'Ray of enfeeblement': does(
    'One who fails a save deals less with melee and thrown attacks: a quarter less, and 1% more for each of the caster’s levels.',
    ...byLevel(20, (level) => ({ save: 'negates', ...state('enfeebled', { damageShare: (75 - level) / 100 }) })),
  ),
  Scare: does(
    'A creature of under 6 hit dice must save or stand trembling. Elves and the undead are proof against it.',
    {
      tags: ['fear'],
      unless: ['elf', 'undead'],
      belowHitDice: 6,
      save: 'negates',
      ...state('trembling', { cannotAttack: true }),
    },
  ),
  'Stinking cloud': {
    summary:
      'All in a 20 ft cube must save against poison each round, or be helpless until 1d4+1 rounds after getting out.',
    area: square(20),
    ...sustained('stinking cloud', LASTING, RETCHING, state(IN_THE_CLOUD)),
  },
  Web: {
    summary:
      'Sticky strands hold all who fail a save at −2 (filled in). Set alight, they burn everyone in them for 2d4.',
    area: square(20),
    ...sustained(
      'web',
      LASTING,
      { option: 'Spin it', tags: ['web'], save: 'negates', saveBonus: -2, ...state('webbed') },
      { option: 'Burn it', tags: ['fire', 'normal fire'], damage: '2d4', removes: ['webbed'] },
    ),
  },
  'Explosive runes': trap(
    'Writing that explodes when read: 6d4+6 within 10 ft, or half for all but the reader.',
    'runes',
    {
      'Set off': { tags: fire, save: 'half', damage: '6d4+6' },
      'Set off, on the reader': { tags: fire, damage: '6d4+6' },
    },
  ),
  Fireball: onMany(
    'A burst of 1d6 a level, or half.',
    { area: circle(20) },
    { tags: fire, save: 'half', damage: '{L}d6' },
  ),
  'Lightning bolt': onMany(
    'A stroke of 1d6 a level, or half. It rebounds from walls.',
    { area: line(80, 5) },
    { tags: electricity, save: 'half', damage: '{L}d6' },
  ),
  'Monster summoning I': {
    summary: '2d4 small monsters come to fight for the caster, and vanish when it ends.',
    targets: 'none',
    effects: [
      state('summoning'),
      ...Object.entries(SUMMONED).map(([option, monsterId]) => ({ option, summons: { monsterId, count: '2d4' } })),
    ],
  },
  Slow: onMany(
    'One creature a level moves and attacks at half its rate. It cancels haste.',
    { most: '{L}' },
    { tags: ['slow'], unless: ['hasted'], ...state('slowed') },
    { removes: ['hasted'] },
  ),
  Suggestion: does('One who fails a save follows a course that has been made to sound reasonable.', {
    tags: ['charm'],
    save: 'negates',
    ...state('under a suggestion'),
  }),
  'Colour spray': {
    summary:
      'A fan of colours takes 1d6 creatures, of 1 hit die a level in all; one that is stronger than that takes all that is left. Those of the caster’s level or less drop for 2d4 rounds (filled in), with no save under 6 hit dice. The rest may save: up to 2 hit dice more are blind for 1d4 rounds, and any stronger are stunned for a round.',
    area: { shape: 'cone', feet: 10, widthFeet: 8, perLevel: true },
    most: '1d6',
    hitDicePool: '{L}',
    effects: [
      { ...DAZZLING, hitDiceOver: [-999, 0], savesFromHitDice: 6, ...makes('unconscious', '2d4') },
      { ...DAZZLING, hitDiceOver: [1, 2], ...makes('blind', '1d4') },
      { ...DAZZLING, hitDiceOver: [3, 999], ...makes('stunned', '1') },
    ],
  },
  Hypnotism: onMany(
    '1d6 creatures must each save or heed one short suggestion.',
    { most: '1d6' },
    { tags: ['charm'], save: 'negates', ...state('hypnotised', { cannotAttack: true }) },
  ),
  Blindness: blinding('One who fails a save sees only grey until the spell is lifted.', 'blind'),
  Deafness: blinding('One who fails a save hears nothing until the spell is lifted.', 'deaf'),
  'Hypnotic pattern': {
    summary: 'Up to 25 hit dice of onlookers must save or stare for as long as the caster weaves it.',
    area: square(30),
    hitDicePool: '25',
    effects: [
      { on: 'self', ...state('weaving a pattern') },
      {
        tags: ['charm'],
        save: 'negates',
        ...state('fascinated', { cannotAttack: true, cannotCast: true, endsWith: 'weaving a pattern' }),
      },
    ],
  },
  Fear: onMany(
    'All in a cone 60 ft long must save or run, for a round a level (filled in).',
    { area: { shape: 'cone', feet: 60, widthFeet: 30 } },
    { tags: ['fear'], save: 'negates', ...makes('afraid', '{L}') },
  ),
  Paralysation: {
    summary: 'Up to 2 hit dice a level must save or believe that they cannot move.',
    area: square(20),
    hitDicePool: '2x{L}',
    effects: [{ tags: ['illusion', 'mental'], save: 'negates', ...state('paralysed') }],
  },
  'Phantasmal force': phantasm('A silent image lasts while its caster thinks of nothing else.'),
  'Improved phantasmal force': phantasm(
    'An image with faint sounds, which lingers 2 rounds after concentration ends.',
    2,
  ),
  'Spectral force': phantasm(
    'An image with sound, smell and warmth, which lingers 3 rounds after concentration ends.',
    3,
  ),
  Bee: does('A bee stings one creature, which must save or lose its next moment to swatting (filled in).', {
    save: 'negates',
    note: 'It is distracted for a segment.',
  }),
};
