import { circle, INVISIBILITY, line, makes, opposing, type SpellEntry, sustained } from '../../../kit/spell-book';
import {
  CLOSE,
  DETECT_DEMONS,
  DETECT_MAGIC,
  DISPELLING,
  enthralled,
  FAR_AWAY,
  GREATER_PROTECTION,
  HOLD_PERSON,
  LOCATE_OBJECT,
  MINUTE,
  MINUTE_A_LEVEL,
  NEARBY,
  PROTECTION,
  skillBonus,
  TEN_MINUTES_A_LEVEL,
  wonder,
} from './common';

const FIRST: readonly SpellEntry[] = [
  {
    name: 'Charm person',
    purpose: 'attack',
    duration: 'Until it saves',
    summary:
      'A living humanoid that fails a save does the caster’s bidding. It saves afresh after as many days as the caster has levels, and whenever told to act plainly against its own good.',
    effects: [{ tags: ['charm'], onlyIf: ['person'], ...enthralled('charmed') }],
  },
  DETECT_MAGIC,
  wonder(
    'Hold portal',
    'Until dispelled',
    'Jams a door. Forcing it takes a STR test at disadvantage.',
    'the door is jammed',
  ),
  {
    name: 'Light',
    summary: 'An object sheds a dim glow over everything Nearby. Pick whoever carries it.',
    effects: [makes('shining', MINUTE_A_LEVEL, { light: NEARBY })],
  },
  PROTECTION,
  skillBonus('Read languages', 'reading languages', 'The caster understands writing in every tongue.'),
  skillBonus('Read magic', 'reading magic', 'The caster can study a scroll or spellbook and set nothing off.'),
  {
    name: 'Sleep',
    purpose: 'attack',
    duration: '10 minutes a level',
    summary: '4d6 hit dice of creatures drop off, with no save. Any with over 4 hit dice stay awake.',
    hitDicePool: '4d6',
    wholeHitDice: true,
    effects: [
      { tags: ['sleep'], belowHitDice: 5, condition: { name: 'asleep', rounds: TEN_MINUTES_A_LEVEL, endsOn: 'harm' } },
    ],
  },
];

const SECOND: readonly SpellEntry[] = [
  {
    name: 'Continual light',
    duration: 'Until dispelled',
    summary: 'An object sheds a dim glow as far as Far-Away. Pick whoever carries it.',
    effects: [makes('shining', undefined, { light: FAR_AWAY })],
  },
  DETECT_DEMONS,
  skillBonus('Detect invisible', 'seeing the invisible', 'Shows up whatever is Nearby and unseen, living or not.'),
  {
    name: 'ESP',
    summary: 'The caster overhears what one creature is thinking, unless it saves.',
    effects: [{ tags: ['illusion'], save: 'negates', ...makes('open to ESP', MINUTE_A_LEVEL) }],
  },
  {
    name: 'Invisibility',
    purpose: 'ruling',
    duration: 'Until broken',
    summary: 'One creature vanishes until it attacks, or the caster or some other power ends the spell.',
    effects: [{ condition: INVISIBILITY }],
  },
  wonder('Knock', 'Instant', 'A door, gate or lid comes open, whether a lock or a spell held it.', 'the door opens'),
  {
    name: 'Levitate',
    summary: 'The caster raises and lowers one creature or thing at a walking pace.',
    effects: [makes('levitating', MINUTE_A_LEVEL)],
  },
  LOCATE_OBJECT,
  {
    name: 'Phantasmal forces',
    purpose: 'ruling',
    duration: 'Concentration: a WIS test each minute',
    summary: 'A lifelike illusion of almost anything. Whoever fails a save believes it, and can be truly hurt by it.',
    targets: 'many',
    ...sustained('keeping up a phantasm', MINUTE, { tags: ['illusion'], save: 'negates', ...makes('deceived') }),
  },
  wonder(
    'Wizard lock',
    'Until dispelled',
    'Seals a door to all but the caster; forcing it takes a STR test at disadvantage. Knock opens it, but leaves the spell in place.',
    'the door is sealed',
  ),
];

const THIRD: readonly SpellEntry[] = [
  {
    ...skillBonus('Clairaudience', 'clairaudient', 'The caster listens in on a distant place.'),
    range: '10 miles a level',
  },
  {
    ...skillBonus('Clairvoyance', 'clairvoyant', 'The caster looks in on a distant place.'),
    range: '10 miles a level',
  },
  {
    name: 'Dispel magic',
    purpose: 'ruling',
    range: 'Close',
    duration: 'Instant',
    summary:
      'Undoes spells and enchantments for good, if the caster passes an INT test. Any prepared spell may be spent as this one, even in answer to an enemy’s casting.',
    effects: [{ ...DISPELLING, dispels: 100 }],
  },
  {
    name: 'Fireball',
    purpose: 'attack',
    range: 'Far-Away',
    duration: 'Instant',
    summary:
      'Burns one target and all that is Close to it for 1d6 a level. In a tight space it fills everything Nearby.',
    area: circle(CLOSE),
    areas: { 'In the open': circle(CLOSE), 'In a tight space': circle(NEARBY) },
    effects: [{ tags: ['fire', 'dodge'], damage: '{L}d6' }],
  },
  {
    name: 'Fly',
    summary: 'One creature takes to the air, and covers a Nearby distance each minute.',
    effects: [makes('flying', MINUTE_A_LEVEL)],
  },
  {
    name: 'Haste',
    purpose: 'protect',
    summary: 'Up to 24 Nearby creatures move at double speed and act twice over. On the slowed, it only ends that.',
    most: '24',
    effects: opposing('slowed', 'hasted', MINUTE_A_LEVEL),
  },
  HOLD_PERSON,
  {
    name: 'Infravision',
    summary: 'One creature needs no light to see what is Nearby.',
    effects: [makes('seeing in the dark', MINUTE_A_LEVEL, { infravision: NEARBY })],
  },
  {
    name: 'Invisibility, greater',
    purpose: 'ruling',
    duration: 'Until broken',
    summary: 'One creature and all within 10 ft of it vanish, each until it attacks or the spell is ended.',
    area: circle(10),
    effects: [{ condition: INVISIBILITY }],
  },
  {
    name: 'Lightning bolt',
    purpose: 'attack',
    range: 'Distant',
    duration: 'Instant',
    summary: 'A stroke of lightning deals 1d6 a level.',
    area: line(FAR_AWAY, CLOSE),
    effects: [{ tags: ['electricity', 'dodge'], damage: '{L}d6' }],
  },
  GREATER_PROTECTION,
  {
    name: 'Protection from normal missiles',
    purpose: 'ruling',
    summary: 'Nothing thrown or shot can hit one creature, unless it is enchanted.',
    effects: [makes('proof against missiles', MINUTE_A_LEVEL, { is: ['missile-proof'] })],
  },
  {
    name: 'Slow',
    purpose: 'attack',
    summary: 'Up to 24 Nearby creatures move and act at half speed. On the hasted, it only ends that.',
    most: '24',
    effects: opposing('hasted', 'slowed', MINUTE_A_LEVEL),
  },
  {
    name: 'Water breathing',
    duration: '10 minutes a level',
    summary: 'One creature cannot drown.',
    effects: [makes('breathing water', TEN_MINUTES_A_LEVEL)],
  },
];

export const MAGIC_USER_1_TO_3 = [FIRST, SECOND, THIRD];
