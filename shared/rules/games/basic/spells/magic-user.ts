import type { Effect } from '../../../../model/content/effect';
import { circle, INVISIBILITY, keepsUp, makes, type SpellEntry, square, sustained } from '../../../kit/spell-book';
import { turns } from '../time';
import { DETECT_MAGIC, detectEvil, light, PERSONS, protectionFromEvil, sense } from './common';

const SIX_AND_LEVEL = { duration: '6 turns + 1 a level', rounds: `${turns(6)}+${turns(1)}x{L}` };

const SLEEP: Effect = {
  tags: ['sleep'],
  unless: ['undead'],
  condition: { name: 'asleep', rounds: turns('4d4'), endsOn: 'harm' },
};

function missiles(count: number, from: number, to: number): Effect {
  return { atLevels: [from, to], tags: ['magic missile'], damage: `${count}d6+${count}` };
}

function webs(option: string, rounds: string): Effect {
  return { option, tags: ['web'], ...makes('webbed', rounds, { speed: 0, cannotAttack: true, cannotCast: true }) };
}

const FIRST: readonly SpellEntry[] = [
  {
    name: 'Charm person',
    purpose: 'attack',
    range: '120 ft',
    duration: 'Until a later save',
    summary:
      'One living person of 4+1 hit dice or less must save or become the caster’s friend, and stop fighting. It saves again each month at Intelligence 3 to 8, each week at 9 to 12, and each day at 13 or more.',
    effects: [
      {
        ...PERSONS,
        tags: ['charm'],
        save: 'negates',
        condition: { name: 'charmed', escape: { check: 'spells' } },
      },
    ],
  },
  DETECT_MAGIC,
  sense(
    'Floating disc',
    '6 ft',
    6,
    'followed by a disc',
    'An unseen tray follows at waist height, and bears 5,000 coins.',
  ),
  {
    name: 'Hold portal',
    range: '10 ft',
    duration: '2d6 turns',
    targets: 'none',
    summary:
      'Jams one door or gate. Knock opens it, and so does a round’s shoving by a creature with 3 hit dice more than the caster has levels.',
    effects: [keepsUp('holding a portal', turns('2d6'))],
  },
  light('Light', 'Darkness', 15, SIX_AND_LEVEL.duration, SIX_AND_LEVEL.rounds),
  {
    name: 'Magic missile',
    purpose: 'attack',
    range: '150 ft',
    duration: 'Shot within a turn',
    summary: 'Darts of 1d6+1 that never miss and allow no save: one, three from level 6, and five from level 11.',
    effects: [missiles(1, 1, 5), missiles(3, 6, 10), missiles(5, 11, 99)],
  },
  protectionFromEvil(6),
  sense(
    'Read languages',
    'Caster',
    2,
    'reading languages',
    'Any script, cipher or map can be read, though not spoken.',
  ),
  {
    name: 'Read magic',
    range: 'Caster',
    duration: '1 turn',
    targets: 'self',
    summary: 'Deciphers scrolls, runes and other people’s spell books, for good.',
    ...sustained('reading magic', turns(1), { deciphers: true }),
  },
  {
    name: 'Shield',
    purpose: 'protect',
    range: 'Caster',
    duration: '2 turns',
    targets: 'self',
    summary:
      'As good as plate mail and shield against missiles, and chain mail and shield against all else: AC 2 [17] and 4 [15].',
    effects: [makes('shielded', turns(2), { armorClass: { atWorst: 4 } })],
  },
  {
    name: 'Sleep',
    purpose: 'attack',
    range: '240 ft',
    duration: '4d4 turns',
    hitDicePool: '2d8',
    wholeHitDice: true,
    summary:
      'With no save, fells 2d8 hit dice of creatures of up to 4 hit dice, weakest first and each counting as at least 1, or else one of 4+1. The undead are unmoved. A blade kills a sleeper outright. Any other blow hits without a roll, and wakes it.',
    effects: [
      { ...SLEEP, option: '2d8 hit dice', belowHitDice: 4.1 },
      { ...SLEEP, option: 'One of 4+1 hit dice', which: 'first', belowHitDice: 4.2 },
    ],
  },
  sense('Ventriloquism', '60 ft', 2, 'throwing the voice', 'The caster’s voice comes from anywhere in range.'),
];

const SECOND: readonly SpellEntry[] = [
  light('Continual light', 'Continual darkness', 30, 'Permanent'),
  detectEvil('60 ft', 2),
  sense(
    'Detect invisible',
    '10 ft a level',
    6,
    'seeing the invisible',
    'The caster sees invisible creatures and things.',
  ),
  sense(
    'ESP',
    '60 ft',
    12,
    'reading thoughts',
    'After a turn spent facing one way, the caster hears the thoughts there. Lead stops it, as does 2 ft of rock.',
  ),
  {
    name: 'Invisibility',
    purpose: 'ruling',
    range: '240 ft',
    duration: 'Until broken',
    summary: 'One creature or object vanishes, until it attacks or casts a spell.',
    effects: [{ condition: INVISIBILITY }],
  },
  {
    name: 'Knock',
    range: '60 ft',
    duration: '1 round',
    targets: 'none',
    summary: 'Opens one door or chest, be it locked, stuck or held by magic.',
    effects: [{ on: 'self', note: 'it opens' }],
  },
  {
    name: 'Levitate',
    range: 'Caster',
    duration: SIX_AND_LEVEL.duration,
    targets: 'self',
    summary: 'The caster rises or sinks 20 ft a round.',
    effects: [makes('levitating', SIX_AND_LEVEL.rounds)],
  },
  sense(
    'Locate object',
    '60 ft + 10 ft a level',
    2,
    'locating an object',
    'Gives the direction of a thing that the caster can picture, but not its distance.',
  ),
  {
    name: 'Mirror image',
    purpose: 'protect',
    range: 'Caster',
    duration: '6 turns',
    targets: 'self',
    summary: '1d4 doubles surround the caster. Each attack takes one of them in the caster’s place.',
    effects: [{ condition: { name: 'mirrored', rounds: turns(6), pool: 'decoy', points: '1d4' } }],
  },
  {
    name: 'Phantasmal force',
    purpose: 'ruling',
    range: '240 ft',
    duration: 'While concentrating',
    area: square(20),
    summary:
      'An illusion fills a 20 ft cube. A false monster is unarmoured, and gone when hit. Those who fail a save against a false attack believe themselves struck down for 1d4 turns.',
    ...sustained(
      'keeping up an illusion',
      undefined,
      { option: 'A scene or a monster', on: 'self', note: 'the illusion lasts while the caster does nothing else' },
      {
        option: 'A false attack',
        tags: ['illusion', 'mental'],
        save: 'negates',
        ...makes('unconscious', turns('1d4')),
      },
    ),
  },
  {
    name: 'Web',
    purpose: 'attack',
    range: '10 ft',
    duration: '48 turns',
    area: square(10),
    summary:
      'Strands fill a 10 ft cube, with no save. Breaking out takes 2d4 turns, 4 rounds with Strength above 18, and a giant 2. Fire clears it in 2 rounds, and deals the caught 1d6.',
    ...sustained(
      'keeping up a web',
      turns(48),
      webs('Catch', turns('2d4')),
      webs('Catch the very strong', '4'),
      webs('Catch a giant', '2'),
      { option: 'Burn', tags: ['fire'], damage: '1d6' },
      webs('Burn', '2'),
    ),
  },
  {
    name: 'Wizard lock',
    range: '10 ft',
    duration: 'Permanent',
    targets: 'none',
    summary: 'Seals one door to all but the caster, a knock spell, and casters of 3 levels more.',
    effects: [{ on: 'self', note: 'the door is sealed' }],
  },
];

/** The tables stop at level 2, but their scrolls do not. */
const THIRD: readonly SpellEntry[] = [
  {
    name: 'Dispel magic',
    purpose: 'ruling',
    range: '120 ft',
    duration: 'Instant',
    area: square(20),
    summary:
      'Ends the spells in a 20 ft cube. One from a higher caster survives 5% of the time for each level between them.',
    effects: [{ dispels: 100, dispelsByLevel: { above: 0, below: 5 } }],
  },
  {
    name: 'Fire ball',
    purpose: 'attack',
    range: '240 ft',
    duration: 'Instant',
    area: circle(20),
    summary: 'Filled in. Bursts over a 20 ft radius for 1d6 a level, or half on a save.',
    effects: [{ tags: ['fire'], save: 'half', damage: '{L}d6' }],
  },
  {
    name: 'Fly',
    range: 'Touch',
    duration: '1d6 turns + 1 a level',
    summary: 'Filled in. One creature flies at 120 ft a round.',
    effects: [makes('flying', `${turns('1d6')}+${turns(1)}x{L}`)],
  },
];

export const MAGIC_USER = [FIRST, SECOND, THIRD];
