import { circle, makes, type SpellEntry, sustained } from '../../../kit/spell-book';
import { HOLD_PERSON, ROUNDS_A_DAY, trap } from './common';

export const CLERIC_2: readonly SpellEntry[] = [
  {
    name: 'Aid',
    purpose: 'protect',
    range: 'Touch',
    duration: '1 round + 1 a level',
    summary:
      'One creature is blessed (+1 to hit, +1 on saves against fear) and gains 1d8 spare hit points, which are lost first and fade with the spell.',
    effects: [
      makes('blessed', '1+{L}'),
      { condition: { name: 'aided', rounds: '1+{L}', pool: 'absorb', points: '1d8' } },
    ],
  },
  {
    name: 'Augury',
    range: 'Caster',
    duration: '1 round',
    summary:
      'An omen says whether one deed in the next 30 rounds will bring weal, woe or both. It is of use 75% of the time, and otherwise grand but empty.',
    targets: 'self',
    effects: [{ chance: 75, note: 'the omen is a useful one' }],
  },
  {
    name: 'Detect charm',
    range: '90 ft',
    duration: '10 rounds',
    summary:
      'Each round the caster learns whether one creature is under magical control, though not of what sort. If it saves, it seems free.',
    ...sustained('detecting charms', '10', { save: 'negates', note: 'shows any charm' }),
    reversed: {
      name: 'Undetectable charm',
      duration: '1 day',
      summary: 'Detect charm finds nothing on one creature.',
      effects: [makes('masked from detect charm', ROUNDS_A_DAY, { immune: ['detect charm'] })],
    },
  },
  {
    name: 'Find traps',
    range: 'Caster',
    duration: '30 rounds',
    summary:
      'Shows where traps and alarms lie, magical or not, on a path 10 ft by 90 ft, but nothing of their workings. Ambushes and natural dangers do not show.',
    targets: 'self',
    effects: [makes('finding traps', '30')],
  },
  {
    name: 'Fire trap',
    purpose: 'none',
    summary:
      'Anyone but the caster who opens the warded door, lid or cover takes 1d4 + 1 a level, or half on a save; the thing itself is unharmed. A thief’s chances to find and remove it are halved.',
    ...trap('a fire trap', { Burst: { tags: ['fire'], save: 'half', damage: '1d4+{L}' } }),
  },
  HOLD_PERSON,
  {
    name: 'Know alignment',
    range: '30 ft',
    duration: '10 rounds',
    summary: 'A round’s study of a creature reveals its alignment, unless it saves.',
    ...sustained('reading alignments', '10', { save: 'negates', note: 'shows its alignment' }),
    reversed: {
      name: 'Undetectable alignment',
      duration: '1 day',
      summary: 'Hides one creature from know alignment, detect evil and detect good.',
      effects: [makes('masked in alignment', ROUNDS_A_DAY, { immune: ['know alignment'] })],
    },
  },
  {
    name: 'Produce flame',
    purpose: 'attack',
    range: 'Caster; thrown 120 ft',
    duration: '1 round a level',
    summary: 'The caster holds fire and may hurl it once a round. A hit deals 1d4+1 and kindles what burns readily.',
    ...sustained('holding a flame', '{L}', { tags: ['fire'], attackRoll: true, damage: '1d4+1' }),
  },
  {
    name: 'Silence, 15′ radius',
    purpose: 'ruling',
    range: '360 ft',
    duration: '2 rounds a level',
    summary:
      'There is no sound, and so no spellcasting, within 15 ft of a spot, thing or creature. It travels with a creature only if that fails a save.',
    area: circle(15),
    ...sustained('keeping up silence', '2x{L}', makes('silenced', '2x{L}')),
  },
  {
    name: 'Slow poison',
    range: 'Touch',
    duration: '1 hour a level',
    summary: 'Poison in one creature waits until the spell ends. Reached in time, the temple purges it for 100 gp.',
    effects: [makes('resisting poison', '60x{L}', { delays: ['poisoned'] })],
  },
];
