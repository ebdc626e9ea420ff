import { describe, expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { assemble } from '@shared/import/monsters/assemble';
import { findInText } from '@shared/import/monsters/find';
import { summaries } from './summary';

const monstersIn = (text: string) => importText(text, 'Test').pack.monsters;

function readsCleanly(text: string, ...expected: string[]): void {
  expect(summaries(text)).toEqual(expected);
  expect(importText(text, 'Test').problems).toEqual([]);
}

test.each([
  ['Gore (2d4) Trample (3d6 + poison) 2 Hooves (1d3)', '2d4/3d6/1d3/1d3'],
  ['2 paws 1d3 each + bite 1d8', '1d3/1d3/1d8'],
  ['butt 1d4 + 2 hooves 1d6 each', '1d4/1d6/1d6'],
  ['paw/paw/bite 1-3/1-3/1-8', '1d3/1d3/1d8'],
  ['2 x spur or beak (1d4), 1 x tail (1d6)', '1d4/1d4/1d6'],
  ['2 or 4 x fist (1d6)', '1d6/1d6'],
  ['1 x tusk/bite (2d6)', '2d6'],
  ['1 x slam (1d6 per HD)', '3d6'],
])('no attack of "%s" is lost', (attacks, damage) => {
  readsCleanly(`Eft: AC 5; HD 3; Att ${attacks}; ML 8`, `Eft|5|3|${damage}|8`);
});

test("each attack keeps its own bonus to hit, beside the monster's", () => {
  const [eft] = monstersIn('Eft: AC 5; HD 3; Att bite (+3, 1d6) and tail (+1, 1d4)');
  expect([eft.attackBonus, eft.routines[0].map(({ toHit }) => toHit)]).toEqual([3, [undefined, -2]]);
});

test.each([
  "**Eft** AC 5 HD 3 MV 60' 1d4/1d6 F2 ML 8",
  "**Eft** AC 5 HD 3 MV 60' (20') 1-4/1-6 F2 ML 8",
  "**Eft** AC 5 HD 3 MV 60' #AT 2 1d4/1d6 F2 ML 8",
  "**Eft**: AC5,HD3,claw(1d4)+bite(1d6),MV60',F2,ML8,N",
  "Eft:AC5,HD3,#AT2,D1-4/1-6,MV60',SV F2,ML8",
])('values without labels or spaces are read in %j', (text) => {
  readsCleanly(text, 'Eft|5|3|1d4/1d6|8');
  expect(monstersIn(text)[0]).toMatchObject({ saveAs: 'F2', movement: expect.stringMatching(/^60'(?: \(20'\))?$/) });
});

test.each([
  'Eft\nSmall beast, neutral\nAC: 5\nHD: 3\nDamage: 1d6',
  'Eft\nUndead\nAC: 5\nHD: 3\nDamage: 1d6',
  'Eft\nThe terror of the ditches\nAC: 5\nHD: 3\nDamage: 1d6',
  'Eft\nTERRAIN: Ditches and\nPonds\nFREQUENCY: Rare\nAC: 5\nHD: 3\nDamage: 1d6',
  'Eft\n\nHabitat: Ditches,\n\nPonds\n\nAC: 5\n\nHD: 3\n\nDamage: 1d6',
  'Eft\nSmall fairy, chaotic\nLevel 3 AC 5 HP 3d8 (13)\nAttacks 1 thorn (1d6)',
])('the name is the right line in %j', (text) => {
  readsCleanly(`Newt\nAC: 7\nHD: 1\nDamage: 1d4\n\n${text}`, 'Newt|7|1|1d4|', 'Eft|5|3|1d6|');
});

test.each([
  ['Odo: AC 4; C5; hp 12; D 1-6', 'Cleric 5'],
  ['Odo, 5th level thief: AC 4; hp 12; D 1-6', 'Thief 5'],
  ['Odo: AC 4, Magic-User 5, HP 12, Dam 1d6', 'Magic-user 5'],
  ['Odo\nAC: 4\nHit Dice: Ftr5\nHP: 12\nDamage: 1d6', 'Fighter 5'],
  ['Name,Level,AC,HP,Damage\nOdo,5,4,12,1d6', undefined],
])('a level is the hit dice in %j', (text, saveAs) => {
  readsCleanly(text, 'Odo|4|5|1d6|');
  const [odo] = monstersIn(text);
  expect([odo.hitPoints, odo.saveAs]).toEqual(['12', saveAs]);
});

describe('each size has its own', () => {
  test.each([
    ['HD: 2 to 3\nAttacks: 2 to 3 x bite (1d6)', '1d6/1d6', '1d6/1d6/1d6'],
    ['HD: 2-3\nAttacks: 1 per head\nDamage: 1d6', '1d6/1d6', '1d6/1d6/1d6'],
    ['HD: 2 / 3* (9 / 13hp)\nAttacks: 1 x blow (1d8 / 2d8)', '1d8', '2d8'],
    ['HD: 2 or 3\nAttacks: 1\nDamage: 1d8/2d8', '1d8', '2d8'],
    ['HD: 2 or 3\nAttacks: 1\nDamage: 1d4 (2 HD), 1d6 (3 HD)', '1d4', '1d6'],
    ['HD: 2 or 3\nAttacks: 2\nDamage: 1d8/2d8', '1d8/2d8', '1d8/2d8'],
  ])('attacks in %j', (fields, small, large) => {
    readsCleanly(`Eft\nAC: 5\n${fields}`, `Eft (2 HD)|5|2|${small}|`, `Eft (3 HD)|5|3|${large}|`);
  });

  test('hit points, asterisks and experience for each hit point', () => {
    const text =
      'Eft\nAC: 5\nHD: 12 to 13* (8hp per HD)\nDamage: 1d6\nLevel/XP: 12 HD: 7/1,900+16/hp 13 HD: 8/2,300+17/hp';
    expect(monstersIn(text)).toMatchObject([
      { hitDice: { stars: 1 }, hitPoints: '96', xp: 1900, xpPerHp: 16 },
      { hitDice: { stars: 1 }, hitPoints: '104', xp: 2300, xpPerHp: 17 },
    ]);
  });
});

test.each([
  'AC: Worker 6, Queen 3\nHD: Worker: 1+1 Queen: 7\nDamage: Worker: 1-3 Queen: 1-8',
  'AC: 6 (worker), 3 (queen)\nHD: 1+1 (worker), 7 (queen)\nDamage: 1-3 (worker), 1-8 (queen)',
])('two castes in a cell are two monsters in %j', (fields) => {
  readsCleanly(`Ant\n${fields}`, 'Ant, Worker|6|1+1|1d3|', 'Ant, Queen|3|7|1d8|');
});

test.each(['XP V/250 + 3/hp', 'Level/XP 4/250+3 per hit point'])('"%s" gives experience for each hit point', (xp) => {
  expect(monstersIn(`Eft: AC 5; HD 3; D 1-6; ${xp}`)[0]).toMatchObject({ xp: 250, xpPerHp: 3 });
});

test('a rolled bonus goes into the hit points, and the whole body gives the armour class', () => {
  expect(monstersIn('Titan\nAC: Head 1, body 4\nHD: 11 + 1d6+1\nDamage: 4-24')[0]).toMatchObject({
    armorClass: { descending: 4, note: 'Head 1, body 4' },
    hitDice: { count: 11 },
    hitPoints: '11d8+1d6+1',
  });
});

test('a game that gives morale as a modifier counts armour class up from 0', () => {
  const text = 'Eft\nArmor Class: 2\nMovement: 90\n\tSwim: 120\nHit Dice: 1\nDamage: 1d6\nMorale: -1';
  readsCleanly(text, 'Eft|7[12]|1|1d6|7');
  expect(monstersIn(text)[0].movement).toBe('90, swim 120');
  expect(importText(text, 'Test').guesses[0]).toContain('counted up from 0');
});

test('a monster printed for each room comes in once, and one with other numbers stays apart', () => {
  const rooms = [
    'Orcs (3): AC 6, HD 1, hp 4, 5, 3, D 1-8\nThey dice for boots.',
    'Orc: AC 6, HD 1, hp 7, D 1-8, ML 8\nIt sleeps.',
    'Orc: AC 4, HD 1, D 1-8',
  ].join('\n\n');
  readsCleanly(rooms, 'Orc|6|1|1d8|8', 'Orc|4|1|1d8|');
  const [orc] = monstersIn(rooms);
  expect([orc.hitPoints, orc.notes]).toEqual([undefined, 'They dice for boots.\n\nIt sleeps.']);
});

test("a wiki's pages of rules make no monsters", () => {
  const pages = {
    'Newt.md': '# Newt\nAC: 7\nHD: 1\nDamage: 1d4',
    'Slumber.md': '# Slumber\n- Creatures of 4 HD or less: They doze.\n- Sleepers (4 HD) wake when struck.',
    'Burglar.md': '# Burglar\n| Hit Dice | 1d4 |\n| Armour | Leather only |\n| Weapons | Any |',
    'Wages.md': '# Wages\n| Type | AC | Morale | Pay |\n|---|---|---|---|\n| Archer | 6 | 8 | 5gp |',
    'Rings.md':
      'A ring works when wearing armour, using a weapon in battle, etc.\nIt is worn, not held.\nOne, at most.',
  };
  const files = Object.entries(pages).map(([file, text]) => ({ file, parsed: findInText(text, file, {}) }));
  const { pack, problems } = assemble(files, 'Wiki', {});
  expect(pack.monsters.map(({ name }) => name)).toEqual(['Newt']);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(/^Sleepers .* is left out/)]);
});
