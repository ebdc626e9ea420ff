import {
  bonusOn,
  circle,
  keepsUp,
  makes,
  type SpellEntry,
  square,
  sustained,
  unlessResisted,
} from '../../../kit/spell-book';
import { detectMagic, lights, ROUNDS_A_DAY } from './common';

export const WIZARD_1: readonly SpellEntry[] = [
  {
    name: 'Charm person',
    purpose: 'attack',
    range: '360 ft',
    duration: '1 day',
    summary:
      'One humanoid of human size or less must save or take the caster for a dear friend. It stops fighting. It can be persuaded but not commanded, and will not harm itself or its own friends.',
    effects: [{ tags: ['charm'], onlyIf: ['person'], save: 'negates', ...makes('charmed', ROUNDS_A_DAY) }],
  },
  detectMagic(60, '2 rounds a level', '2x{L}'),
  {
    name: 'Enlarge',
    purpose: 'protect',
    range: '15 ft a level',
    duration: '5 rounds a level',
    summary:
      'A creature with its gear, or an object under 10 ft each way, grows by half. Its damage dice count half as much again, rounded up, before bonuses, and Strength checks are at +5. The unwilling may save.',
    effects: unlessResisted(makes('enlarged', '5x{L}', { damageDice: 1.5, ...bonusOn(['check'], 5, 'str') })),
    reversed: {
      name: 'Reduce',
      purpose: 'ruling',
      summary:
        'A creature or object shrinks to half size, which halves its Strength and its damage dice (rounded up). The unwilling may save.',
      effects: unlessResisted(makes('reduced', '5x{L}', { damageDice: 0.5, abilities: { str: { times: 0.5 } } })),
    },
  },
  {
    name: 'Feather fall',
    range: '30 ft a level',
    duration: '1 round a level',
    summary:
      'Whatever is dropping through a 10 ft cube lands unhurt, if this is cast in the round of the fall or before it ends. It does nothing to missiles or fliers.',
    area: square(10),
    effects: [makes('falling gently', '{L}', { immune: ['fall'] })],
  },
  {
    name: 'Hold portal',
    range: '60 ft a level',
    duration: '1 round a level',
    summary: 'Jams one door or gate. It yields only to force, which a monster of 4 hit dice or more always has.',
    targets: 'none',
    effects: [keepsUp('holding a portal', '{L}')],
  },
  {
    name: 'Identify',
    range: 'Touch',
    duration: '1 round a level',
    summary:
      'The caster wears or wields one item a level, and learns the powers of each on a 50% roll. A failure stands until the next level. It needs 8 hours of preparation, and 8 of rest afterwards.',
    targets: 'self',
    effects: [{ identifies: 50 }, keepsUp('identifying', '{L}')],
  },
  {
    name: 'Light',
    range: '180 ft',
    duration: '10 rounds a level',
    summary:
      'Lights 20 ft around a spot, or around a thing or creature as it moves. An enemy who saves leaves the light hanging where it stood. It and magical darkness undo each other.',
    effects: lights(20, '10x{L}'),
  },
  {
    name: 'Magic missile',
    purpose: 'attack',
    range: '180 ft + 30 ft a level',
    duration: 'Instant',
    summary:
      'Darts that never miss strike one creature in sight for 1d4+1 each, with no save: one dart at level 1, two at level 3, three at level 5.',
    effects: [{ tags: ['magic missile'], damage: '{L/2}d4+{L/2}' }],
  },
  {
    name: 'Read magic',
    range: 'Caster',
    duration: '2 rounds a level',
    summary:
      'Deciphers a page of magical script each round, and for good. Only a written trap, such as runes or a glyph, is set off by it.',
    targets: 'self',
    effects: [keepsUp('reading magic', '2x{L}'), { deciphers: true }],
    sustainedBy: 'reading magic',
  },
  {
    name: 'Shield',
    purpose: 'protect',
    range: 'Caster',
    duration: '5 rounds a level',
    summary:
      'An unseen screen turns every magic missile, and gives AC 3 and +1 on saves against whatever comes from ahead. It guards neither flank nor back.',
    targets: 'self',
    effects: [
      makes('shielded', '5x{L}', {
        immune: ['magic missile'],
        armorClass: { atWorst: 3, unless: ['flanking'] },
        modifiers: [{ on: 'save', value: 1, unless: ['flanking'] }],
      }),
    ],
  },
  {
    name: 'Shocking grasp',
    purpose: 'attack',
    range: 'Touch',
    duration: '1 round a level',
    summary: 'The caster’s hand crackles. A touch, which needs an attack roll, deals 1d8 + 1 a level with no save.',
    ...sustained('charged', '{L}', { tags: ['electricity'], attackRoll: true, damage: '1d8+{L}' }),
  },
  {
    name: 'Sleep',
    purpose: 'attack',
    range: '90 ft',
    duration: '5 rounds a level',
    summary:
      'In a 15 ft radius, 2d4 hit dice of creatures drop off, weakest first, with no save; those of 4+3 hit dice or more never do. A sleeper is hit without a roll, or slain outright once the fight is over. A blow or a shake rouses it, at the cost of its round; noise does not.',
    area: circle(15),
    hitDicePool: '2d4',
    effects: [{ tags: ['sleep'], belowHitDice: 4.3, condition: { name: 'asleep', rounds: '5x{L}', endsOn: 'harm' } }],
  },
];
