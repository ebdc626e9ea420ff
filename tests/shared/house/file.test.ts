import { describe, expect, it } from 'vitest';
import { InputError } from '@shared/base/errors';
import { readRules, writeRules } from '@shared/rules/house/file';
import { HouseTable, printedTable } from './playing';
import fc from 'fast-check';

const RULES = [
  { kind: 'modifier', name: 'Zeal', roll: 'attack', value: 1, when: ['undead'], text: 'Naïve <b>zeal</b>' },
  { kind: 'class', name: 'Witch', like: 'magic-user', hitDie: 4, experience: [0, 2000] },
  { kind: 'spell', name: 'Hex', list: 'witch', level: 1, on: false },
  { kind: 'table', name: 'Gloom', tableId: 'distractions', dice: 'd2', rows: [{ range: [1, 2], cells: ['Silence'] }] },
];

function written() {
  const table = new HouseTable('rat-hack', ...RULES);
  table.run({ type: 'party/set-option', optionId: 'armor-pool', on: true });
  return { campaign: table.campaign, text: writeRules('Fen', table.campaign) };
}

const fileOf = (...rules: string[]) =>
  `{ "format": "lanthorn-house-rules", "game": "rat-hack",\n"rules": [\n${rules.join(',\n')}\n] }`;

describe('a file of house rules', () => {
  it('reads back as it was written, with any line endings, comments and trailing commas', () => {
    const { campaign, text } = written();
    const set = { name: 'Fen', switches: ['armor-pool'], rules: campaign.ownRules.rules, leftOut: [], doubts: [] };
    expect(readRules(text, 'rat-hack')).toEqual(set);
    expect(readRules(`// Ours\r\n${text.replace(/\]\n\}/, '],\n}').replaceAll('\n', '\r\n')}`, 'rat-hack')).toEqual(
      set,
    );
  });

  it('brings into another game what that can use, and says why the rest is left out', () => {
    const { rules, switches, leftOut } = readRules(written().text, 'first-quest');
    expect([rules.map(({ name }) => name), switches]).toEqual([['Zeal'], []]);
    expect(leftOut.map((why) => why.split(':')[0])).toEqual(['Armour as a pool', 'Witch', 'Gloom', 'Hex']);
  });

  const note = '{ "kind": "note", "name": "A" }';
  it.each([
    ['', 'The file is empty.'],
    ['{ "monsters": [] }', 'Line 1, format: A file of house rules has "format"'],
    ['{ "format": "lanthorn-house-rules",\n"version": 3 }', 'Line 2, version: This Lanthorn reads up to version 2'],
    [fileOf(`${note} ${note}`), 'line 3, column 33: a comma is missing'],
    [fileOf(note, '{ "kind": "boon", "name": "B" }'), 'Line 4, rules[1].kind: A rule’s kind is one of modifier,'],
    [fileOf('{ "kind": "death", "name": "B" }'), 'Line 3, rules[0].at: This is missing.'],
    [fileOf('{ "kind": "death", "name": "B",\n"at": 4 }'), 'Line 4, rules[0].at: This must be at most 0.'],
    [fileOf('{ "kind": "critical", "name": "B", "extra": "lots" }'), 'Line 3, rules[0].extra: '],
    [
      fileOf('{ "kind": "fumble", "name": "B",\n"upto": 2 }'),
      'Line 4, rules[0].upto: This key is not known. Did you mean "upTo"?',
    ],
    [
      fileOf('{ "kind": "item", "name": "B", "item": { "bonos": 2 } }'),
      'Line 3, rules[0].item.bonos: This key is not known.',
    ],
    [fileOf(note, note), 'Line 4, rules[1].name: An earlier rule of this kind has this name.'],
    [
      fileOf('{ "kind": "spell", "name": "B", "level": 1, "list": "bard" }'),
      'rules[0].list: This game has no spell list “bard”',
    ],
    [
      fileOf().replace('"rules"', '"switches": ["luck"], "rules"'),
      'Line 2, switches[0]: The Rat Hack has no switch called “luck”.',
    ],
    [fileOf(...Array<string>(301).fill(note)), 'at most 300 rules'],
  ])('is refused with the place and cause of fault %#', (text, message) => {
    expect(() => readRules(text, 'rat-hack')).toThrow(message);
  });

  it('is read or refused in words, however it is damaged', () => {
    const { text } = written();
    const damage = fc.tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom('', 'null', '"x"', '-1', '[]', '{}'));
    fc.assert(
      fc.property(damage, ([at, cut, put]) => {
        try {
          readRules(text.slice(0, at) + put + text.slice(at + cut), 'rat-hack');
          return true;
        } catch (error) {
          return error instanceof InputError && /line \d+/i.test(error.message);
        }
      }),
      { seed: 6, numRuns: 400 },
    );
  });
});

it('a game may be typed by its name, and a version in quotes is not taken for a later one', () => {
  const typed = (fields: object) => JSON.stringify({ format: 'lanthorn-house-rules', rules: [], ...fields });
  expect(readRules(typed({ game: ' The Rat Hack' }), 'rat-hack').leftOut).toEqual([]);
  expect(readRules(typed({ game: 'Basic', switches: ['lion-rats'] }), 'basic').switches).toEqual(['lion-rats']);
  expect(() => readRules(typed({ game: 'basic', version: '1' }), 'basic')).toThrow('a number, without quotes');
});

describe('a file of version 1', () => {
  const read = (version: number, rule: object) =>
    readRules(JSON.stringify({ format: 'lanthorn-house-rules', version, game: 'basic', rules: [rule] }), 'basic')
      .rules[0];

  it('gives an item the tags that its name stood for, which a later file states', () => {
    const dagger = { kind: 'item', name: 'Returning dagger', like: 'dagger', item: {} };
    expect([1, 2].map((version) => read(version, dagger).item.tags)).toEqual([['returning'], undefined]);
  });

  it.each([
    ['5,500 gp', 5500, false],
    ['5500', 5500, false],
    ['1,250,000 GP', 1_250_000, false],
    ['12.5 gp', 12.5, false],
    ['2d6x100 gp', '2d6x100', false],
    ['about 5,500 gp', 5500, true],
    ['5,1 gp', 5, true],
  ])('reads “%s” in an edited table as %s, and keeps any words that do not fit', (written, value, isKept) => {
    const rows = printedTable('basic', 'gems').rows.map(({ range, text }) => ({ range, cells: [text, written] }));
    const rule = read(1, { kind: 'table', name: 'Rubies', tableId: 'gems', rows });
    expect(new HouseTable('basic', rule).played.house.table('gems').cell('ruby', 'value')).toBe(value);
    expect(rule.text?.includes(written) ?? false).toBe(isKept);
  });
});
