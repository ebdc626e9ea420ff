import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { assemble } from '@shared/import/monsters/assemble';
import { shownNumber } from '../../../main/library/reading/cell-formats';
import { findInWorkbook } from '../../../main/library/reading/workbook';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell is text, nothing, or its own XML in a list. Style 1 is a percentage. */
function read(rows: (string | string[] | null)[][], { merges = [], more = '' } = {}) {
  const cellOf = (cell, at: string) =>
    cell === null ? '' : `<c r="${at}" ${Array.isArray(cell) ? cell[0] : `t="inlineStr"><is><t>${cell}</t></is>`}</c>`;
  const data = rows.map(
    (row, y) => `<row>${row.map((cell, x) => cellOf(cell, `${'ABCDEF'[x]}${y + 1}`)).join('')}</row>`,
  );
  const files = {
    'xl/workbook.xml': `<x:workbook><x:sheets><x:sheet name="Fen" r:id="a"/></x:sheets></x:workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${RELATION}/worksheet" Target="/xl/one.xml"/></Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="9"/></cellXfs></styleSheet>',
    'xl/sharedStrings.xml':
      '<sst><si><r><t xml:space="preserve">Imp </t></r><r><t>&amp; Kin</t></r><rPh><t>no</t></rPh></si></sst>',
    'xl/one.xml': `<worksheet><sheetData>${data.join('')}${more}</sheetData><mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`,
  };
  const bytes = zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
  const { pack, problems } = assemble([{ file: 'fen', parsed: findInWorkbook(Buffer.from(bytes), {}) }], 'Fen', {});
  const monsters = pack.monsters.map(({ name, armorClass, hitDice, routines, morale }) =>
    [name, armorClass?.descending, hitDice.count, routines[0]?.map(({ damage }) => damage), morale?.score].join('|'),
  );
  return { monsters, problems: problems.map(({ where, message }) => `${where}: ${message}`) };
}

const HEADINGS = ['Name', 'AC', 'HD', 'Damage', 'Morale'];

test('a percentage reads as it is shown, and a cell merged downwards holds for each row', () => {
  const rows = [
    ['Our fen'],
    HEADINGS,
    [['t="s"><v>0</v>'], ['><v>6</v>'], '1', '1d4', ['s="1"><v>0.35</v>']],
    ['Hag', null, '5', '1d8', ['s="1"><v>0.9</v>']],
    ['Eel', '8', '2', '1d6', '50%'],
  ];
  expect(read(rows, { merges: ['A1:E1', 'B3:B4'] })).toEqual({
    monsters: ['Imp & Kin|6|1|1d4|35', 'Hag|6|5|1d8|90', 'Eel|8|2|1d6|50'],
    problems: [],
  });
});

test('a monster that is merged over a row for each attack is one monster', () => {
  const rows = [HEADINGS, ['Hag', '4', '5', '1d4', '9'], [null, null, null, '1d8']];
  expect(read(rows, { merges: ['A2:A3', 'B2:B3', 'C2:C3', 'E2:E3'] }).monsters).toEqual(['Hag|4|5|1d4,1d8|9']);
});

test('a stray cell in the far corner and a merge to the last row cost nothing', () => {
  const more = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  expect(read([HEADINGS, ['Eel', '8', '2', '1d6', '7']], { more, merges: ['G1:XFC1048576'] })).toEqual({
    monsters: ['Eel|8|2|1d6|7'],
    problems: [expect.stringMatching(/^row 1048576: .*far outside/)],
  });
});

test('a formula without its value is a problem', () => {
  const { problems } = read([HEADINGS, ['Eel', ['><f>4+4</f><v/>'], '2', '1d6', '7']]);
  expect(problems).toContainEqual(expect.stringMatching(/^B2: This formula/));
});

test.each([
  [0.555, '0.0%', '55.5%'],
  [55, '0"%"', '55%'],
  [120, '#,##0" ft"', '120 ft'],
  [12, 'General\\"', '12"'],
  [8, '"1d"0', '1d8'],
  [-2, '[Red]0_);\\(0\\)', '-2'],
  [45_330, '[$-409]d\\-mmm;@', '2024-02-08'],
  [0.5, 12, '0.5'],
  [66 / 1440, 20, '1:06'],
])('%d in the format %s is %s', (value, format, shown) => {
  expect(shownNumber(value, format, false)).toBe(shown);
});
