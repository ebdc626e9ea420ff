import { describe, expect, it } from 'vitest';
import { careersOf } from '@shared/engine/party/careers';
import { sheetFeatures } from '@shared/engine/party/class-abilities';
import { careersDue, objectionsTo, thresholdOf, titleOf } from '@shared/engine/party/classes';
import { castingsOf } from '@shared/engine/party/spellbook';
import { rulesetOf } from '@shared/rules/registry';
import { Table } from '../../support/table';

/**
 * Each class as the rule texts print it. `xp` is in thousands from level 2, and `step` goes on from its end. `bands`
 * give THAC0 and the five saves from a level on. `dice` is the hit die, how many there are at the last, and the points
 * of a later level. `slots` has a word for each level.
 */
const BASIC = {
  cleric: {
    xp: '1.5 3 6 12 25 50 100 200 300 400 500 600 700',
    bands: { 1: '19 11 12 14 16 15', 5: '17 9 10 12 14 12', 9: '14 6 7 9 11 9', 13: '12 3 5 7 8 7' },
    dice: [6, 9, 1],
    slots: ['- 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554'],
    title: 'Patriarch',
  },
  dwarf: {
    xp: '2.2 4.4 8.8 17 35 70 140 270 400 530 660',
    bands: { 1: '19 8 9 10 13 12', 4: '17 6 7 8 10 10', 7: '14 4 5 6 7 8', 10: '12 2 3 4 4 6' },
    dice: [8, 9, 3],
    title: 'Dwarven Lord',
  },
  elf: {
    xp: '4 8 16 32 64 120 250 400 600',
    bands: { 1: '19 12 13 13 15 15', 4: '17 10 11 11 13 12', 7: '14 8 9 9 10 10', 10: '12 6 7 8 8 8' },
    dice: [6, 9, 2],
    slots: ['1 2 21 22 221 222 3221 3322 33321 33332'],
    title: 'Wizard/Lord',
  },
  fighter: {
    xp: '2 4 8 16 32 64 120 240 360 480 600 720 840',
    bands: {
      1: '19 12 13 14 15 16',
      4: '17 10 11 12 13 14',
      7: '14 8 9 10 10 12',
      10: '12 6 7 8 8 10',
      13: '10 4 5 6 5 8',
    },
    dice: [8, 9, 2],
    title: 'Lord',
  },
  halfling: {
    xp: '2 4 8 16 32 64 120',
    bands: { 1: '19 8 9 10 13 12', 4: '17 6 7 8 10 10', 7: '14 4 5 6 7 8' },
    dice: [6, 8, 0],
    title: 'Sheriff',
  },
  'magic-user': {
    xp: '2.5 5 10 20 40 80 150 300 450 600 750 900 1050',
    bands: { 1: '19 13 14 13 16 15', 6: '17 11 12 11 14 12', 11: '14 8 9 8 11 8' },
    dice: [4, 9, 1],
    slots: ['1 2 21 22 221 222 3221 3322 33321 33332 433321 443332 444333 444433'],
    title: 'Wizard',
  },
  thief: {
    xp: '1.2 2.4 4.8 9.6 20 40 80 160 280 400 520 640 760',
    bands: { 1: '19 13 14 13 16 15', 5: '17 12 13 11 14 13', 9: '14 10 11 9 12 10', 13: '12 8 9 7 10 8' },
    dice: [4, 9, 2],
    title: 'Master Thief',
  },
};

const PRIESTS = {
  ...{ 1: '20 10 13 14 16 15', 4: '18 9 12 13 15 14', 7: '16 7 10 11 13 12', 10: '14 6 9 10 12 11' },
  ...{ 13: '12 5 8 9 11 10', 16: '10 4 7 8 10 9', 19: '9 2 5 6 8 7' },
};
const WARRIORS = {
  ...{ 1: '20 14 15 16 17 17', 3: '18 13 14 15 16 16', 5: '16 11 12 13 13 14', 7: '14 10 11 12 12 13' },
  ...{ 9: '12 8 9 10 9 11', 11: '10 7 8 9 8 10', 13: '8 5 6 7 5 8', 15: '6 4 5 6 4 7', 17: '4 3 4 5 4 6' },
};
const SCHOLARS = {
  ...{ 1: '21 14 13 11 15 12', 6: '19 13 11 9 13 10', 11: '16 11 9 7 11 8' },
  ...{ 16: '13 10 7 5 9 6', 21: '11 8 5 3 7 4' },
};
const ROGUES = {
  ...{ 1: '21 13 12 14 16 15', 5: '19 12 11 12 15 13', 9: '16 11 10 10 14 11' },
  ...{ 13: '14 10 9 8 13 9', 17: '12 9 8 6 12 7', 21: '10 8 7 4 11 5' },
};

/** Every level takes one point more than `xp` says. */
const FIRST_EDITION = {
  cleric: {
    ...{ xp: '1.5 3 6 13 27.5 55 110 225 450 675 900', step: 225, bands: PRIESTS, dice: [8, 9, 2] },
    slots: [
      '1 2 21 32 331 332 3321 3332 44321 44332 544321 655322 666422 666532 777542 7776531 8886531 8887641 9997642 9998752 9999862 9999963 9999973 9999983',
    ],
    title: 'High Priest',
  },
  druid: {
    ...{ xp: '2 4 7.5 12.5 20 35 60 90 125 200 300 750 1500', bands: PRIESTS, dice: [8, 14, 0] },
    slots: ['2 21 321 422 432 4321 4431 4432 54321 54332 553321 5544321 6555432 6666543'],
    title: 'Supreme Druid',
  },
  fighter: { xp: '2 4 8 18 35 70 125 250 500 750 1000', step: 250, bands: WARRIORS, dice: [10, 9, 3], title: 'Lord' },
  paladin: {
    ...{ xp: '2.75 5.5 12 24 45 95 175 350 700 1050 1400', step: 350, bands: WARRIORS, dice: [10, 9, 3] },
    slots: ['- - - - - - - - 1 2 21 22 221 321 3211 3311 3321 3331 3332 3333 4333 4433 4443 4444'],
    title: 'Knight',
  },
  ranger: {
    ...{ xp: '2.25 4.5 10 20 40 90 150 225 325 650 975', step: 325, bands: WARRIORS, dice: [8, 10, 2, 1] },
    slots: [
      '- - - - - - - 1 1 2 2 21 21 22 22 221 222 322 322 332 332 333 433 433',
      '- - - - - - - - 1 1 2 2 21 21 22 22 22 22 32 32 33 33 33 43',
    ],
    title: 'Ranger Lord',
  },
  'magic-user': {
    ...{ xp: '2.5 5 10 22.5 40 60 90 135 250 375 750', step: 375, bands: SCHOLARS, dice: [4, 11, 1] },
    slots: [
      '1 2 21 32 421 422 4321 4332 43321 44322 44433 444441 555442 5554421 5555521 55555321 55555332 555553321 555555431 555555432 665555442 666655542 666666543 666666653',
    ],
    title: 'Archmage',
  },
  illusionist: {
    ...{ xp: '2.25 4.5 9 18 35 60 95 145 220 440 660', step: 220, bands: SCHOLARS, dice: [4, 10, 1] },
    slots: [
      '1 2 21 32 421 431 432 4321 5332 54321 54332 554321 554322 5543221 5544222 5554322 5555322 5555332 6655532 6665542 6666543 6666553 6666654 6666665',
    ],
    title: 'Master of Phantasms',
  },
  thief: {
    xp: '1.25 2.5 5 10 20 42.5 70 110 160 220 440',
    step: 220,
    bands: ROGUES,
    dice: [6, 10, 2],
    title: 'Master Thief',
  },
  assassin: {
    ...{ xp: '1.5 3 6 12 25 50 100 200 300 425 575 750 1000 1500', bands: ROGUES, dice: [6, 15, 0] },
    title: 'Grandmaster Assassin',
  },
  monk: {
    xp: '2.25 4.75 10 22.5 47.5 98 200 350 500 700 950 1250 1750 2250 2750 3250',
    ...{ bands: ROGUES, attacks: PRIESTS, dice: [4, 17, 0, 1], title: 'Grand Master of Flowers' },
  },
};

const TOP = 24;
const RACE_LIMITS = {
  dwarf: { cleric: 8, fighter: 9, thief: TOP, assassin: 9 },
  elf: { cleric: 7, fighter: 7, 'magic-user': 11, thief: TOP, assassin: 10 },
  gnome: { cleric: 7, fighter: 6, illusionist: 7, thief: TOP, assassin: 8 },
  'half-elf': { cleric: 5, druid: 14, fighter: 8, ranger: 8, 'magic-user': 8, thief: TOP, assassin: 11 },
  halfling: { druid: 6, fighter: 4, thief: TOP },
  'half-orc': { cleric: 4, fighter: 10, thief: 7, assassin: 15 },
};

function thresholds({ xp, step }, extra: number): number[] {
  const levels = xp.split(' ').map((thousands) => Math.round(thousands * 1000) + extra);
  while (step && levels.length < TOP - 1) levels.push(levels.at(-1) + step * 1000);
  return levels;
}

function bandAt(bands, level: number): number[] {
  const from = Object.keys(bands).findLast((first) => Number(first) <= level);
  return bands[from].split(' ').map(Number);
}

/** The best of each figure among the classes. */
function figuresAt(book, careers): number[] {
  const lines = careers.map(({ classId, level }) => {
    const { bands, attacks = bands } = book[classId];
    return bandAt(bands, level).with(0, bandAt(attacks, level)[0]);
  });
  return lines[0].map((_, column) => Math.min(...lines.map((line) => line[column])));
}

function shownFigures({ sheet }, character): number[] {
  const figures = sheet.figures(character).filter(({ stat, check }) => stat === 'thac0' || check);
  return figures.map(({ value }) => Number(value));
}

/** Levels one character in every class until none can rise, checking each level. Every hit die shows its best face. */
function levelToTheTop(game, race: string, classId: string, abilities: object) {
  const [book, extra] = game === 'basic' ? [BASIC, 0] : [FIRST_EDITION, 1];
  const table = new Table(game);
  const { party } = table.rules;
  const best = (id: string) => Array(2).fill(book[id].dice[0]);
  const faces = classId.includes('/') ? [] : best(classId).slice(0, 1 + (book[classId].dice[3] ?? 0));
  table.run({ type: 'party/create', name: 'Wren', race, classId, abilities, shops: false }, [], faces);
  for (;;) {
    const wren = table.who('Wren');
    const careers = careersOf(party.classes, wren);
    expect(shownFigures(table.rules, wren)).toEqual(figuresAt(book, careers));
    const slots = castingsOf(party.classes, wren).map((each) => each.slots.join(''));
    const printed = careers.flatMap((each) =>
      (book[each.classId].slots ?? []).map((row) => row.split(' ')[each.level - 1]),
    );
    expect(slots.map((row) => row || '-').sort()).toEqual(printed.sort());
    expect(sheetFeatures(table.rules, wren).join(' ')).not.toMatch(/undefined|NaN/);
    const next = careers.find((each) => each.level < TOP && thresholdOf(party, wren, each) !== null);
    if (!next) return { wren, careers, party };
    const xp = thresholds(book[next.classId], extra)[next.level - 1];
    const due = (experience: number) => {
      table.run({ type: 'party/edit-career', id: wren.id, classId: next.classId, xp: experience });
      return careersDue(party, table.who('Wren')).map((each) => each.classId);
    };
    expect([due(xp - 1), due(xp)]).toEqual([[], [next.classId]]);
    const rolls = next.level < book[next.classId].dice[1] ? best(next.classId).slice(1) : [];
    table.run({ type: 'party/level-up', id: wren.id, gains: { classId: next.classId } }, [], rolls);
  }
}

const PLAIN = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 };

describe.each([
  ['basic', BASIC],
  ['first-edition', FIRST_EDITION],
] as const)('under %s', (game, book) => {
  it('every class is checked', () =>
    expect(
      rulesetOf(game)
        .party.classes.map(({ id }) => id)
        .sort(),
    ).toEqual(Object.keys(book).sort()));

  it.each(Object.keys(book))('the %s rises to the top as printed', (classId) => {
    const race = ['dwarf', 'elf', 'halfling'].includes(classId) ? classId : 'human';
    const { wren, party } = levelToTheTop(game, race, classId, PLAIN);
    const [sides, last, later, more = 0] = book[classId].dice;
    const top = thresholds(book[classId], 0).length + 1;
    expect([wren.level, wren.maxHp]).toEqual([top, sides * (last + more) + later * (top - last)]);
    expect(titleOf(party, wren)).toBe(book[classId].title);
  });
});

describe.each(Object.keys(RACE_LIMITS))('a first-edition %s', (race) => {
  const { party } = rulesetOf('first-edition');
  const { combinations, limits } = party.index.findRace(race);

  it('has these classes and no others', () =>
    expect(Object.keys(limits).sort()).toEqual(Object.keys(RACE_LIMITS[race]).sort()));

  it.each([...Object.keys(limits), ...combinations])('stops at the limits of %s', (classId) => {
    const { wren, careers } = levelToTheTop('first-edition', race, classId, { ...PLAIN, str: 18, dex: 18, int: 18 });
    expect(careers.map(({ level }) => level)).toEqual(classId.split('/').map((id) => RACE_LIMITS[race][id]));
    expect(objectionsTo(party, wren).join(' ')).not.toMatch(/stop at|cannot be|combine/);
  });
});
