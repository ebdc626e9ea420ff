import { describe, expect, test } from 'vitest';
import { readArmorClass } from '@shared/import/monsters/fields/armor-class';
import { readExperience } from '@shared/import/monsters/fields/experience';
import { readHitDice, splitSizes } from '@shared/import/monsters/fields/hit-dice';
import { readMorale } from '@shared/import/monsters/fields/morale';
import { readSave } from '@shared/import/monsters/fields/save';
import { readThac0 } from '@shared/import/monsters/fields/to-hit';
import { tidyValue } from '@shared/import/monsters/tidy';
import { guessKind } from '@shared/packs/guess/name';

describe('hit dice', () => {
  test.each([
    ['½', 0.5, 0],
    ['1/2 (1d4 hit points) *', 0.5, 0],
    ['0,5', 0.5, 0],
    ['1½', 1.5, 0],
    ['1–1', 1, -1],
    ['6 + 2', 6, 2],
    ['3+1**', 3, 1],
    ['6d8+1', 6, 1],
    ['1d4 hp', 0.5, 0],
    ['1-7 hit points', 1, -1],
    ['4, see below', 4, 0],
    ['1-Jan', 1, -1],
    ['01/01/2024', 1, -1],
    ['2-Jan', 0.5, 0],
  ])('%s is %d dice with a bonus of %d', (text, count, bonus) => {
    expect(splitSizes(tidyValue(text))).toHaveLength(1);
    expect(readHitDice(tidyValue(text))?.hitDice).toMatchObject({ count, bonus });
  });

  test('a signed number in brackets is the attack bonus, not more hit points', () => {
    expect(readHitDice('12* (+10)')).toMatchObject({ hitDice: { count: 12, bonus: 0, stars: 1 }, attackBonus: 10 });
  });

  test('printed hit points are kept unless they are just the average', () => {
    expect(readHitDice('2+2 (11hp)')?.hitPoints).toBeUndefined();
    expect(readHitDice('2+2 (17hp)')?.hitPoints).toBe('17');
  });

  test('dice other than d8, and a rolled bonus, go into the hit points', () => {
    expect(readHitDice('3d6')).toMatchObject({ hitDice: { count: 3 }, hitPoints: '3d6' });
    expect(readHitDice('8 + 1-4')).toMatchObject({ hitDice: { count: 8 }, hitPoints: '8d8+1d4' });
  });

  test.each(['', 'varies', '0', '4 2 1', '5000'])('"%s" is not guessed at', (text) => {
    expect(readHitDice(text)).toBeNull();
  });

  test.each([
    ['1, 2, or 3', ['1', '2', '3']],
    ['1+2 or 3+6', ['1+2', '3+6']],
    ['7 to 9** (31/36/40hp)', ['7**', '8**', '9**']],
    ['3-5', ['3', '4', '5']],
    ['3/4/5', ['3', '4', '5']],
    ['1 to 90', ['1', '90']],
  ])('%s lists sizes', (text, sizes) => {
    expect(splitSizes(text)).toEqual(sizes);
  });
});

test.each([
  ['−2', { lone: -2 }],
  ['6 [13]', { descending: 6, ascending: 13, base: 19 }],
  ['9 [10]', { descending: 9, ascending: 10, base: 19 }],
  ['15 [5]', { descending: 5, ascending: 15, base: 20 }],
  ['14 (11)', { lone: 14, note: '14 (11)' }],
  ['3/7', { lone: 3, note: '3/7', guess: 'has several numbers, and is read as 3' }],
  ['4 (chain mail)', { lone: 4, note: 'chain mail' }],
  ['five-ish', null],
])('armour class %s', (text, reading) => {
  expect(readArmorClass(tidyValue(text))).toEqual(reading);
});

test.each([
  ['8 (10 in a pack)', 8, undefined],
  ['Steady (11-12)', 11, '2d10'],
  ['15', 15, '2d10'],
  ['55%', 55, 'percent'],
])('morale %s is its first number, on the scale that it shows', (text, score, scale) => {
  expect([readMorale(text)?.score, readMorale(text)?.scale]).toEqual([score, scale]);
});

test.each([
  ['1,875', 1875],
  ['2.300', 2300],
  ['1 400', 1400],
  ['360*', 360],
  ['None', 0],
  ['V/250 + 3/hp', 250],
  ['varies', undefined],
])('experience %s is %s', (text, xp) => {
  expect(readExperience(text)?.xp).toBe(xp);
});

test('THAC0 may carry its attack bonus', () => {
  expect(readThac0('17 [+2]')).toMatchObject({ thac0: 17, attackBonus: 2 });
});

test('a save is one number, or else a class and level', () => {
  expect(readSave('14').save).toBe(14);
  expect(readSave('Fighter: 4')).toEqual({ saveAs: 'Fighter 4' });
});

test("only a name's main noun gives its kind", () => {
  expect(['Bog Wight', 'Wight, Bog', 'Ghost Crab'].map(guessKind)).toEqual(['undead', 'undead', undefined]);
});
