import { describe, expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { summaries, summary } from './summary';

const json = JSON.stringify;
const messages = (text: string): string[] => importText(text, 'Test').problems.map(({ message }) => message);

describe('Foundry actors of other systems', () => {
  const bite = { _id: 'w', name: 'Bite', type: 'weapon', system: { damage: '2d4' } };
  const worn = (name: string, system: object): object => ({
    _id: name,
    name,
    type: 'armor',
    system: { equipped: true, ...system },
  });
  const actor = (system: object, items: unknown[] = [bite], more = {}): object => ({
    _id: 'a',
    name: 'Newt',
    type: 'monster',
    system: { hp: { hd: '2d8' }, ...system },
    items,
    ...more,
  });

  test.each([
    ['a damage modifier', actor({ ac: { value: 6 }, damage: { mod: { melee: 1 } } }), 'Newt|6|2|2d4|'],
    [
      'a damage bonus',
      actor({ combat: { damageBonus: 2, acManual: { melee: 15, ranged: 14 } } }),
      'Newt|[15]|2|2d4+2|',
    ],
    [
      'worn armour',
      actor({ ac: { value: 9 } }, [bite, worn('Mail', { ac: 5 }), worn('Targe', { isShield: true, ac: 1 })]),
      'Newt|4|2|2d4|',
    ],
    [
      'armour that is only carried',
      actor({ ac: { value: 9 } }, [bite, worn('Mail', { ac: 5, equipped: false })]),
      'Newt|9|2|2d4|',
    ],
    [
      'armour counted from 0',
      actor({ ac: { value: 0 }, aac: { value: 6 }, thac0: { value: 19, throw: 9 }, details: { morale: '-1' } }),
      'Newt|3[16]|2|2d4|7',
    ],
    ['levels for hit dice', actor({ hp: { max: 9 }, level: { value: 3 }, ac: { value: 13 } }), 'Newt|[13]|3|2d4|'],
    ['items under another key', actor({ ac: { value: 6 } }, ['w'], { held: [bite] }), 'Newt|6|2|2d4|'],
    [
      'an adventure',
      { name: 'Fen', actors: [actor({ ac: { value: 6 } })], scenes: [{ tokens: [actor({}, [], { _id: 'b' })] }] },
      'Newt|6|2|2d4|',
    ],
  ])('are read with %s', (_, data, expected) => {
    expect(summaries(json(data))).toEqual([expected]);
  });

  test('whose items are elsewhere have that as a problem', () => {
    expect(messages(json(actor({ ac: { value: 6 } }, ['w'])))).toContainEqual(
      expect.stringContaining('1 of its items'),
    );
  });
});

test('variants are named after their parent, and have what it states for all', () => {
  const kinds = [
    { type: 'Reed', hd: '2', damage: '1d4' },
    { name: 'Bull Toad', hd: '5', ac: 4, damage: '2d6' },
  ];
  expect(summaries(json([{ name: 'Toad', ac: 7, morale: 6, variants: kinds }]))).toEqual([
    'Toad, Reed|7|2|1d4|6',
    'Bull Toad|4|5|2d6|6',
  ]);
  expect(summaries(json({ Toad: { ac: 7, hd: '1', damage: '1d2', sizes: { Huge: { hd: '4' } } } }))).toEqual([
    'Toad|7|1|1d2|',
    'Toad, Huge|7|4|1d2|',
  ]);
});

describe('a monster that extends another', () => {
  const fence = (yaml: string): string => `\`\`\`statblock\n${yaml}\n\`\`\`\n\n`;
  const newt = fence('name: Newt\nac: 7\nhit_dice: 1\nhp: 3\nxp: 10\ndamage: 1d4');

  test.each(['extends', 'monster'])('by "%s" has its numbers, but for those that follow from hit dice', (key) => {
    const [, king] = importText(newt + fence(`name: Old Newt\n${key}: Newt\nHD: 4`), 'Test').pack.monsters;
    expect([summary(king), king.hitPoints, king.xp]).toEqual(['Old Newt|7|4|1d4|', undefined, undefined]);
  });

  test('that is missing, or is itself, has that as a problem', () => {
    const text = fence('name: Eft\nextends: Eft\nhd: 2\nac: 5\ndamage: 1d4');
    expect(messages(text)).toEqual([expect.stringContaining('extends "Eft", which is not in this import')]);
  });
});

describe('a script', () => {
  test.each([
    "// Ours\nimport { Size } from './size';\nexport const FEN: Monster[] = [{ name: 'Bog \\'Imp', ac: 6, hd: `3+1`, damage: '1d' + '8', size: Size.Small },];",
    "const usual = { ac: 6 };\nmodule.exports = { imp: new Monster({ ...usual, name: \"Bog 'Imp\", hd: '3+1', damage: '1d8', roar() { return 1; } }) };",
    "monsters = [\n  # ours\n  {'name': \"Bog 'Imp\", 'ac': 6, 'hd': '3+1', 'damage': '1d8', 'notes': None}\n]",
  ])('is read as data: %j', (text) => {
    expect([summaries(text), messages(text)]).toEqual([["Bog 'Imp|6|3+1|1d8|"], []]);
  });

  test('is never run, and a value that is code is a problem', () => {
    const text = "const all = [{ name: 'Imp', ac: 6, hd: 2, damage: '1d4', xp: (globalThis.wasRun = 5) }];";
    expect(messages(text)).toContainEqual(expect.stringContaining('is code, which is never run'));
    expect('wasRun' in globalThis).toBe(false);
  });

  test('that is cut short, or holds no monsters, is refused', () => {
    expect(() => summaries("const all = [{ name: 'Imp', hd: 2")).toThrow(/never closed/);
    expect(() => summaries('const sum = (a, b) => a + b;')).toThrow(/No monsters/);
  });
});
