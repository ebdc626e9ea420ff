import { capitalised, plural } from '../../../../base/words';
import { hasTag, isInUse } from '../../../../engine/items/carrying';
import type { Character } from '../../../../model/campaign/creature';
import type { Item } from '../../../../model/content/item';
import type { CastingRule, ClassRule, RaceRule } from '../../../api/party';
import { ARCANE_SLOTS, CLERIC_SLOTS, EXPERIENCE } from './progress';

const ARCANE: CastingRule = {
  list: 'magic-user',
  slots: ARCANE_SLOTS,
  prepares: true,
  book: 1,
  favourites: ['sleep', 'magic missile', 'charm person', 'shield', 'web', 'mirror image', 'invisibility', 'fire ball'],
};

/** What matters most comes first, since the money may run out. */
const PROVISIONS = ['torch', 'tinder box', 'waterskin', 'standard rations', 'backpack', 'rope, 50 ft'];
const SOLDIER = { kit: [], shopping: ['chain mail', 'shield', ...PROVISIONS] };
const SMALL = 'No long bow or two-handed sword.';

export const CLASSES: readonly ClassRule[] = [
  {
    id: 'fighter',
    summary: 'Any weapon, any armour, and the most hit points.',
    primes: ['str'],
    hitDice: [8],
    experience: EXPERIENCE.fighter,
    features: ['Any weapon and armour.'],
    weapons: ['sword', 'battle axe', 'spear', 'mace', 'pole arm', 'two-handed sword'],
    ...SOLDIER,
  },
  {
    id: 'cleric',
    summary: 'Turns the undead, and has spells from level 2.',
    primes: ['wis'],
    hitDice: [6],
    experience: EXPERIENCE.cleric,
    features: ['Turns undead on 2d6.', 'Any armour, and blunt weapons only.'],
    casting: {
      list: 'cleric',
      slots: CLERIC_SLOTS,
      prepares: true,
      book: null,
      favourites: ['cure light wounds', 'protection from evil', 'light', 'hold person', 'bless', 'cure disease'],
    },
    tableId: 'turn-undead',
    weapons: ['mace', 'war hammer', 'club', 'staff'],
    kit: [],
    shopping: ['holy symbol', ...SOLDIER.shopping],
  },
  {
    id: 'magic-user',
    summary: 'A dagger, no armour, and a book of spells.',
    primes: ['int'],
    hitDice: [4],
    experience: EXPERIENCE['magic-user'],
    features: ['Memorises spells from a book.', 'No armour, and no weapon but a dagger.'],
    casting: ARCANE,
    weapons: ['dagger'],
    kit: ['spell book'],
    shopping: [...PROVISIONS, 'lantern', 'flask of oil'],
  },
  {
    id: 'thief',
    summary: 'Climbs, hides, opens locks and strikes from behind.',
    primes: ['dex'],
    hitDice: [4],
    experience: EXPERIENCE.thief,
    features: [
      'Backstabs at +4 for double damage.',
      'Reads languages from level 4, and arcane scrolls from level 10.',
      'Leather armour at most, and no shield.',
    ],
    weapons: ['short sword', 'sword', 'dagger'],
    kit: [],
    shopping: ['thieves’ tools', 'leather', ...PROVISIONS],
  },
  {
    id: 'dwarf',
    summary: 'A fighter with fine saves and an eye for stonework.',
    primes: ['str'],
    minimums: { con: 9 },
    hitDice: [8],
    experience: EXPERIENCE.dwarf,
    features: [SMALL],
    weapons: ['war hammer', 'battle axe', 'hand axe', 'sword'],
    ...SOLDIER,
  },
  {
    id: 'elf',
    summary: 'Sword and spell together, and slow to rise.',
    primes: ['int', 'str'],
    minimums: { int: 9 },
    hitDice: [6],
    experience: EXPERIENCE.elf,
    features: ['Memorises magic-user spells, in any armour.'],
    casting: { ...ARCANE, slots: ARCANE_SLOTS.slice(0, EXPERIENCE.elf.length) },
    weapons: ['sword', 'spear', 'short sword'],
    ...SOLDIER,
    kit: ['spell book'],
  },
  {
    id: 'halfling',
    summary: 'Small, lucky, hard to see and a good shot.',
    primes: ['dex', 'str'],
    minimums: { con: 9, dex: 9 },
    hitDice: [6],
    experience: EXPERIENCE.halfling,
    features: [SMALL],
    weapons: ['short sword', 'hand axe', 'dagger'],
    ...SOLDIER,
  },
];

function kindred(id: keyof typeof EXPERIENCE, languages: string[], ...features: string[]): RaceRule {
  return { id, limits: { [id]: EXPERIENCE[id].length }, languages: ['Common', ...languages], features };
}

export const RACES: readonly RaceRule[] = [
  {
    id: 'human',
    limits: { fighter: 14, cleric: 14, 'magic-user': 14, thief: 14 },
    languages: ['Common'],
    features: [],
  },
  kindred(
    'dwarf',
    ['Dwarvish', 'Gnomish', 'Goblin', 'Kobold'],
    'Infravision 60 ft.',
    'Notices room traps, new work, sliding walls and slopes on 2 in 6.',
  ),
  kindred(
    'elf',
    ['Elvish', 'Gnoll', 'Hobgoblin', 'Orcish'],
    'Infravision 60 ft.',
    'Finds secret doors on 2 in 6.',
    'Immune to a ghoul’s paralysis.',
  ),
  kindred(
    'halfling',
    ['Halfling'],
    '+1 to hit with missiles, and on individual initiative.',
    'Armour class 2 better against large foes.',
  ),
];

export const LANGUAGES = (
  'Bugbear, Doppelgänger, Dragon, Dwarvish, Elvish, Gargoyle, Gnoll, Gnomish, Goblin, Halfling, Harpy, Hobgoblin, ' +
  'Kobold, Lizard man, Medusa, Minotaur, Ogre, Orcish, Pixie, Human dialect'
).split(', ');

const tooBig = ({ base }: Item): boolean => base === 'long bow' || base === 'two-handed sword';

const BARRED: Readonly<Record<string, (item: Item) => boolean>> = {
  dwarf: tooBig,
  halfling: tooBig,
  cleric: (item) => item.kind === 'weapon' && !hasTag(item, 'blunt'),
  thief: (item) => item.kind === 'shield' || (item.kind === 'armor' && hasTag(item, 'metal')),
  'magic-user': ({ kind, base }) => kind === 'armor' || kind === 'shield' || (kind === 'weapon' && base !== 'dagger'),
};

export function barredGear({ classId, gear }: Character): string[] {
  return gear
    .filter((item) => isInUse(item) && BARRED[classId]?.(item))
    .map(({ name }) => `${capitalised(plural(classId))} may not use the ${name}.`);
}
