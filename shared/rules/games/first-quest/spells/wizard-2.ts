import { IN_THE_CLOUD } from '../../../../engine/effects/stinking-cloud';
import type { Effect } from '../../../../model/content/effect';
import {
  circle,
  INVISIBILITY,
  keepsUp,
  makes,
  type SpellEntry,
  square,
  sustained,
  unlessResisted,
} from '../../../kit/spell-book';
import { RETCHING } from '../traits';
import { darkens, detectEvil, ROUNDS_A_DAY } from './common';

const CORNERED = 'Catch, with nowhere to leap';
const caught = (name: string): Effect => ({
  tags: ['web'],
  ...makes(name, '20x{L}', { speed: 0, immune: ['missile'] }),
});

export const WIZARD_2: readonly SpellEntry[] = [
  {
    name: 'Darkness, 15′ radius',
    purpose: 'ruling',
    range: '30 ft a level',
    duration: '10 rounds + 1 a level',
    summary:
      'Blacks out a 15 ft radius, even to infravision. Those inside attack at -4, if they can find anyone. A light spell undoes it.',
    area: circle(15),
    effects: [keepsUp('keeping up darkness', '10+{L}'), ...darkens('10+{L}')],
  },
  detectEvil('180 ft', '5 rounds a level', '5x{L}'),
  {
    name: 'Detect invisibility',
    range: '30 ft a level',
    duration: '5 rounds a level',
    summary:
      'Along a path 10 ft wide the caster sees whatever is invisible or in hiding, though not through walls or illusions.',
    targets: 'self',
    effects: [makes('seeing the invisible', '5x{L}')],
  },
  {
    name: 'Flaming sphere',
    purpose: 'attack',
    takes: 1,
    range: '30 ft',
    duration: '1 round a level',
    summary:
      'A 6 ft ball of fire rolls 30 ft a round as the caster directs, clearing anything under 4 ft and kindling wood and cloth. It deals 2d4 to those it touches and 1d4 to those within 5 ft; a save dodges it.',
    targets: 'many',
    ...sustained(
      'steering a flaming sphere',
      '{L}',
      { option: 'Touched', tags: ['fire'], save: 'negates', damage: '2d4' },
      { option: 'Within 5 ft', tags: ['fire'], save: 'negates', damage: '1d4' },
    ),
  },
  {
    name: 'Invisibility',
    purpose: 'ruling',
    range: 'Touch',
    duration: '1 day, or until it attacks',
    summary:
      'A creature and its gear, or an object, vanishes, but can still be heard and smelt. Its first attack is at +4 and ends the spell, as does casting a spell on another.',
    effects: [{ condition: { ...INVISIBILITY, rounds: ROUNDS_A_DAY } }],
  },
  {
    name: 'Knock',
    range: '180 ft',
    duration: 'Instant',
    summary: 'Opens one door, however it is fastened. It ends a hold portal, and suspends a wizard lock for 10 rounds.',
    targets: 'none',
    effects: [{ on: 'self', note: 'the door opens' }],
    reversed: {
      name: 'Lock',
      summary: 'Shuts one door and works its own locks and bars, with no magic to keep them so.',
      effects: [{ on: 'self', note: 'the door shuts and locks' }],
    },
  },
  {
    name: 'Levitate',
    range: '60 ft a level',
    duration: '10 rounds a level',
    summary:
      'A creature or object under 500 lb rises or sinks 2 ft a round, by its own will if it has wits and otherwise by the caster’s. An unwilling creature or holder may save.',
    effects: unlessResisted(makes('levitating', '10x{L}')),
  },
  {
    name: 'Magic mouth',
    range: '30 ft',
    duration: 'Until it speaks',
    summary:
      'An object says up to 25 words, once, on a cue of the caster’s choosing. The cue may be anything that ordinary eyes and ears could notice.',
    targets: 'none',
    effects: [{ on: 'self', note: 'the mouth waits for its cue' }],
  },
  {
    name: 'Mirror image',
    purpose: 'protect',
    range: 'Caster',
    duration: '3 rounds a level',
    summary:
      '1d4 doubles (1d4+1 from level 3) weave within 6 ft of the caster. Each hit falls at random on the caster or on a double, which it destroys.',
    targets: 'self',
    effects: [{ condition: { name: 'mirrored', rounds: '3x{L}', pool: 'decoy', points: '1d4+{L/3 down}' } }],
  },
  {
    name: 'Stinking cloud',
    purpose: 'attack',
    range: '90 ft',
    duration: '1 round a level',
    summary:
      'Foul vapour fills a 20 ft square. Everyone in it saves each round, or is too sick to attack until 1d4+1 rounds after getting out.',
    area: square(20),
    ...sustained('keeping up a stinking cloud', '{L}', RETCHING, makes(IN_THE_CLOUD, '{L}')),
  },
  {
    name: 'Web',
    purpose: 'attack',
    range: '15 ft a level',
    duration: '20 rounds a level',
    summary:
      'Strands fill eight 10 ft cubes between two supports, and catch all who fail a save. The human-sized push through 1 ft a round, the large 2 ft, anything bigger 10 ft; the small, and those of Strength 12 or less, not at all. Saving with nowhere to leap doubles those rates. The caught cannot attack or cast, and missiles cannot reach them. Fire clears it in a round, and deals them 2d4.',
    area: { shape: 'line', feet: 40, widthFeet: 20 },
    ...sustained(
      'keeping up a web',
      '20x{L}',
      { option: 'Catch', save: 'negates', ...caught('webbed') },
      { option: CORNERED, ...caught('partly webbed') },
      { option: CORNERED, save: 'negates', removes: ['partly webbed'], ...caught('webbed') },
      { option: 'Burn', tags: ['fire'], damage: '2d4' },
      { option: 'Burn', removes: ['webbed', 'partly webbed'] },
    ),
  },
  {
    name: 'Wizard lock',
    range: 'Touch',
    duration: 'Permanent',
    summary:
      'Seals one door, lock or no lock, to all but the caster. Knock opens it for 10 rounds; smashing it ends the spell.',
    targets: 'none',
    effects: [{ on: 'self', note: 'the door is sealed' }],
  },
];
