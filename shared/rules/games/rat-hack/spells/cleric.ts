import { circle, CURSES, keepsUp, makes, opposing, type SpellEntry } from '../../../kit/spell-book';
import {
  DAY_A_LEVEL,
  DETECT_DEMONS,
  DETECT_MAGIC,
  DISPELLING,
  FAR_AWAY,
  geas,
  GREATER_PROTECTION,
  HOLD_PERSON,
  LOCATE_OBJECT,
  MINUTE_A_LEVEL,
  PROTECTION,
  REMOVE_CURSE,
  skillBonus,
  wonder,
} from './common';

function wounds(degree: string, words: string, amount: string): SpellEntry {
  return {
    name: `Cure ${degree} wounds`,
    purpose: 'heal',
    duration: 'Instant',
    summary: `Heals ${words}.`,
    effects: [{ heal: amount }],
    reversed: {
      name: `Cause ${degree} wounds`,
      purpose: 'attack',
      summary: `A touch, which takes a WIS test, deals ${words}.`,
      effects: [{ tags: ['dodge'], save: 'negates', damage: amount }],
    },
  };
}

function daylight(name: string, reverse: string, feet: number, rounds?: string): SpellEntry {
  return {
    name,
    summary: `An object shines like the sun for ${feet} ft around. Pick whoever carries it.`,
    effects: opposing('in darkness', 'shining', rounds, { light: feet }),
    reversed: {
      name: reverse,
      purpose: 'ruling',
      summary: `An object blacks out ${feet} ft around it, and those inside attack at disadvantage.`,
      area: circle(feet),
      effects: opposing('shining', 'in darkness', rounds, { modifiers: [{ on: 'attack', edge: 'disadvantage' }] }),
    },
  };
}

const WORKS_OF = {
  evil: [
    ...CURSES,
    ...['charmed', 'possessed', 'held', 'asleep', 'confused', 'deceived', 'feebleminded', 'slowed', 'swarmed'],
    ...['in darkness', 'under a geas', 'protected from good'],
  ],
  good: ['blessed', 'shining', 'under a quest', 'protected from evil', 'proof against poison'],
};

function dispel(side: keyof typeof WORKS_OF): Pick<SpellEntry, 'name' | 'summary' | 'effects'> {
  return {
    name: `Dispel ${side}`,
    summary: `Undoes any ${side} spell or visitation for good, if the caster passes a test.`,
    effects: [{ ...DISPELLING, removes: WORKS_OF[side] }],
  };
}

const FIRST: readonly SpellEntry[] = [
  wounds('light', '1d6 + 1 a level', '1d6+{L}'),
  {
    ...wonder(
      'Purify food and water',
      'Instant',
      'Rids 3 meals a level of poison and disease.',
      'the meals are wholesome',
    ),
    reversed: wonder('Putrefy food and water', 'Instant', 'Spoils 3 meals a level.', 'the meals spoil'),
  },
  DETECT_MAGIC,
  DETECT_DEMONS,
  PROTECTION,
  daylight('Light', 'Darkness', 30, MINUTE_A_LEVEL),
];

const SECOND: readonly SpellEntry[] = [
  {
    name: 'Bless',
    purpose: 'protect',
    summary: 'Friends have advantage when they attack, resist fear or test morale.',
    targets: 'many',
    effects: [{ on: 'allies', ...makes('blessed', MINUTE_A_LEVEL) }],
    reversed: {
      name: 'Curse',
      purpose: 'attack',
      summary: 'Enemies have disadvantage when they attack, resist fear or test morale.',
      effects: [{ on: 'enemies', ...makes('cursed', MINUTE_A_LEVEL) }],
    },
  },
  { ...skillBonus('Find traps', 'finding traps', 'The caster spots every trap in range.'), range: '5 ft a level' },
  HOLD_PERSON,
  skillBonus('Speak with animals', 'speaking with animals', 'The caster and beasts can converse.'),
];

const THIRD: readonly SpellEntry[] = [
  { ...daylight('Continual light', 'Continual darkness', FAR_AWAY), duration: 'Until dispelled' },
  {
    name: 'Cure disease',
    duration: 'Instant',
    summary: 'Ends a sickness of any kind.',
    effects: [{ removes: ['diseased'] }],
    reversed: {
      name: 'Cause disease',
      summary: 'One creature must save or sicken until cured.',
      effects: [{ tags: ['disease'], save: 'negates', ...makes('diseased') }],
    },
  },
  LOCATE_OBJECT,
  {
    ...REMOVE_CURSE,
    reversed: {
      name: 'Bestow curse',
      purpose: 'attack',
      duration: 'Until removed',
      summary: 'One creature must save or have disadvantage when it attacks or resists fear.',
      effects: [{ save: 'negates', ...makes('cursed') }],
    },
  },
];

const FOURTH: readonly SpellEntry[] = [
  wonder('Create water', 'Instant', 'A day’s drink for 12 riders and their mounts.', 'water appears'),
  wounds('serious', '2d6 + 2 a level', '2d6+2x{L}'),
  {
    name: 'Neutralise poison',
    summary:
      'Either purges the venom in or on one creature for good, or makes it proof against poison for the duration.',
    effects: [
      { option: 'Purge', removes: ['poisoned'] },
      { option: 'Protect', ...makes('proof against poison', MINUTE_A_LEVEL, { immune: ['poison'] }) },
    ],
    reversed: {
      name: 'Poison',
      purpose: 'attack',
      duration: 'Until cured',
      summary: 'One creature must save or be poisoned, to whatever effect the referee rules.',
      effects: [{ tags: ['poison'], save: 'negates', ...makes('poisoned') }],
    },
  },
  GREATER_PROTECTION,
  skillBonus('Speak with plants', 'speaking with plants', 'The caster and growing things can converse.'),
  skillBonus(
    'Turn sticks to snakes',
    'commanding snakes',
    'One stick a level becomes a viper. Each fights with half the caster’s hit dice, and bites for 1 point a level. The caster’s powers then offer to bring them into a fight.',
  ),
];

const FIFTH: readonly SpellEntry[] = [
  skillBonus('Commune', 'communing', 'The caster’s god gives a true yes or no to one question a level.'),
  wonder('Create food', 'Instant', 'A day’s meals and fodder for 12 riders and their mounts.', 'food appears'),
  { ...dispel('evil'), range: 'Close', duration: 'Instant', reversed: dispel('good') },
  {
    name: 'Insect plague',
    purpose: 'ruling',
    summary: 'Clouds of locusts fall on the caster’s enemies, to whatever effect the referee rules.',
    targets: 'many',
    effects: [keepsUp('keeping up an insect plague', MINUTE_A_LEVEL), makes('swarmed', MINUTE_A_LEVEL)],
  },
  geas('Quest'),
  {
    name: 'Raise dead',
    duration: 'Instant',
    summary: 'Brings back someone who has been dead no more than 1 day a level.',
    effects: [{ raises: true, deadWithin: DAY_A_LEVEL }],
    reversed: {
      name: 'Slay living',
      purpose: 'attack',
      summary: 'One creature must save or die.',
      effects: [{ tags: ['death'], save: 'negates', kills: true }],
    },
  },
];

export const CLERIC = [FIRST, SECOND, THIRD, FOURTH, FIFTH];
