import type { Effect } from '../../../../model/content/effect';
import { bonusOn, circle, CURSES, makes, type SpellEntry } from '../../../kit/spell-book';

type Form = Pick<SpellEntry, 'name' | 'purpose' | 'summary' | 'effects'>;

/** The outer edge of each abstract range, in feet. */
export const CLOSE = 5;
export const NEARBY = 60;
export const FAR_AWAY = 120;

/** In rounds, of which a minute has ten. */
export const MINUTE = '10';
export const MINUTE_A_LEVEL = '10x{L}';
export const DAY_A_LEVEL = '14400x{L}';
export const TEN_MINUTES_A_LEVEL = '100x{L}';

/** A spell that gives its caster some sense or knack for a while. */
export function skillBonus(name: string, state: string, summary: string, rounds = MINUTE_A_LEVEL): SpellEntry {
  return { name, summary, targets: 'self', effects: [makes(state, rounds)] };
}

/** A spell that works on the world, for the referee to describe. */
export function wonder(name: string, duration: string, summary: string, note: string): SpellEntry {
  return { name, duration, summary, targets: 'none', effects: [{ on: 'self', note }] };
}

export const DETECT_MAGIC = skillBonus(
  'Detect magic',
  'detecting magic',
  'Shows up any Nearby spell or enchanted thing.',
);

export const DETECT_DEMONS: SpellEntry = {
  ...skillBonus('Detect demons', 'detecting demons', 'Shows up demons, and things of their making.'),
  reversed: skillBonus('Detect holiness', 'detecting holiness', 'Shows up holy beings, and things of their making.'),
};

export const LOCATE_OBJECT: SpellEntry = {
  ...skillBonus(
    'Locate object',
    'locating an object',
    'Gives the bearing to one particular thing, or to a thing of some kind.',
    TEN_MINUTES_A_LEVEL,
  ),
  range: '1 mile a level',
  duration: '10 minutes a level',
};

function protection(suffix: string, who: string): SpellEntry {
  const from = (side: string): Form => ({
    name: `Protection from ${side}${suffix}`,
    purpose: 'protect',
    summary: `${who} +2 armour and +2 on saves. Mind control fails, and ${side} spells and enchanted creatures are kept off.`,
    effects: [makes(`protected from ${side}`, MINUTE_A_LEVEL, { ...bonusOn(['armor', 'save'], 2), immune: ['charm'] })],
  });
  return { ...from('evil'), reversed: from('good') };
}

export const PROTECTION = protection('', 'One creature has');
export const GREATER_PROTECTION: SpellEntry = {
  ...protection(', greater', 'One creature and all within 10 ft of it have'),
  area: circle(10),
};

export function hold(name: string, who: string, onlyIf?: string[]): SpellEntry {
  const grip: Effect = { tags: ['hold', 'paralysis'], ...(onlyIf && { onlyIf }), save: 'negates' };
  return {
    name,
    range: 'Close',
    summary: `Up to 4 ${who} must save or be unable to move. A lone target saves at -2, and is held twice as long.`,
    purpose: 'attack',
    most: '4',
    optionIfAlone: 'Just one',
    effects: [
      { option: 'Several', ...grip, ...makes('held', MINUTE_A_LEVEL) },
      { option: 'Just one', which: 'first', ...grip, saveBonus: -2, ...makes('held', `2x${MINUTE_A_LEVEL}`) },
    ],
  };
}

export const HOLD_PERSON = hold('Hold person', 'people', ['person']);

/** The caster tests, whoever bears the magic. */
export const DISPELLING: Effect = { tags: ['dispel'], save: 'negates' };

export const REMOVE_CURSE: SpellEntry = {
  name: 'Remove curse',
  duration: 'Instant',
  summary: 'Lifts one creature’s curse for good.',
  effects: [{ removes: CURSES }],
};

export function geas(name: string): SpellEntry {
  return {
    name,
    duration: 'Until done, or 1 month a level',
    summary: 'Binds one creature to a single lasting command.',
    effects: [{ tags: ['charm'], ...makes(`under a ${name.toLowerCase()}`, '432000x{L}') }],
  };
}

/** A will that is not its own, until it makes one of its later saves. */
export function enthralled(name: string): Effect {
  return { save: 'negates', changesSide: true, condition: { name, savesEvery: DAY_A_LEVEL } };
}
