import { ABILITIES, type Effect, type Traits } from '../../../../model/content/effect';
import { ANIMATION, bonusOn, circle, CURSES, makes, type SpellEntry } from '../../../kit/spell-book';
import { darkens, dispelMagic, lights, ROUNDS_A_DAY, trap } from './common';

const FIREPROOF: Traits = { immune: ['normal fire'] };
const MONTH = 30 * Number(ROUNDS_A_DAY);
const DISEASE: Effect = {
  tags: ['disease'],
  save: 'negates',
  condition: {
    name: 'diseased',
    rounds: `1d6x${MONTH}`,
    fatal: true,
    wastes: { ability: 'cha', points: 2, every: MONTH },
    traits: { cannotHeal: true },
  },
};

const glyphOf = (harm: string): Effect => ({ tags: [harm], save: 'half', damage: '{L}d4' });

function curse(option: string, traits?: Traits): Effect {
  return { option, attackRoll: true, save: 'negates', ...makes('accursed', undefined, traits) };
}

export const CLERIC_3: readonly SpellEntry[] = [
  {
    name: 'Animate dead',
    range: '30 ft',
    duration: 'Permanent',
    summary:
      'An evil cleric raises one corpse a level: bare bones as a skeleton, anything fleshier as a zombie. They follow spoken orders, fight back if attacked, and cannot be dispelled.',
    most: '{L}',
    effects: ANIMATION,
  },
  {
    name: 'Continual light',
    range: '360 ft',
    duration: 'Permanent',
    summary:
      'Daylight of 60 ft radius rests on a spot, or travels with a thing or creature. An enemy who saves steps out from under it. It and any magical darkness undo each other.',
    effects: lights(60),
    reversed: {
      name: 'Continual darkness',
      purpose: 'ruling',
      summary: 'Blacks out a 60 ft radius, even to infravision. Those inside attack at -4.',
      area: circle(60),
      effects: darkens(),
    },
  },
  {
    name: 'Cure disease',
    range: 'Touch',
    duration: 'Instant',
    summary:
      'Ends any sickness but lycanthropy. Recovery takes from 10 rounds to 10 days: under a day for a mild illness, and at least one for a strange or magical one.',
    effects: [{ removes: ['diseased'] }],
    reversed: {
      name: 'Cause disease',
      summary:
        'An evil cleric’s touch sickens one who fails a save. Cure light wounds no longer helps, Charisma drops 2 a month, and death comes in 1d6 months. Cure disease ends it, as does the temple for 500 gp.',
      effects: [{ ...DISEASE, attackRoll: true }],
    },
  },
  dispelMagic('180 ft'),
  {
    name: 'Glyph of warding',
    purpose: 'none',
    summary:
      'An unseen sign guards a 5 ft square, a door or a lid. Whoever passes or opens it takes 1d4 a level of a kind that the caster chose, or half on a save; or must save against disease, paralysis, blindness, deafness or the like, but never death. A thief’s chances to find and remove it are halved.',
    ...trap('a glyph of warding', {
      Fire: glyphOf('fire'),
      Cold: glyphOf('cold'),
      Electricity: glyphOf('electricity'),
      Disease: DISEASE,
      Paralysis: { tags: ['paralysis'], save: 'negates', ...makes('paralysed') },
      Blindness: { save: 'negates', ...makes('blind') },
      Deafness: { save: 'negates', ...makes('deaf') },
    }),
  },
  {
    name: 'Locate object',
    range: '180 ft + 30 ft a level',
    duration: '8 hours, or until found',
    summary:
      'Gives the bearing, but not the route, to one thing or feature that the caster has seen and knows well. It never finds a creature.',
    targets: 'self',
    effects: [makes('locating an object', '480')],
    reversed: {
      name: 'Obscure object',
      range: 'Touch',
      duration: '8 hours',
      summary: 'Neither locate object nor a crystal ball can find the thing touched.',
      effects: [makes('obscuring an object', '480')],
    },
  },
  {
    name: 'Prayer',
    purpose: 'protect',
    range: 'Caster',
    duration: '1 round a level',
    summary:
      'Within 60 ft, the caster’s side has +1 to hit, to damage and on saves, and its enemies -1. A hit still deals at least 1.',
    area: circle(60),
    effects: [
      { on: 'allies', ...makes('favoured by prayer', '{L}', bonusOn(['attack', 'damage', 'save'], 1)) },
      { on: 'enemies', ...makes('hindered by prayer', '{L}', bonusOn(['attack', 'damage', 'save'], -1)) },
    ],
  },
  {
    name: 'Protection from fire',
    range: 'Touch',
    duration: '10 rounds a level',
    summary:
      'Ordinary fire does no harm. On the caster it also soaks 12 points of magical fire, and then ends. Anyone else saves at +4 against magical fire, and takes half.',
    effects: [
      {
        option: 'On another',
        ...makes('protected from fire', '10x{L}', { ...FIREPROOF, halves: ['fire'], ...bonusOn(['save'], 4, 'fire') }),
      },
      {
        option: 'On the caster',
        on: 'self',
        condition: {
          name: 'protected from fire',
          rounds: '10x{L}',
          traits: FIREPROOF,
          pool: 'absorb',
          points: '12',
          tags: ['fire'],
        },
      },
    ],
  },
  {
    name: 'Remove curse',
    range: 'Touch',
    duration: 'Permanent',
    summary: 'Lifts a simple curse. Most cursed items stay so, but their owner can at last put them aside.',
    effects: [{ removes: CURSES, note: 'may put cursed items aside' }],
    reversed: {
      name: 'Bestow curse',
      purpose: 'attack',
      summary:
        'Whoever is touched must save or suffer one of these: -4 to hit and on saves; one ability at 3; or ordinary things breaking in their hands.',
      effects: [
        curse('-4 to hit and save', bonusOn(['attack', 'save'], -4)),
        ...ABILITIES.map((ability) => curse(`${ability.toUpperCase()} 3`, { abilities: { [ability]: { set: 3 } } })),
        curse('Breaks things'),
      ],
    },
  },
  {
    name: 'Speak with dead',
    range: 'Touch',
    duration: '1 round',
    summary:
      'A corpse up to a week old answers 2 questions, truly but in riddles, unless it saves as it did in life. One of the caster’s own alignment and no higher level has no save.',
    targets: 'none',
    effects: [{ on: 'self', note: 'may ask 2 questions, unless the corpse saves' }],
  },
];
