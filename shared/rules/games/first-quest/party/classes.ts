import type { CastingRule, ClassRule, RaceRule } from '../../../api/party';

// First Quest keeps these on character cards that its text lacks, so they are the full second edition's.
// They run on past level 3 for the sake of villains.
const WIZARDRY: CastingRule = {
  list: 'wizard',
  slots: [[1], [2], [2, 1], [3, 2], [4, 2, 1], [4, 2, 2]],
  prepares: true,
  book: 4,
  favourites: (
    'sleep, charm person, magic missile, read magic, shield, shocking grasp, web, mirror image, stinking cloud, ' +
    'invisibility, fireball, lightning bolt, hold person, slow, haste'
  ).split(', '),
};

const FIGHTER: ClassRule = {
  id: 'fighter',
  summary: 'The best in a fight, and the hardest to kill.',
  primes: ['str'],
  hitDice: [10],
  experience: [0, 2000, 4000, 8000, 16_000, 32_000],
  features: ['THAC0 improves with every level.'],
  weapons: ['long sword', 'battle axe', 'spear', 'mace', 'two-handed sword'],
  kit: ['chain mail', 'shield'],
};

const WIZARD: ClassRule = {
  id: 'wizard',
  summary: 'Frail, with a book of strong spells.',
  primes: ['int'],
  hitDice: [4],
  experience: [0, 2500, 5000, 10_000, 20_000, 40_000],
  features: ['Memorises spells from the book before setting out, a reversible one in one of its two forms.'],
  casting: WIZARDRY,
  weapons: ['quarterstaff', 'dagger'],
  kit: ['robes', 'spell book'],
};

export const CLASSES: readonly ClassRule[] = [
  FIGHTER,
  WIZARD,
  {
    id: 'cleric',
    summary: 'Heals, turns the undead, and fights well.',
    primes: ['wis'],
    hitDice: [8],
    experience: [0, 1500, 3000, 6000, 13_000, 27_500],
    features: ['Turns undead on a d20, each group once an hour.', 'Memorises from the whole list of cleric spells.'],
    casting: {
      list: 'cleric',
      slots: [[1], [2], [2, 1], [3, 2], [3, 3, 1], [3, 3, 2]],
      prepares: true,
      book: null,
      favourites: ['cure light wounds', 'bless', 'remove fear', 'hold person', 'aid', 'prayer', 'dispel magic'],
    },
    tableId: 'turn-undead',
    weapons: ['mace', 'club', 'quarterstaff'],
    kit: ['chain mail', 'shield'],
  },
  {
    id: 'thief',
    summary: 'Deals with locks and traps, and strikes from behind.',
    primes: ['dex'],
    hitDice: [6],
    experience: [0, 1250, 2500, 5000, 10_000, 20_000],
    features: [
      'Backstabs a surprised, person-shaped foe at +4 for double damage, with dagger or short sword.',
      'One try at each trap, until the next level.',
    ],
    weapons: ['short sword', 'dagger'],
    kit: ['leather'],
  },
  {
    ...WIZARD,
    id: 'fighter/wizard',
    summary: 'An elf with sword and spell, who needs the experience of both.',
    primes: ['int', 'str'],
    hitDice: [...FIGHTER.hitDice, ...WIZARD.hitDice],
    experience: FIGHTER.experience.map((xp, index) => xp + (WIZARD.experience[index] ?? 0)),
    features: [...FIGHTER.features, ...WIZARD.features],
    weapons: FIGHTER.weapons,
    kit: ['leather', 'spell book'],
  },
];

export const RACES: readonly RaceRule[] = [
  { id: 'human', limits: { fighter: 3, wizard: 3, cleric: 3, thief: 3 }, languages: ['Common'], features: [] },
  {
    id: 'dwarf',
    limits: { fighter: 3 },
    languages: ['Common', 'Dwarf'],
    features: ['Moves 60 ft a round.', 'Resists magic.', 'Infravision 60 ft.'],
  },
  {
    id: 'elf',
    limits: { 'fighter/wizard': 3 },
    languages: ['Common', 'Elf'],
    features: ['Finds secret doors on 2 in 6.', 'Infravision 60 ft.', 'Cannot be raised.'],
  },
];
