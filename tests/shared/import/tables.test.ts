import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { summaries } from './summary';

const BOTH = ['Newt|7|1-1|1d4|6', 'Eft, Giant|5|3+1|1d6/1d6|9'];
const html = (rows: string[][]): string =>
  `<table>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('\n')}</table>`;
const ROWS = [
  ['Monster', 'AC', 'HD', 'Damage', 'Morale'],
  ['Newt', '7', '1-1', '1d4', '6'],
  ['Eft, Giant', '5', '3+1', '1d6/1d6', '9'],
];
const TURNED = ROWS[0].map((_, i) => ROWS.map((cells, row) => (i + row === 0 ? '' : cells[i])));
const divided = (rows: string[][], by: string): string => rows.map((cells) => cells.join(by)).join('\n');
const markdown = ([head, ...body]: string[][]): string =>
  [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

test.each([
  ['commas', 'Name,AC,HD,Damage,Morale\nNewt,7,1-1,1d4,6\n"Eft, Giant",5,3+1,1d6/1d6,9'],
  ['semicolons, a title and empty rows', `Our fen;;;;\r\n;;;;\r\n${divided(ROWS, ';')}\r\n;;;;`],
  ['decimal points', divided(ROWS, ';').replace(/;(\d)(?=;|$)/gm, ';$1.0')],
  ['tabs', divided(ROWS, '\t')],
  ['bars', divided(ROWS, '|')],
  ['spaces', divided(ROWS, '    ')],
  ['labels down the side', divided(TURNED, ';')],
  ['dates', 'Name;AC;HD;Dmg;ML\nNewt;7;01-Jan;4-Jan;6\nEft, Giant;5;3+1;1d6/1d6;9'],
  ['guarded cells', 'Name;AC;HD;Dmg;ML\nNewt;7;\'1-1;1d4;6\nEft, Giant;5;="3+1";1d6/1d6;9'],
  ['German names', divided([['Wesen', 'RK', 'TW', 'Schaden', 'Moral'], ...ROWS.slice(1)], ';')],
  [
    'loose names',
    'Critter;Base AC;Hit Dice (d8);Dmg 1;Dmg 2;Morale (2d6)\nNewt;7;1-1;1d4;;6\nEft, Giant;5;3+1;1d6;1d6;9',
  ],
  ['Markdown rows', `# Fen\n\nSome words.\n\n${markdown(ROWS)}\n\nMore words.`],
  ['Markdown columns', markdown(TURNED)],
  ['HTML rows', `<html><head><title>Fen</title></head><body><h1>Fen</h1>${html(ROWS)}</body></html>`],
  ['HTML columns', `Two of them live here.\n\nBoth sulk.\n\n${html(TURNED)}`],
  [
    'a table each',
    [1, 2].map((i) => `## ${ROWS[i][0]}\n\n${markdown([ROWS[0].slice(1), ROWS[i].slice(1)])}`).join('\n\n'),
  ],
  [
    'an HTML table each',
    [1, 2].map((i) => `<h2>${ROWS[i][0]}</h2>${html(TURNED.slice(1).map((row) => [row[0], row[i]]))}`).join(''),
  ],
])('a table reads the same with %s', (_, text) => {
  expect(summaries(text)).toEqual(BOTH);
});

test('columns without headings are guessed from their values, and shown as guesses', () => {
  const { pack, choices } = importText(divided(ROWS.slice(1), ';'), 'Test');
  expect(pack.monsters[1]).toMatchObject({ name: 'Eft, Giant', hitDice: { count: 3, bonus: 1 } });
  expect(choices).toContainEqual(expect.objectContaining({ id: 'column:Column 3', value: 'hitDice', isGuess: true }));
});

test('the referee can change what a column means, and which dice morale is on', () => {
  const choices = { 'column:Pluck': 'morale', morale: '2d10' };
  const text = 'Name,HD,Pluck\nNewt,2,9';
  expect(importText(text, 'Test').pack.monsters[0].notes).toBe('Pluck: 9');
  expect(importText(text, 'Test', { choices }).pack.monsters[0].morale).toEqual({ score: 9, scale: '2d10' });
});

test('bad rows are named by line, and the good ones come in', () => {
  const text = 'Name,Dmg,HD,Notes\nNewt,1,2,"two\nlines"\nHag,1,,\nEft,1,1,a,b\nOlm,1,3,"open\nToad,1,4,';
  const { pack, problems } = importText(text, 'Test');
  expect(pack.monsters.map(({ name }) => name)).toEqual(['Newt', 'Eft', 'Olm', 'Toad']);
  expect(problems.map(({ where }) => where)).toEqual(['line 4', 'line 5', 'line 6']);
});

test('a problem in HTML is placed by the line of the source', () => {
  const { problems } = importText(`<p>\n\n\nFen</p>\n${html([...ROWS, ['Hag', '5', '', '', '']])}`, 'Test');
  expect(problems).toEqual([{ where: 'line 8', message: 'Hag has no hit dice' }]);
});

test('a list with only hit dice takes its attacks from the words', () => {
  const rows = [
    ['Creature', 'HD', 'Actions and Specials'],
    ['Newt', '2', '2 claws (1d3) + 1 bite (1d4), sulks'],
  ];
  expect(summaries(markdown(rows))).toEqual(['Newt||2|1d3/1d3/1d4|']);
});

test("a class's table of levels holds no monsters", () => {
  const rows = [
    ['Level', 'Title', 'XP', 'HD', 'THAC0'],
    ['1', 'Veteran', '0', '1d8', '19'],
  ];
  expect(() => summaries(markdown(rows))).toThrow(/No monsters were found/);
});

test('too many rows, or HTML nested too deep, are refused', () => {
  expect(() => summaries(`Name,HD\n${'Newt,1\n'.repeat(50_001)}`)).toThrow(/over 50,000/);
  expect(() => summaries(`${'<div>'.repeat(100_000)}</div>`)).toThrow(/over 64 levels/);
});

test('a page of several forms keeps its order, and no heading reaches past another monster', () => {
  const names = summaries(readFileSync('tests/fixtures/import/fen.md', 'utf8')).map((line) => line.split('|')[0]);
  expect(names).toEqual(['Newt', 'Reed Hag', 'Mire Toad', 'Fen Eel', 'Fen Pike']);
});

test("HTML in a cell is read as its words, and a spreadsheet's negative numbers as such", () => {
  const text = 'Name,AC,HD,Damage\n<b>Newt</b>&nbsp;,(2),1,1d4\nEft,1-,2,1d6';
  expect(summaries(text)).toEqual(['Newt|-2|1|1d4|', 'Eft|-1|2|1d6|']);
  expect(importText(text, 'Test').problems).toHaveLength(2);
});

test('columns without headings may hold attacks with their dice, and a later column of dice is then no damage', () => {
  const text = 'Newt | 1-1 | 7 [12] | 1 bite (1d4) | 2d6\nEft | 3+1 | 5 [14] | 2 claws (1d6) | 1d8';
  expect(summaries(text)).toEqual(['Newt|7[12]|1-1|1d4|', 'Eft|5[14]|3+1|1d6/1d6|']);
});
