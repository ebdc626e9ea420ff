import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import type { Monster } from '@shared/model/content/monster';

const monstersIn = (text: string): Monster[] => importText(text, 'Test').pack.monsters;
const BITE = 'Damage: 1d4';
const block = (name: string, armorClass: number, more = ''): string =>
  `${name}\nArmor Class: ${armorClass}\nHit Dice: 2\n${more}\n`;

describe('a book of many styles', () => {
  const { pack, problems } = importText(readFileSync('tests/fixtures/import/many-books.txt', 'utf8'), 'Fens');
  const named = (name: string): Monster | undefined => pack.monsters.find((monster) => monster.name === name);

  test('gives every monster its numbers, and takes no glossary for one', () => {
    const numbers = pack.monsters.map(({ name, armorClass, hitDice, routines, xp }) => [
      name,
      armorClass?.descending,
      hitDice.count,
      hitDice.bonus,
      routines[0].map(({ damage }) => damage).join('/'),
      xp,
    ]);
    expect(numbers).toEqual([
      ['Reed Hag', 6, 3, 1, '1d4/1d4/1d6', 125],
      ['Eel Hound', 5, 2, 2, '1d3/1d3/1d8', 47],
      ['Sluice Troll', 4, 6, 3, '1d4/1d4/1d8', 800],
      ['PEAT CRAWLER', -1, 5, 2, '1d4/1d4/2d6', 300],
      ['Ditch Imp', 7, 1, -1, '1d6', undefined],
      ['Heron, Grey', 8, 0.5, 0, '1d2', 5],
      ['Heron, Giant', 6, 4, 0, '2d4', 125],
      ['Lamp Wisp (1 HD)', 2, 1, 0, '1d4', 35],
      ['Lamp Wisp (2 HD)', 2, 2, 0, '1d4', 650],
      ['Lamp Wisp (3 HD)', 2, 3, 0, '1d4', 1200],
    ]);
  });

  test('names what it could not use, and its line', () => {
    expect(problems).toEqual([
      { where: 'line 6', message: expect.stringContaining('not applied: Sleep') },
      { where: 'line 12', message: expect.stringContaining('Reed Hag: No damage is given for "curse"') },
      {
        where: 'line 16',
        message: expect.stringContaining('Reed Hag: Morale "8 (10 at home)" is read without "10 at home"'),
      },
      { where: 'line 86', message: 'Mire Hag has no hit dice' },
    ]);
  });

  test('keeps in the notes the description, and the words that no number holds', () => {
    expect(named('Reed Hag')?.notes).toMatch(/Morale: 8 \(10 at home\)[^]*trade in secrets[^]*Sleep: Save/);
    expect(named('PEAT CRAWLER')?.notes).toContain('FREQUENCY: Rare');
  });

  test('joins a wrapped value', () => {
    expect(named('PEAT CRAWLER')?.specialAttacks).toBe('Stifling breath');
  });

  test("keeps each block's own text", () => {
    expect(named('Sluice Troll')?.sourceText).toMatch(/^Sluice Troll\nHit Dice[^]*8\/800$/);
  });
});

test.each([
  ['colons', 'Bog Imp\nArmor Class: 6\nHit Dice: 3+1*\nDamage: 1d4\nMorale: 8'],
  ['tabs and capitals', 'Bog Imp\n\nARMOUR CLASS\t6\nHIT DICE\t3+1*\nDAMAGE/ATTACK\t1-4\nMORALE\t8'],
  ['lower case and spaces', 'Bog Imp\nmorale 8\nhit dice 3+1*\narmor class 6\ndamage 1d4'],
  ['abbreviations', 'Bog Imp:\nA.C. = 6\nH.D. = 3+1*\nDmg. = 1d4\nML = 8'],
  ['Markdown', '### Bog Imp\n*Small fiend*\n- **AC:** 6\n- **HD**: 3+1\\*\n* __Damage__ 1d4\n• Morale: 8'],
  ['several labels on a line', 'Bog Imp\nAC: 6 HD: 3+1*\nDamage: 1d4; Morale: 8'],
  ['blank lines', 'Bog Imp\n\nAC: 6\n\n\nHD: 3+1*\n\nDamage: 1d4\n\nMorale: 8'],
  ['values below labels', 'Bog Imp\nArmor Class\n6\nHit Dice\n3+1*\nDamage\n1d4\nMorale\n8'],
  ['a name label', 'Name: Bog Imp\nAC: 6\nHD: 3+1*\nDamage: 1d4\nMorale: 8'],
  ['a page number', 'Bog Imp\nAC: 6\nHD: 3+1*\n47\nDamage: 1d4\nMorale: 8'],
  ['dot leaders', 'Bog Imp\nAC ..... 6\nHD ..... 3+1*\nDamage ..... 1d4\nMorale ..... 8'],
  ['odd spaces and dashes', '\ufeffBog\u00a0Imp\r\nArmor\u00a0Class: 6\r\nHD: 3 + 1*\r\nDamage: 1–4\r\nMorale: 8'],
  ['a table', '# Bog Imp\n| Stat | Value |\n|---|---|\n| AC | 6 |\n| HD | 3+1* |\n| Damage | 1d4 |\n| Morale | 8 |'],
])('a block reads the same with %s', (_, text) => {
  expect(monstersIn(`${text}\n\n${text.replace('Bog', 'Fen')}`)).toMatchObject(
    ['Bog Imp', 'Fen Imp'].map((name) => ({
      name,
      armorClass: { descending: 6 },
      hitDice: { count: 3, bonus: 1, stars: 1 },
      routines: [[{ damage: '1d4' }]],
      morale: { score: 8, scale: '2d6' },
    })),
  );
});

test('a name that opens like a label is still a name', () => {
  const names = ['Treasure Golem', 'Attack Dog', 'Speed Demon'];
  expect(monstersIn(names.map((name) => block(name, 5)).join('')).map(({ name }) => name)).toEqual(names);
});

test('the notes end where the book turns to something else', () => {
  const [newt] = monstersIn(block('Newt', 5, 'It sulks.\nCombat\nIt bites.\nBoats and Barges\nA punt is cheap.'));
  expect(newt.notes).toBe('It sulks.\nCombat\nIt bites.');
});

test('a table of ages in the description is no second monster', () => {
  const ages = '\nNewt Age Table\nAge 1 2 3\nHit Dice 1 2 3\nAttack Bonus +1 +2 +3\nBite 1d4 1d6 1d8';
  expect(monstersIn(block('Newt', 5, ages))).toHaveLength(1);
});

describe('monsters side by side', () => {
  test('take their headings even from one cell too far left, and nothing from a row cut short', () => {
    const rows = '| Queen | Drone | |\n|---|---|---|\n| AC | 3 | 4 |\n| HD | 6 | 2 |\n| Move | 9 |';
    expect(monstersIn(`Midge, Giant Queen and Drone\n${rows}`).map(({ name, movement }) => [name, movement])).toEqual([
      ['Midge, Giant Queen', '9'],
      ['Midge, Giant Drone', undefined],
    ]);
  });

  test('are divided at single spaces where that is safe, and reported where it is not', () => {
    const text = 'Pike\nYoung Old\nAC: 7 5\nHD: 2 9* (+8)\nAttacks: 1 bite 1 bite\nDamage: 1d4 2d6 + hold\nXP: 20 900';
    const { pack, problems } = importText(text, 'Test');
    expect(pack.monsters).toMatchObject([
      { name: 'Pike, Young', xp: 20, routines: [[{ name: 'bite', damage: '1d4' }]] },
      { name: 'Pike, Old', attackBonus: 8, routines: [[{ name: 'bite', damage: '2d6', effect: 'hold' }]] },
    ]);
    expect(problems).toEqual([]);
    expect(importText(`${text}\nMove: 30 or swim 60`, 'Test').problems[0].message).toMatch(/divide into 2 columns/);
  });
});

describe('a range of sizes', () => {
  test('comes smallest first, each size with its own numbers', () => {
    expect(monstersIn('Eel\nAC: 5\nHD: 4 or 2\nTHAC0: 17 or 19')).toMatchObject([
      { name: 'Eel (2 HD)', thac0: 19 },
      { name: 'Eel (4 HD)', thac0: 17 },
    ]);
  });

  test('invents no experience for the sizes between two stated ends', () => {
    expect(monstersIn('Eel\nAC: 5\nHD: 3 to 5\nXP: 50 - 300').map(({ xp }) => xp)).toEqual([50, undefined, 300]);
  });

  test('may list experience by hit dice', () => {
    const text = 'Eel\nAC: 5\nHD: 3-4\nXP VALUE: 3 HD: 120\n4 HD: 1,175';
    expect(monstersIn(text).map(({ xp }) => xp)).toEqual([120, 1175]);
  });
});

describe('armour class', () => {
  const text = block('Newt', 14, BITE) + block('Eft', 10, BITE) + block('Olm', 12, BITE);

  test('runs the way that most of the file does, and the guess is shown', () => {
    const { pack, guesses } = importText(text, 'Test');
    expect(pack.monsters[1].armorClass).toEqual({ ascending: 10 });
    expect(guesses).toEqual([expect.stringContaining('ascending')]);
  });

  test('runs the way that the referee says', () => {
    const { pack, guesses } = importText(text, 'Test', { armorClass: 'descending' });
    expect(pack.monsters[0].armorClass).toEqual({ descending: 14 });
    expect(guesses).toEqual([]);
  });

  test('that plainly runs the other way is read so, and reported', () => {
    const { pack, problems } = importText(text + block('Toad', 3, BITE), 'Test');
    expect(pack.monsters[3].armorClass).toEqual({ descending: 3 });
    expect(problems[0].message).toContain('Toad');
  });
});

test('a low morale is on 2d10 in a file whose others are', () => {
  const [newt] = monstersIn(block('Newt', 5, 'Morale: 8') + block('Eft', 5, 'Morale: Elite (13-14)'));
  expect(newt.morale).toEqual({ score: 8, scale: '2d10' });
});

describe('nothing is lost in silence', () => {
  test('an unreadable field is a problem, and its words stay', () => {
    const { pack, problems } = importText(block('Newt', 5, `XP: plenty\n${BITE}`), 'Test');
    expect(problems).toEqual([{ where: 'line 4', message: expect.stringMatching(/Newt: Experience "plenty"/) }]);
    expect(pack.monsters[0].notes).toBe('Experience: plenty');
  });

  test('hit dice worked out from hit points are marked as filled in', () => {
    expect(monstersIn('Gnat\nAC: 9\nHP: 1')[0]).toMatchObject({ hitPoints: '1', filledIn: ['hitDice'] });
  });

  test.each([
    ['AC: 5\nHD: 2', /line 1: A stat block has no name/],
    ['Newt\nAC: 5\nHD: lots', /line 3: Newt has no usable hit dice/],
    ['apples\n3 candles', /^No monsters were found/],
  ])('%j is refused with its cause', (text, message) => {
    expect(() => importText(text, 'Test')).toThrow(message);
  });
});

test('over 50,000 monsters are refused', () => {
  const eels = Array.from({ length: 2501 }, (_, i) => `Eel ${i}\nAC: 5\nHD: 1 to 20\n`);
  expect(() => importText(eels.join(''), 'Test')).toThrow(/over 50,000/);
});
