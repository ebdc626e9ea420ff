import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { bandsIn, namesOf } from '@shared/packs/bands';
import { readTable } from '@shared/engine/parsing/table-text';
import { homebrew, monster } from '../../support/table';

const read = (text: string) => {
  const { dice, rows, problems } = readTable(text);
  return [dice, ...rows.map(({ range, text }) => `${range.join('-')} ${text}`), ...problems].join(' / ');
};

test.each([
  ['Fog\nRain\nHail', 'd3 / 1-1 Fog / 2-2 Rain / 3-3 Hail'],
  ['- Fog\r\n\r\n- Rain', 'd2 / 1-1 Fog / 2-2 Rain'],
  ['1. Fog\n2) Rain\n3: Hail\n4 - Snow', 'd4 / 1-1 Fog / 2-2 Rain / 3-3 Hail / 4-4 Snow'],
  ['01–60\tFog\n61–00\tRain', 'd100 / 1-60 Fog / 61-100 Rain'],
  ['2-6 Fog\n7 to 12 Rain', '2d6 / 2-6 Fog / 7-12 Rain'],
  ['| d6 | Result |\n|---|---|\n| 1-5 | Fog |\n| 6 | 2d4 orcs |', 'd6 / 1-5 Fog / 6-6 2d4 orcs'],
  ['Weather (1d8)\n1-4 Fog that\nwill not lift\n5+ Rain', 'd8 / 1-4 Fog that will not lift / 5-8 Rain'],
  ['2d4 orcs\n1d6 wolves', 'd2 / 1-1 2d4 orcs / 2-2 1d6 wolves'],
  ['6 orcs\n2 wolves\n3 bats', 'd3 / 1-1 6 orcs / 2-2 2 wolves / 3-3 3 bats'],
  ['2 orcs\n3 wolves\n5 bats', 'd3 / 1-1 2 orcs / 2-2 3 wolves / 3-3 5 bats'],
  ['1-6 orcs\n2-8 wolves\n1-4 bats', 'd3 / 1-1 1-6 orcs / 2-2 2-8 wolves / 3-3 1-4 bats'],
  ['1 2-8 orcs\n2 3 wolves', 'd2 / 1-1 2-8 orcs / 2-2 3 wolves'],
  ['1 Fog\n2 Rain\n4 Hail', 'd4 / 1-1 Fog / 2-2 Rain / 4-4 Hail / No row has 3.'],
  ['d6\n1-3 Fog\n3-4 Rain', 'd6 / 1-3 Fog / 3-4 Rain / Two rows have 3; the first is used. / No row has 5 to 6.'],
  ['d4\n1-4 Fog\n5 Rain', 'd4 / 1-4 Fog / 5-5 Rain / d4 never gives 5.'],
  ['Only fog', 'd1 / 1-1 Only fog'],
])('%j is read as a referee means it', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test('a table past the limit is refused by name', () => {
  expect(readTable('Fog\n'.repeat(5000)).problems).toEqual(['A table has at most 1000 rows.']);
});

test('any cutting of a die into ranges reads back with no fault', () => {
  const dice = seededDice(5);
  for (let trial = 0; trial < 200; trial++) {
    const ranges: [number, number][] = [];
    for (let from = 1, rows = dice.roll(12) + 1; rows > 0; rows--) {
      const to = from + dice.roll(8) - 1;
      ranges.push([from, to]);
      from = to + 1;
    }
    const gap = [' ', '\t', '. ', ' | ', ': '][dice.roll(5) - 1];
    const table = readTable(
      ranges.map((range) => `${[...new Set(range)].join('-')}${gap}${dice.roll(9)} orcs`).join('\n'),
    );
    expect([table.rows.map(({ range }) => range), table.problems]).toEqual([ranges, []]);
  }
});

test.each([
  ['2d4 orcs', '2d4 Orc'],
  ['An ogre and three wolves', '1 Ogre, 3 Wolf'],
  ['Orcs (2-8), asleep', '2-8 Orc'],
  ['Ogre', '1 Ogre'],
  ['Monster: 4 x Orc and 1 × Ogre', '4 Orc, 1 Ogre'],
  ['1d6+1 fen leeches', '1d6+1 Leech, Fen'],
  ['Orc tracks, and 2d6 gold', ''],
  ['2 orc chiefs', '2 Orc chief'],
])('“%s” names its monsters', (text, expected) => {
  const names = namesOf([
    ...['orc', 'ogre', 'wolf'].map(monster),
    homebrew({ name: 'Leech, Fen' }),
    homebrew({ name: 'Orc chief' }),
  ]);
  expect(
    bandsIn(text, names)
      .map(({ count, monster }) => `${count} ${monster.name}`)
      .join(', '),
  ).toBe(expected);
});
