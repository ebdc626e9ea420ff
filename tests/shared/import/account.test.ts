import { expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { reviewOf } from '@shared/import/monsters/account/review';

const eft = (fields: string, name = 'Eft'): string => `${name}\nAC: 5\n${fields}`;

test.each([
  [eft('HD: 2'), 'routines', 'It has no attack.'],
  [eft('HD: 2\nDamage: 0'), 'routines', 'damage 0'],
  [eft('HD: 2\nAttacks: bite (1d6) or curse'), 'routines', 'No damage is given for "curse"'],
  [eft('HD: 2\nAttacks: 1 bite + hug\nDamage: 1d6 bite, 2d8 hug'), 'routines', 'No attack uses the 2d8'],
  [eft('HD: 2\nAttacks: 1-3 vines (1d6)'), 'routines', 'is given the fewest'],
  [eft('HD: 2\nAttacks: 1 (bite or spit)\nDamage: 1d3, poison'), 'routines', 'Not every attack'],
  [eft('HD: 2\nAttacks: None or 1 (butt)\nDamage: 1d4, 1d6, or 1d8'), 'routines', 'No attack uses the 1d6'],
  [eft('HP: 30\nDamage: 1d6'), 'hitPoints', 'hit dice are guessed to be 7'],
  [eft('HD: 9 or more\nDamage: 1d6'), 'hitDice', 'is read as 9'],
  [eft('HD: F4/MU5\nDamage: 1d6'), 'hitDice', 'several classes'],
  [eft('HD: 2\nDamage: 1d6\nXP: 20 (leader: 35)'), 'xp', 'without "leader: 35"'],
  [eft('HD: 2\nDamage: 1d6\nMove: 90 2d4'), 'movement', 'without "2d4"'],
  [eft('HD: 2\nDamage: 1d6\nZeal: 14'), undefined, 'No field took "Zeal: 14"'],
  [eft('HD: 2\nDamage: 1d6', 'Small beast, neutral'), 'name', 'a subtitle'],
  [eft('HD: 2\nDamage: 1d6', 'Wandering Monsters'), 'name', 'a heading'],
  ['Name,AC,HD,Damage\nMorale 8,5,2,1d6', 'name', 'a field'],
  ['Eft: AC 5 or 3, HD 2, D 1-6', 'armorClass', 'is read as 5'],
  ['{ "name": "Eft", "hd": 2, "damage": "1d6", "zeal": 14 }', undefined, 'No field took "zeal: 14"'],
  [
    '{ "name": "Eft", "hd": 2, "attacks": [{ "name": "bite", "damage": "1d6", "burn": "2d4" }] }',
    undefined,
    'burn: 2d4',
  ],
])('%j has one problem', (text, field, message) => {
  const { accounts, problems } = importText(text, 'Test');
  expect(accounts[0].problems).toEqual([{ field, message: expect.stringContaining(message) }]);
  expect(problems).toHaveLength(1);
});

test('the source is marked with what each field took, and with what none did', () => {
  const { pack, accounts } = importText('Eft: AC 2; HD 2; D 1–6; ML 8 (10 at home); Zeal 2', 'Test');
  const { source, read, unread } = reviewOf(pack.monsters[0], accounts[0]);
  expect(read.map(({ field, start, end }) => [field, start, source.slice(start, end)])).toEqual([
    ['name', 0, 'Eft'],
    ['armorClass', 8, '2'],
    ['hitDice', 14, '2'],
    ['damage', 19, '1–6'],
    ['morale', 27, '8'],
  ]);
  expect(unread.map(({ start, end }) => source.slice(start, end))).toEqual(['10 at home); Zeal 2']);
  expect(pack.monsters[0].notes).toBe('Morale: 8 (10 at home)\n\nZeal 2');
});

const sheet = (heading: string, cell: string): string =>
  [`Name,HD,${heading}`, ...Array.from({ length: 12 }, (_, i) => `Eft ${i},2,${cell}`)].join('\n');

test('a column that no field takes is one problem of the file, until the referee says what it is', () => {
  const text = sheet('Damage,Zeal', '1d6,14');
  const { accounts, problems } = importText(text, 'Test');
  expect(problems).toEqual([{ where: 'line 2', message: expect.stringContaining('under "Zeal"') }]);
  expect(accounts[3]).toMatchObject({ problems: [], unread: [{ text: 'Zeal: 14' }] });
  expect(importText(text, 'Test', { choices: { 'column:Zeal': 'other' } }).problems).toEqual([]);
});

test('a fault of most monsters is listed once, and each still has it', () => {
  const { accounts, problems } = importText(sheet('AC', '5'), 'Test');
  expect(problems.map(({ message }) => message)).toEqual(['Eft 0, and each of 11 more: It has no attack.']);
  expect(accounts.every((account) => account.problems.length === 1)).toBe(true);
});

test("a reader's own problem with a row belongs to that row's monster", () => {
  const { accounts } = importText('Name,HD,Damage\nEft,2,1d6\nNewt,1,1d4,spare', 'Test');
  expect(accounts.map(({ problems }) => problems.length)).toEqual([0, 1]);
});
