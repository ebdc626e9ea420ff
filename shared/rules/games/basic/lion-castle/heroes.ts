import type { ReadyHero } from '../../../api/solo';

type Scores = readonly [number, number, number, number, number, number];

function abilities([str, int, wis, dex, con, cha]: Scores): ReadyHero['abilities'] {
  return { str, int, wis, dex, con, cha };
}

const MAGIC_USER = { race: 'human', classId: 'magic-user' };
const ELF = { race: 'elf', classId: 'elf' };

export const HEROES: readonly ReadyHero[] = [
  {
    ...MAGIC_USER,
    name: 'Odile Marsh',
    alignment: 'lawful',
    abilities: abilities([9, 17, 12, 14, 14, 13]),
    hitPoints: 12,
    prepared: ['sleep', 'charm person', 'web'],
    spare: ['read magic', 'light'],
    languages: ['Goblin', 'Bugbear'],
    things: 'silver dagger, spell book, ring of protection +1, potion of healing, 6 torches, 5 iron rations, 12 gp',
    notes: 'A court interpreter, who has talked her way out of worse places than this.',
  },
  {
    ...MAGIC_USER,
    name: 'Tobias Wren',
    alignment: 'neutral',
    abilities: abilities([10, 16, 9, 16, 13, 10]),
    hitPoints: 11,
    prepared: ['magic missile', 'light', 'levitate'],
    spare: ['read magic', 'sleep'],
    languages: ['Orcish', 'Gnoll'],
    things: 'dagger, spell book, wand of paralysation, rope, wolfsbane, 6 torches, 4 iron rations, 8 gp',
    notes: 'A steeplejack’s son. He has a head for heights, and his late master’s wand.',
  },
  {
    ...MAGIC_USER,
    name: 'Mother Quill',
    alignment: 'lawful',
    abilities: abilities([8, 18, 16, 13, 15, 11]),
    hitPoints: 13,
    prepared: ['sleep', 'shield', 'invisibility'],
    spare: ['read magic', 'protection from evil', 'continual light'],
    languages: ['Goblin', 'Hobgoblin', 'Ogre'],
    things: 'dagger +1, spell book, 2 potions of healing, wolfsbane, 6 torches, 6 iron rations, 5 gp',
    notes: 'A hedge witch of seventy, who means to be home before the hens need shutting in.',
  },
  {
    ...ELF,
    name: 'Saelis',
    alignment: 'lawful',
    abilities: abilities([16, 13, 10, 12, 13, 9]),
    hitPoints: 16,
    prepared: ['magic missile', 'shield', 'continual light'],
    spare: ['read magic'],
    languages: ['Goblin'],
    things: 'sword, chain mail, shield, silver dagger, spell book, 4 iron rations, 10 gp',
    notes: 'A border warden in heavy mail: hard to hurt, and too slow to run from anything.',
  },
  {
    ...ELF,
    name: 'Ithren Vale',
    alignment: 'neutral',
    abilities: abilities([13, 14, 11, 17, 10, 12]),
    hitPoints: 13,
    prepared: ['sleep', 'light', 'levitate'],
    spare: ['read magic', 'hold portal'],
    languages: ['Kobold'],
    things: 'sword, leather, shield, spell book, rope, wolfsbane, 5 iron rations, 6 gp',
    notes: 'A maker of maps, offended by the blank patch on this one.',
  },
  {
    ...ELF,
    name: 'Nimue Ashdown',
    alignment: 'neutral',
    abilities: abilities([13, 16, 9, 16, 12, 15]),
    hitPoints: 12,
    prepared: ['charm person', 'magic missile', 'knock'],
    spare: ['read magic', 'invisibility'],
    languages: ['Bugbear', 'Ogre'],
    things: 'short sword +1, shield, spell book, elven cloak, potion of healing, 4 iron rations, 20 gp',
    notes: 'A collector of other people’s heirlooms. She wears no armour, and outruns most things.',
  },
];
