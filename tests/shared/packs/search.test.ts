import { expect, test } from 'vitest';
import { addPage, emptyIndex, indexPage, searchMonsters, splitCount } from '@shared/packs/search';
import { bundledPack } from '../../../main/library/packs';

const { monsters } = bundledPack();
const shelves = [
  { entries: monsters.map((monster) => ({ monster })), index: addPage(emptyIndex(), indexPage(monsters)) },
];
const names = (query: string) => searchMonsters(shelves, query).map(({ monster }) => monster.name);

test.each([
  ['orcs', 'Orc'],
  ['wolves', 'Wolf'],
  ['zombies', 'Zombie'],
  ['lizard men', 'Lizard man'],
  ['lizardman', 'Lizard man'],
  ['rat, giant', 'Giant rat'],
  ['gob', 'Goblin'],
  ['gobiln', 'Goblin'],
  ['orge', 'Ogre'],
  ['skelton', 'Skeleton'],
  ['gelatinus cub', 'Gelatinous cube'],
  ['bug bear', 'Bugbear'],
  ['gray ooze', 'Grey ooze'],
])('"%s" finds the %s first', (query, name) => {
  expect(names(query)[0]).toBe(name);
});

test('every monster is found first by its own name', () => {
  for (const { name } of monsters) expect(names(name)[0]).toBe(name);
});

test('kinds and powers are searched too, and nonsense finds nothing', () => {
  expect(names('paraly')).toContain('Ghoul');
  expect(names('undead')).toContain('Wight');
  expect(names('qqqqq')).toEqual([]);
});

test('a count or dice may come before the name', () => {
  expect(['6 orcs', '2d4 giant rats', '3 x orc', 'orc'].map(splitCount)).toEqual([
    { count: '6', name: 'orcs' },
    { count: '2d4', name: 'giant rats' },
    { count: '3', name: 'orc' },
    { count: null, name: 'orc' },
  ]);
});

test('every beginning of a name finds it while it is being typed', () => {
  for (const { name } of monsters)
    for (let typed = 1; typed < name.length; typed++) expect(names(name.slice(0, typed))).toContain(name);
});

test('an index made a page at a time finds what one made whole does', () => {
  const index = [monsters.slice(0, 20), monsters.slice(20)].map(indexPage).reduce(addPage, emptyIndex());
  for (const query of ['giant', 'undead', 'wolfs']) {
    const found = searchMonsters([{ entries: monsters, index }], query).map(({ name }) => name);
    expect(found.sort()).toEqual(names(query).sort());
  }
});
