import { expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { summaries } from './summary';

test.each([
  [
    'a table with single spaces',
    'Name AC Hit Dice Damage ML\nBog imp 6 3+1 1-8 8\nNewt -1 1/2 1d4 6',
    ['Bog imp|6|3+1|1d8|8', 'Newt|-1|0.5|1d4|6'],
  ],
  [
    'a lined-up table with empty and touching cells',
    'Name     AC  HD   Damage  ML\nBog imps 6   3+1  1-8     8\nNewt         1    1d4     6',
    ['Bog imps|6|3+1|1d8|8', 'Newt||1|1d4|6'],
  ],
  [
    'all the labels before all the values',
    'Bog Imp\nArmor Class:\nHit Dice:\nDamage:\nMorale:\n6\n3+1\n1d8\n8',
    ['Bog Imp|6|3+1|1d8|8'],
  ],
  [
    'columns with hit points, minus signs and nothing',
    'Newt\nSmall Great\nArmor Class: 9 -1\nHit Dice: 2 hp 3\nDamage: Nil 1-3',
    ['Newt, Small|9|0.25||', 'Newt, Great|-1|3|1d3|'],
  ],
  [
    'HTML cells that span rows',
    '<table><tr><th rowspan=2>Name<th colspan=2>Body<tr><th>AC<th>HD<tr><td>Imp<td rowspan=2>6<td>3<tr><td>Newt<td>1</table>',
    ['Imp|6|3||', 'Newt|6|1||'],
  ],
  [
    'a block in words below a block in letters',
    'Newt: AC 13, HD 1, Dam 1d4, Ml 6\nBog Imp, Armor 14, Move 90, 4 Hit Dice, Damage 1d8, Morale 8.',
    ['Newt|[13]|1|1d4|6', 'Bog Imp|[14]|4|1d8|8'],
  ],
  ['numbers before their labels', 'Newt; 1 HD; AC 6; 1d8 dmg; ML 8', ['Newt|6|1|1d8|8']],
  ['dashes between fields', 'Newt – 2HD – AC8 – ML12', ['Newt|8|2||12']],
  ['armour by name', 'Reaver: HD 1, AC as chain and shield, Dmg 1d8', ['Reaver|4[15]|1|1d8|']],
  [
    'armour by part of the body, for every size',
    'Borer\nAC: 2 (back); 4 (belly)\nHD: 3 or 4',
    ['Borer (3 HD)|2|3||', 'Borer (4 HD)|2|4||'],
  ],
  ['JSON in a script', 'const monsters = [{ "name": "Newt", "ac": 7, "hd": 1 }];', ['Newt|7|1||']],
  ['a terminal’s colours', '\u001b[32mNewt\u001b[0m: AC 7, HD 1', ['Newt|7|1||']],
])('%s is read', (_, text, monsters) => {
  expect(summaries(text)).toEqual(monsters);
});

test('a single-spaced row that does not fit its columns is a problem', () => {
  const { pack, problems } = importText('Name AC HD Attacks ML\nImp 6 3 bite 1d8 8\nNewt 7 1', 'Test');
  expect(pack.monsters.map(({ name, morale }) => [name, morale?.score])).toEqual([['Imp', 8]]);
  expect(problems.map(({ where }) => where)).toEqual(['line 2', 'line 3']);
});

test('a name with only hit dice among whole stat blocks is not passed over in silence', () => {
  const { problems } = importText('Imp: AC 6, HD 3, D 1-4.\n\nTroll (7 HD)', 'Test');
  expect(problems).toEqual([{ where: 'line 3', message: expect.stringContaining('Troll') }]);
});

test('abilities after the numbers of a one-line block become powers, though they have no label', () => {
  const traitsOf = (words: string) => importText(`Imp (HD 3; AC 6; MV 9; ${words})`, 'Test').pack.monsters[0].traits;
  expect(traitsOf('immune to fire')).toBeDefined();
  expect(traitsOf('immune to fire')).toEqual(traitsOf('SD immune to fire'));
});
