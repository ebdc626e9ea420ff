import type { CastingRule, ClassRule, RaceRule } from '../../../api/party';

/** "21" is two spells of the first level and one of the second; "-" is none. */
const slotTable = (rows: string): number[][] => rows.split(' ').map((row) => (row.match(/\d/g) ?? []).map(Number));
const names = (list: string): string[] => list.split(', ');

/** The last title is kept to level 12, with the level after it. */
function titles(list: string): string[] {
  const listed = names(list);
  return Array.from({ length: 12 }, (_, index) => listed[index] ?? `${listed.at(-1) ?? ''}, ${index + 1}th`);
}

const ARCANE: CastingRule = {
  list: 'magic-user',
  slots: slotTable('1 2 31 42 421 422 4321 4332 43321 44332 44433 444441'),
  prepares: true,
  book: 3,
  favourites: names(
    'sleep, charm person, read magic, protection from evil, invisibility, phantasmal forces, fireball, lightning bolt, ' +
      'hold person, haste, slow, confusion, charm monster, wall of fire, hold monster, cloudkill, death spell',
  ),
};

const FIGHTER: ClassRule = {
  id: 'fighter',
  summary: 'Hits hardest and most often, in any armour.',
  primes: ['str'],
  hitDice: [10],
  experience: [0, 2000, 4000, 8000, 16_000, 48_000, 80_000, 112_000, 144_000, 176_000, 208_000, 240_000],
  titles: titles('Warrior, Soldier, Veteran, Sergeant, Marauder, Captain, Legionnaire, Champion, Lord/Lady'),
  features: [
    'An attack for each level, five at most; none on a foe with more hit dice than the one before.',
    'Recovers 1d8 hit points in a fight, once an hour.',
    'No weapon or armour is barred.',
  ],
  literacy: 40,
  weapons: ['long sword', 'battle axe', 'mace', 'warhammer', 'spear', 'hatchet'],
  kit: [],
  shopping: ['backpack', 'torch', 'dried meat', 'gambeson', 'small shield'],
};

const MAGIC_USER: ClassRule = {
  id: 'magic-user',
  summary: 'Frail, and prepares spells from a book each day.',
  primes: ['int'],
  hitDice: [4],
  experience: [0, 3000, 6000, 12_000, 24_000, 72_000, 120_000, 168_000, 216_000, 264_000, 312_000, 360_000],
  titles: titles('Adept, Augur, Conjurer, Beguiler, Invoker, Theurgist, Warlock, Magister, Mage, Archmage'),
  features: [
    'Picks the day’s spells from the book in an hour of study.',
    'Advantage on INT tests against spells and devices.',
    'Limited to a gambeson, a staff and light weapons.',
  ],
  literacy: 80,
  casting: ARCANE,
  weapons: ['dagger', 'staff', 'club', 'hatchet'],
  kit: ['spell book'],
  shopping: ['backpack', 'torch', 'dried meat', 'gambeson'],
};

export const CLASSES: readonly ClassRule[] = [
  FIGHTER,
  {
    id: 'thief',
    summary: 'Sneaks, climbs, opens locks and strikes from hiding.',
    primes: ['dex'],
    hitDice: [6],
    experience: [0, 1200, 2400, 4800, 9600, 28_800, 48_000, 67_200, 86_400, 105_600, 124_800, 144_000],
    titles: titles('Helper, Apprentice, Knave, Pickpocket, Robber, Burglar, Cutpurse, Pilferer, Thief, Master Thief'),
    features: [
      'From hiding, attacks with advantage for two dice of damage.',
      'Advantage on locks, climbing, listening, fine work and, if literate, strange scripts.',
      'Limited to leather, a small shield, bows, daggers and one-handed swords.',
    ],
    literacy: 30,
    weapons: ['long sword', 'dagger'],
    kit: [],
    shopping: ['backpack', 'torch', 'dried meat', 'lockpick', 'gambeson'],
  },
  {
    id: 'cleric',
    summary: 'Banishes the undead, and casts at need from level 2.',
    primes: ['wis'],
    hitDice: [6],
    experience: [0, 2500, 5000, 10_000, 20_000, 60_000, 100_000, 140_000, 180_000, 220_000, 260_000, 300_000],
    titles: titles(
      'Page, Acolyte, Petitioner, Diviner, Minister, Prelate, Hierophant, Ecclesiast, Priest/Priestess, High Priest/Priestess',
    ),
    features: [
      'Banishes Nearby undead with a WIS test, their hit dice added to the roll.',
      'Advantage on CON tests against poison and paralysis.',
      'Casts any spell on the list without preparing it.',
      'Limited to chain mail, shields and blunt weapons.',
    ],
    literacy: 60,
    casting: {
      list: 'cleric',
      slots: slotTable('- 1 2 21 22 2211 22211 22222 33322 33333 44433 44444'),
      prepares: false,
      book: null,
      favourites: names(
        'cure light wounds, protection from evil, hold person, bless, cure serious wounds, insect plague',
      ),
    },
    weapons: ['mace', 'warhammer', 'club'],
    kit: ['holy symbol'],
    shopping: ['backpack', 'torch', 'dried meat', 'gambeson', 'small shield'],
  },
  MAGIC_USER,
  {
    ...MAGIC_USER,
    id: 'fighter/magic-user',
    summary: 'An elf who is both at once, and needs the experience of both.',
    primes: ['int', 'str'],
    hitDice: [...FIGHTER.hitDice, ...MAGIC_USER.hitDice],
    experience: FIGHTER.experience.map((xp, index) => xp + (MAGIC_USER.experience[index] ?? 0)),
    titles: FIGHTER.titles?.map((title, index) => `${title} and ${MAGIC_USER.titles?.[index] ?? ''}`),
    features: [...FIGHTER.features, ...MAGIC_USER.features.slice(0, -1)],
    weapons: FIGHTER.weapons,
  },
];

export const RACES: readonly RaceRule[] = [
  {
    id: 'human',
    limits: { fighter: 12, thief: 12, cleric: 12, 'magic-user': 12 },
    languages: ['Common'],
    features: [],
  },
  {
    id: 'dwarf',
    limits: { fighter: 8, cleric: 8, thief: 12 },
    languages: ['Common', 'Dwarf', 'Gnome', 'Kobold', 'Goblin'],
    features: [
      '+4 on saves against magic.',
      'Sees heat in the dark.',
      'Spots traps and odd or new stonework underground.',
    ],
  },
  {
    id: 'elf',
    limits: { 'fighter/magic-user': 6, thief: 12 },
    languages: ['Common', 'Elf', 'Orc', 'Hobgoblin', 'Gnoll'],
    features: ['Against orcs and goblins, +2 on attacks and damage.', 'Never misses a secret door.'],
  },
  {
    id: 'halfling',
    limits: { fighter: 6, thief: 12 },
    languages: ['Common'],
    features: [
      '+4 on saves against magic.',
      'With a sling or light bow, +2 on attacks and damage.',
      'All but vanishes on a Stealth test, even without cover.',
    ],
  },
];
