import type { Effect } from '../../../../model/content/effect';
import { ANIMATION, circle, keepsUp, line, makes, type SpellEntry, sustained } from '../../../kit/spell-book';
import {
  enthralled,
  geas,
  hold,
  MINUTE,
  MINUTE_A_LEVEL,
  NEARBY,
  REMOVE_CURSE,
  skillBonus,
  TEN_MINUTES_A_LEVEL,
  wonder,
} from './common';

const CONCENTRATION = 'Concentration: a WIS test each minute';
const CHARMED: Effect = { tags: ['charm'], ...enthralled('charmed') };
const CONFUSED = makes('confused', '60+10x{L}', { cannotAttack: true, cannotCast: true });

const FOURTH: readonly SpellEntry[] = [
  {
    name: 'Charm monster',
    purpose: 'attack',
    duration: 'Until it saves',
    summary:
      'One monster of 3 hit dice or more, or 3d6 weaker ones, must save or count the caster a firm ally. Each saves afresh after as many days as the caster has levels, and whenever told to act plainly against its own good.',
    most: '3d6',
    optionIfAlone: 'One monster',
    effects: [
      { option: 'One monster', which: 'first', ...CHARMED },
      { option: 'Several weak ones', belowHitDice: 3, ...CHARMED },
    ],
  },
  {
    name: 'Confusion',
    purpose: 'attack',
    duration: '6 minutes + 1 a level',
    summary:
      '2d6 hit dice of creatures lose their wits and can do nothing useful. Only those of 4 hit dice or more may save.',
    hitDicePool: '2d6',
    wholeHitDice: true,
    effects: [{ tags: ['illusion'], save: 'negates', savesFromHitDice: 4, ...CONFUSED }],
  },
  {
    name: 'Dimension door',
    duration: 'Instant',
    summary: 'One creature steps at once to a spot up to 20 ft a level away.',
    effects: [{ name: 'feet, at most', rolls: '20x{L}' }],
  },
  wonder(
    'Hallucinatory terrain',
    'Until dispelled, or an enemy enters',
    'A stretch of country looks like country of another sort.',
    'the land is disguised',
  ),
  {
    name: 'Massmorph',
    duration: 'Until dispelled or ended',
    summary: 'A whole company of humanoids passes for a wood, even on the march.',
    targets: 'many',
    effects: [{ onlyIf: ['person'], ...makes('disguised as a tree') }],
  },
  wonder(
    'Plant growth',
    'Until dispelled or cleared',
    'Nearby plants run riot. Getting more than a few feet through them takes a STR test.',
    'the ground is overgrown',
  ),
  {
    name: 'Polymorph others',
    purpose: 'ruling',
    duration: 'Until dispelled',
    summary: 'One creature becomes another kind altogether, in body, powers and mind.',
    effects: [makes('polymorphed')],
  },
  {
    ...skillBonus(
      'Polymorph self',
      'polymorphed',
      'The caster takes another creature’s shape, but neither its powers nor its mind.',
      '600+100x{L}',
    ),
    duration: '60 minutes + 10 a level',
  },
  REMOVE_CURSE,
  {
    name: 'Wall of fire',
    purpose: 'attack',
    takes: 3,
    duration: CONCENTRATION,
    summary: 'A sheet of flame 60 ft by 3 ft deals 2d4 to anyone within 10 ft, and 2d6 + 1 a level to anyone crossing.',
    area: line(60, 23),
    ...sustained(
      'keeping up a wall of fire',
      MINUTE,
      { option: 'Within 10 ft', tags: ['fire'], damage: '2d4' },
      { option: 'Crossing', tags: ['fire'], damage: '2d6+{L}' },
    ),
  },
  {
    name: 'Wall of ice',
    purpose: 'ruling',
    duration: CONCENTRATION,
    summary: 'Raises a barrier of ice that has 15 hit points + 1 a level.',
    targets: 'self',
    effects: [makes('keeping up a wall of ice', MINUTE), { name: 'the wall’s hit points', rolls: '15+{L}' }],
  },
  {
    ...skillBonus(
      'Wizard eye',
      'seeing through a wizard eye',
      'The caster sees through an unseen eye that drifts 10 ft a level each minute.',
      '50x{L}',
    ),
    range: '250 ft',
    duration: '5 minutes a level',
  },
];

const FIFTH: readonly SpellEntry[] = [
  {
    name: 'Animal growth',
    summary: 'One beast for every two levels becomes a giant of its kind.',
    most: '{L/2 down}',
    effects: [{ onlyIf: ['animal', 'vermin'], ...makes('giant-sized', MINUTE_A_LEVEL) }],
  },
  {
    name: 'Animate dead',
    duration: 'Permanent',
    summary: 'One corpse a level rises as a skeleton or a zombie.',
    most: '{L}',
    effects: ANIMATION,
  },
  {
    name: 'Cloudkill',
    purpose: 'attack',
    summary: 'A poison fog 30 ft across drifts on the wind, and kills whatever has under 5 hit dice.',
    area: circle(15),
    ...sustained('keeping up a cloudkill', MINUTE_A_LEVEL, { tags: ['poison'], belowHitDice: 5, kills: true }),
  },
  {
    ...skillBonus(
      'Conjure elemental',
      'served by an elemental',
      'Calls up one elemental to do the caster’s bidding. The caster’s powers then offer to bring it into a fight.',
      TEN_MINUTES_A_LEVEL,
    ),
    duration: '10 minutes a level',
  },
  skillBonus(
    'Contact higher plane',
    'questioning a higher plane',
    'A being from beyond takes one yes-or-no question a level. Each answer is true on 5% a level, 95% at best.',
  ),
  {
    name: 'Feeblemind',
    purpose: 'ruling',
    summary: 'One creature is left with an INT of 1.',
    effects: [makes('feebleminded', MINUTE_A_LEVEL, { abilities: { int: { set: 1 } } })],
  },
  hold('Hold monster', 'creatures of any kind'),
  {
    name: 'Magic jar',
    purpose: 'ruling',
    duration: 'Until dispelled or ended',
    summary:
      'The caster’s spirit lodges in an object, and from there seizes a body with an INT test. The victim saves afresh after as many days as the caster has levels.',
    effects: [keepsUp('in a magic jar'), { tags: ['illusion'], ...enthralled('possessed') }],
  },
  skillBonus('Pass-wall', 'keeping a wall open', 'Opens a tunnel through wood or stone, 10 ft long + 1 ft a level.'),
  skillBonus(
    'Telekinesis',
    'moving things by thought',
    'Thought alone shifts an object, of as many pounds as the caster’s level times itself.',
  ),
  {
    name: 'Teleport',
    duration: 'Instant',
    summary: 'Sends one creature up to 100 miles a level, to a place that the caster knows precisely.',
    effects: [{ name: 'miles, at most', rolls: '100x{L}' }],
  },
  wonder('Transmute rock to mud', 'Permanent', 'One 10 ft cube of stone a level slumps into mire.', 'the rock is mud'),
  {
    name: 'Wall of iron',
    duration: '10 minutes a level',
    summary: 'Raises an iron sheet half an inch thick a level, with 1d100 hit points to the inch.',
    targets: 'self',
    effects: [
      makes('keeping up a wall of iron', TEN_MINUTES_A_LEVEL),
      { name: 'the wall’s hit points', rolls: '{L/2}d100' },
    ],
  },
  {
    name: 'Wall of stone',
    duration: 'Until broken or dispelled',
    summary:
      'Raises masonry of any shape, as long as Nearby reaches and 2 ft thick a level, with 1d100 hit points to the foot.',
    targets: 'self',
    effects: [{ name: 'the wall’s hit points', rolls: '{L}d100+{L}d100' }],
  },
];

const SIXTH: readonly SpellEntry[] = [
  {
    name: 'Anti-magic shell',
    purpose: 'ruling',
    summary: 'No magic works within 10 ft of the caster.',
    area: circle(10),
    effects: [makes('in an anti-magic shell', MINUTE_A_LEVEL, { immune: ['spell'], cannotCast: true })],
  },
  skillBonus('Control weather', 'controlling the weather', 'Wind, rain and sun do as the caster likes.'),
  {
    name: 'Death spell',
    purpose: 'attack',
    duration: 'Instant',
    summary: '2d8 Nearby creatures of under 7 hit dice fall dead.',
    area: circle(NEARBY),
    most: '2d8',
    effects: [{ tags: ['death'], belowHitDice: 7, kills: true }],
  },
  {
    name: 'Disintegrate',
    purpose: 'attack',
    duration: 'Instant',
    summary: 'Only dust is left of one creature, or of one thing that is not enchanted.',
    effects: [{ tags: ['death'], kills: true }],
  },
  geas('Geas'),
  {
    name: 'Invisible stalker',
    purpose: 'ruling',
    duration: 'Until its errand is done',
    summary:
      'An unseen hunter from another plane takes one errand from the caster, and sees it through. The caster’s powers then offer to bring it into a fight.',
    targets: 'self',
    effects: [makes('served by an invisible stalker')],
  },
  skillBonus('Lower water', 'lowering water', 'A river or lake sinks to half its depth.'),
  skillBonus('Move earth', 'moving earth', 'Shifts hillocks, and scoops out trenches or moats.'),
  skillBonus('Part water', 'parting water', 'Opens a dry way through water no deeper than 5 ft a level.'),
  {
    ...skillBonus(
      'Projected image',
      'projecting an image',
      'The caster sees, hears, speaks and casts through a distant double.',
      TEN_MINUTES_A_LEVEL,
    ),
    range: '240 ft',
    duration: '10 minutes a level',
  },
  {
    name: 'Reincarnation',
    duration: 'Permanent',
    summary: 'One of the dead lives again in a body picked by chance, most often a humanoid one.',
    effects: [{ raises: true, note: 'returns in a new body' }],
  },
  {
    name: 'Stone to flesh',
    duration: 'Permanent',
    summary: 'A petrified creature is itself again.',
    effects: [{ removes: ['petrified'] }],
    reversed: {
      name: 'Flesh to stone',
      purpose: 'attack',
      summary: 'One creature becomes a statue.',
      effects: [makes('petrified', undefined, { helpless: true })],
    },
  },
];

export const MAGIC_USER_4_TO_6 = [FOURTH, FIFTH, SIXTH];
