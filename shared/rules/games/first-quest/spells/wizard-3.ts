import type { Effect } from '../../../../model/content/effect';
import { circle, line, makes, type SpellEntry, square } from '../../../kit/spell-book';
import { dispelMagic, HOLD_PERSON, trap } from './common';

const breathing = (what: string): Effect => ({
  condition: { name: `breathing ${what}`, rounds: '60x{L}+1d4x60', shared: true },
});

export const WIZARD_3: readonly SpellEntry[] = [
  {
    name: 'Clairvoyance',
    range: 'Any known or obvious place',
    duration: '1 round a level',
    summary:
      'The caster looks out from one fixed spot that is familiar, in view or plain to guess, such as the far side of a door. Darkness there is still dark.',
    targets: 'self',
    effects: [makes('clairvoyant', '{L}')],
  },
  dispelMagic('360 ft'),
  {
    name: 'Explosive runes',
    purpose: 'none',
    summary:
      'Hidden in a text, they burst when it is read: 6d4+6 to the reader, and to all within 10 ft, who may save for half. Only something as hard as stone survives bearing them. A thief or wizard notices them in time on 5% a level.',
    area: circle(10),
    ...trap('explosive runes', {
      'Burst: tick the reader first': [
        { which: 'first', damage: '6d4+6' },
        { which: 'rest', save: 'half', damage: '6d4+6' },
      ],
    }),
  },
  {
    name: 'Fireball',
    purpose: 'attack',
    range: '30 ft + 30 ft a level',
    duration: 'Instant',
    summary:
      'A blast of 20 ft radius deals 1d6 a level, or half on a save. Hemmed in, it spreads until it covers twelve 10 ft squares.',
    area: circle(20),
    effects: [{ tags: ['fire'], save: 'half', damage: '{L}d6' }],
  },
  {
    name: 'Fly',
    range: 'Touch',
    duration: '10 rounds a level + 1d6 × 10',
    summary: 'One creature flies at movement 18, and can fight or cast while hovering or drifting.',
    effects: [makes('flying', '10x{L}+1d6x10')],
  },
  {
    name: 'Haste',
    purpose: 'protect',
    range: '180 ft',
    duration: '3 rounds + 1 a level',
    summary:
      'One creature a level in a 40 ft square doubles its movement and attacks, though not its spells. Its side gains 2 on initiative.',
    area: square(40),
    most: '{L}',
    effects: [makes('hasted', '3+{L}')],
  },
  HOLD_PERSON,
  {
    name: 'Infravision',
    range: 'Touch',
    duration: '2 hours + 1 a level',
    summary: 'One person sees 60 ft without light. The invisible stays unseen.',
    effects: [makes('seeing in the dark', '120+60x{L}', { infravision: 60 })],
  },
  {
    name: 'Lightning bolt',
    purpose: 'attack',
    range: '120 ft + 30 ft a level',
    duration: 'Instant',
    summary:
      'A stroke 80 ft by 5 ft, or 40 ft by 10 ft, runs straight away from the caster for 1d6 a level, or half on a save. It splits 1 inch of wood or half that of stone, and rebounds from walls: anyone crossed twice is hurt once, on the worse of two saves.',
    area: line(80, 5),
    areas: { 'Long: 80 by 5 ft': line(80, 5), 'Wide: 40 by 10 ft': line(40, 10) },
    rebounds: true,
    effects: [{ tags: ['electricity'], save: 'half', damage: '{L}d6' }],
  },
  {
    name: 'Slow',
    purpose: 'attack',
    range: '270 ft + 30 ft a level',
    duration: '3 rounds + 1 a level',
    summary:
      'One creature a level in a 40 ft square, nearest first, must save or move at half speed and attack every other round, at -4 and with armour 4 worse.',
    area: square(40),
    most: '{L}',
    effects: [{ tags: ['slow'], save: 'negates', ...makes('slowed', '3+{L}') }],
  },
  {
    name: 'Suggestion',
    purpose: 'ruling',
    range: '90 ft',
    duration: '1 hour + 1 a level',
    summary:
      'One creature must save or follow a proposal of a sentence or two, which has to sound sensible. It may be made to wait for some event before the spell runs out.',
    effects: [{ tags: ['charm'], save: 'negates', ...makes('under suggestion', '60+60x{L}') }],
  },
  {
    name: 'Water breathing',
    range: 'Touch',
    duration: '1 hour a level + 1d4 hours',
    summary: 'Those touched can breathe under water. Several share the duration out between them.',
    targets: 'many',
    effects: [breathing('water')],
    reversed: {
      name: 'Air breathing',
      summary: 'Water creatures that are touched can live in air. Several share the duration out between them.',
      effects: [breathing('air')],
    },
  },
];
