import { expect, test } from 'vitest';
import { addPage, emptyIndex, indexPage, searchMonsters } from '@shared/packs/search';
import { bundledPack } from '../../main/library/packs';
import Fuse from 'fuse.js';

const COUNT = 10_000;
const ROUNDS = 5;
const SYLLABLES = 'ka mor thu vel dra gor ith zan ul bre sko nim far oth wyr hal pe qui'.split(' ');
const EPITHETS = 'Ash Bog Cave Dire Elder Frost Grave Hill Iron Marsh Night Pale Sand Thorn Void'.split(' ');
/** Whole names, beginnings, plurals, slips, powers, and a word that is nowhere. */
const QUERIES =
  'g,gob,goblin,frost ogre,wolves,giant rat,gobiln,skelton,gelatinus cub,lizardman,undead,poison,morthu,qqqqq'.split(
    ',',
  );

const bundled = bundledPack().monsters;
const monsters = Array.from({ length: COUNT }, (_, at) => {
  const monster = bundled[at % bundled.length];
  const home = [1, 18, 324].map((step) => SYLLABLES[Math.floor(at / step) % SYLLABLES.length]).join('');
  return { ...monster, name: `${EPITHETS[Math.floor(at / 7) % EPITHETS.length]} ${monster.name} of ${home}` };
});

/** The median time for one query, in milliseconds, over rounds of them all. */
function timed(search: (query: string) => unknown[]) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    for (const query of QUERIES) search(query);
    return (performance.now() - start) / QUERIES.length;
  });
  return rounds.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
}

test('a search of 10,000 monsters is at least 30 times as fast as Fuse.js', () => {
  const shelves = [{ entries: monsters, index: addPage(emptyIndex(), indexPage(monsters)) }];
  const search = (query: string) => searchMonsters(shelves, query);
  expect(QUERIES.filter((query) => search(query).length === 0)).toEqual(['qqqqq']);
  const ours = timed(search);
  console.log(`Lanthorn: ${ours.toFixed(2)} ms a query`);

  const rivals = {
    'the same fields': ['name', 'kind', 'alignment', 'specialAttacks', 'specialDefenses', 'routines.effect'],
    'names alone': ['name'],
  };
  for (const [fields, keys] of Object.entries(rivals)) {
    const fuse = new Fuse(monsters, { keys, threshold: 0.3 });
    const theirs = timed((query) => fuse.search(query));
    console.log(`Fuse.js on ${fields}: ${theirs.toFixed(1)} ms a query, ${(theirs / ours).toFixed(0)} times as long`);
    expect.soft(theirs / ours).toBeGreaterThan(30);
  }
});
