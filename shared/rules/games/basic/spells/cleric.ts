import type { Effect, Traits } from '../../../../model/content/effect';
import { bonusOn, circle, CURSES, makes, type SpellEntry, square, sustained } from '../../../kit/spell-book';
import { DISEASES } from '../conditions';
import { turns } from '../time';
import { DETECT_MAGIC, detectEvil, light, PERSONS, protectionFromEvil, sense } from './common';

function resisting(harm: string): Traits {
  return { ...bonusOn(['save'], 2, harm), lessPerDie: { tags: [harm], points: 1 } };
}

export const FIRE_RESISTANCE: Traits = { ...resisting('fire'), immune: ['normal fire'] };

/** The way of casting remove fear that gives a new save. */
export const MAGICAL_FEAR = 'Magical fear';

const HOLD: Effect = { ...PERSONS, tags: ['hold'], save: 'negates', ...makes('held', turns(9)) };

function calms(option: string, rounds: string): Effect {
  return {
    option,
    onlyIf: ['snake', 'serpent', 'cobra', 'python', 'viper'],
    ...makes('swaying', rounds, { cannotAttack: true }),
  };
}

const FIRST: readonly SpellEntry[] = [
  {
    name: 'Cure light wounds',
    purpose: 'heal',
    range: 'Touch',
    duration: 'Instant',
    summary: 'Heals 1d6+1, or else ends paralysis.',
    effects: [
      { option: 'Heal', heal: '1d6+1' },
      { option: 'End paralysis', removes: ['paralysed'] },
    ],
    reversed: {
      name: 'Cause light wounds',
      purpose: 'attack',
      summary: 'A touch, which needs an attack roll, deals 1d6+1.',
      effects: [{ attackRoll: true, damage: '1d6+1' }],
    },
  },
  detectEvil('120 ft', 6),
  DETECT_MAGIC,
  light('Light', 'Darkness', 15, '12 turns', turns(12)),
  protectionFromEvil(12),
  {
    name: 'Purify food and water',
    range: '10 ft',
    duration: 'Permanent',
    targets: 'none',
    summary: 'Makes wholesome 6 quarts of drink, one ration, or a fresh meal for twelve.',
    effects: [{ on: 'self', note: 'the food and water are wholesome' }],
  },
  {
    name: 'Remove fear',
    range: 'Touch',
    duration: '2 turns',
    summary: 'Calms one creature. Magical fear ends only on a new save, at +1 for each of the caster’s levels.',
    effects: [{ option: 'Natural fear', removes: ['afraid'] }, { option: MAGICAL_FEAR }, makes('calmed', turns(2))],
    reversed: {
      name: 'Cause fear',
      purpose: 'attack',
      range: '120 ft',
      summary: 'One creature must save or run for 2 turns.',
      effects: [{ tags: ['fear'], save: 'negates', ...makes('afraid', turns(2)) }],
    },
  },
  {
    name: 'Resist cold',
    range: '30 ft',
    duration: '6 turns',
    area: circle(30),
    summary: 'All in range save at +2 against cold, and take 1 less on each die of it, to no less than 1.',
    effects: [makes('resisting cold', turns(6), resisting('cold'))],
  },
];

const SECOND: readonly SpellEntry[] = [
  {
    name: 'Bless',
    purpose: 'protect',
    range: '60 ft',
    duration: '6 turns',
    area: square(20),
    summary: 'Friends in a 20 ft square who are not yet in melee gain +1 to hit, damage and morale.',
    effects: [
      { option: 'Those not yet fighting', on: 'allies', sparesFighters: true, ...makes('blessed', turns(6)) },
      { option: 'All who are ticked', on: 'allies', ...makes('blessed', turns(6)) },
    ],
    reversed: {
      name: 'Blight',
      purpose: 'attack',
      summary: 'Enemies in a 20 ft square must save or be at -1 to hit, damage and morale.',
      effects: [{ on: 'enemies', save: 'negates', ...makes('blighted', turns(6)) }],
    },
  },
  sense(
    'Find traps',
    '30 ft',
    2,
    'finding traps',
    'Traps glow, magical or not, but give away nothing of how they work.',
  ),
  {
    name: 'Hold person',
    purpose: 'attack',
    range: '180 ft',
    duration: '9 turns',
    most: '1d4',
    summary: 'Freezes 1d4 living persons of 4+1 hit dice or less who fail a save, or a single one who saves at -2.',
    effects: [
      { ...HOLD, option: '1d4 persons' },
      { ...HOLD, option: 'One, at −2', which: 'first', saveBonus: -2 },
    ],
  },
  {
    name: 'Know alignment',
    range: '10 ft',
    duration: '1 round',
    summary: 'Tells the alignment of one creature, thing or place.',
    effects: [{ note: 'shows its alignment' }],
  },
  {
    name: 'Resist fire',
    range: '30 ft',
    duration: '2 turns',
    summary: 'One creature saves at +2 against fire, and takes 1 less on each die of it, to no less than 1.',
    effects: [makes('resisting fire', turns(2), resisting('fire'))],
  },
  {
    name: 'Silence, 15′ radius',
    purpose: 'ruling',
    range: '180 ft',
    duration: '12 turns',
    area: circle(15),
    summary: 'Nobody within can speak or cast. Aimed at a creature, it follows one that fails a save.',
    ...sustained(
      'keeping up silence',
      turns(12),
      { option: 'On a place', ...makes('silenced', turns(12)) },
      { option: 'On a creature', which: 'first', save: 'negates', ...makes('silenced', turns(12)) },
    ),
  },
  {
    name: 'Snake charm',
    purpose: 'attack',
    range: '60 ft',
    duration: '1d4+1 rounds or turns',
    hitDicePool: '{L}',
    summary:
      'A hit die of snakes for each level rear up and sway: for rounds if they were attacking, and otherwise for turns.',
    effects: [calms('Attacking snakes', '1d4+1'), calms('Snakes at rest', `${turns('1d4')}+${turns(1)}`)],
  },
  sense(
    'Speak with animals',
    '30 ft',
    6,
    'speaking with animals',
    'The caster can talk with one kind of animal, natural or giant.',
  ),
];

/** The tables stop at level 2, but their scrolls do not. */
const THIRD: readonly SpellEntry[] = [
  {
    name: 'Cure disease',
    range: '30 ft',
    duration: 'Instant',
    summary: 'Filled in. Rids one creature of any disease but lycanthropy.',
    effects: [{ removes: DISEASES }],
  },
  {
    name: 'Remove curse',
    range: 'Touch',
    duration: 'Instant',
    summary: 'Filled in. Lifts a curse, and frees its bearer from cursed things.',
    effects: [{ removes: CURSES }],
  },
];

export const CLERIC = [FIRST, SECOND, THIRD];
