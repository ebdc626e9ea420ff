import { expect, test } from 'vitest';
import { packFilePieces } from '@shared/export/pack-file';
import { importText } from '@shared/import/monsters';
import { allEntries } from '@shared/model/content/content';
import { EXAMPLE_PACK } from '../../support/example-pack';

const importPack = (lists: object) =>
  importText(JSON.stringify({ format: 'lanthorn-pack', version: 2, ruleset: 'basic', ...lists }), 'File');
const dart = { name: 'Dart', list: 'cleric', level: 1 };

test('the manual’s pack comes in whole, with ids made from names, and is written back the same', () => {
  const { pack, problems } = importText(EXAMPLE_PACK, 'File');
  expect(problems).toEqual([]);
  expect(allEntries(pack).map(({ entry }) => entry.id)).toEqual([
    'witch/leech-dart',
    'witch/peat-poultice',
    'eel spear',
    'bog pearl',
    'witch-hoard',
    'marsh-witch',
    'reedling',
    'in-the-reeds',
  ]);
  expect(importText([...packFilePieces(pack)].join(''), 'Other')).toMatchObject({ pack, problems: [] });
});

test('a pack of monsters alone is written as version 1', () => {
  const { pack } = importPack({ spells: [], monsters: [{ name: 'Newt', hitDice: { count: 1 } }] });
  expect(JSON.parse([...packFilePieces(pack)].join('')).version).toBe(1);
});

test('a faulty entry is named by place, field and cause, and the sound ones come in', () => {
  const { pack, problems } = importPack({
    spells: [dart, { ...dart, name: 'Bolt', level: 12 }, { ...dart, name: 'Ray', range: { feet: 'far' } }, 7],
    races: { name: 'Reedling' },
  });
  expect(pack.spells.map(({ name }) => name)).toEqual(['Dart']);
  expect(problems).toEqual([
    { where: 'spell 2 (Bolt)', message: expect.stringContaining('level 12') },
    { where: 'spell 3 (Ray)', message: expect.stringContaining('range.feet "far"') },
    { where: 'spell 4', message: expect.stringContaining('must be an object') },
    { where: 'the pack', message: expect.stringContaining('"races" is left out') },
  ]);
});

test('a misspelt key is reported with the likely one, within a choice of forms too', () => {
  const { problems } = importPack({ clases: [], spells: [{ ...dart, efects: [], range: { feat: 30 } }] });
  expect(problems.map(({ message }) => /Did you mean "(\w+)"/.exec(message)?.[1])).toEqual([
    'classes',
    'effects',
    'feet',
  ]);
});

test('a repeated id is numbered, and a stated one is never displaced', () => {
  const { pack, problems } = importPack({
    spells: [dart, { ...dart, id: 'cleric/dart' }, { ...dart, id: 'cleric/dart' }],
  });
  expect(pack.spells.map(({ id }) => id)).toEqual(['cleric/dart-2', 'cleric/dart', 'cleric/dart-3']);
  expect(problems.map(({ where }) => where)).toEqual(['spell 3 (Dart)']);
});

test('a name stands for an id', () => {
  const { pack, problems } = importPack({
    treasure: [{ name: 'Marsh finds', rows: [{ of: 'gold' }] }],
    items: [{ name: 'Pearl', table: 'Marsh Finds' }],
  });
  expect([pack.items[0].table, problems]).toEqual(['marsh-finds', []]);
});

test('an entry that names something missing is kept and named, and so is one that needs it', () => {
  const { pack, problems } = importPack({
    items: [
      { name: 'Pearl', foundWith: 'oyster' },
      { name: 'Oyster', table: 'potons' },
    ],
  });
  expect(pack.items).toHaveLength(2);
  expect(problems).toEqual([
    { where: 'item 2 (Oyster)', message: expect.stringMatching(/table: .*"potons".*Did you mean "potions"/) },
    { where: 'item 1 (Pearl)', message: expect.stringMatching(/foundWith: .*"oyster"/) },
  ]);
});

test('a game that is not known is refused, but passed over in a pack of version 1', () => {
  const monsters = [{ name: 'Newt', hitDice: { count: 1 } }];
  expect(() => importPack({ ruleset: 'basix', spells: [dart] })).toThrow(/Did you mean "basic"/);
  expect(importPack({ version: 1, ruleset: 'Our own', monsters }).pack.monsters).toHaveLength(1);
});

test('null stands for a field that is left out, and a number may be in quotes', () => {
  const { pack, problems } = importPack({
    version: '2',
    spells: [{ ...dart, level: '2', summary: null, range: { feet: '30' } }],
  });
  expect([pack.spells, problems]).toEqual([[{ ...dart, id: 'cleric/dart', level: 2, range: { feet: 30 } }], []]);
});

test('a spell list that no class casts from is told once, as is a class whose list is empty', () => {
  const { problems } = importPack({
    spells: ['Dart', 'Mist'].map((name) => ({ ...dart, name, list: 'wicth' })),
    classes: [{ name: 'Witch', like: 'cleric', casting: { list: 'witch' } }],
  });
  expect(problems).toEqual([
    { where: 'spell 1 (Dart)', message: expect.stringMatching(/No class casts.*"wicth".*Did you mean "witch"/) },
    { where: 'class 1 (Witch)', message: expect.stringMatching(/No spell is on its list "witch"/) },
  ]);
});
