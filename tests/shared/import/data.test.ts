import { describe, expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import { summaries, summary } from './summary';

const json = JSON.stringify;
const newt = { ac: 6, hd: '3+1', damage: '1d4/1d4/1d8', morale: 8 };
const attacks = [
  { name: 'claw', count: 2, damage: '1d4' },
  { name: 'bite', damage: '1d8' },
];
const yaml = 'armor_class: 6\nhit_dice: 3+1*\ndamage: 1d4/1d4/1d8\nmorale: 8';
const indented = yaml.replace(/^/gm, '  ');
const actions = 'actions:\n  - name: 2x claw\n    desc: D20 to hit, 2 (1d4)\n  - name: bite\n    desc: 4 (1d8)';

test.each([
  ['a JSON list', json([{ name: 'Bog Imp', ...newt }])],
  ['one object', json({ Name: 'Bog Imp', ...newt })],
  ['keys as names', json({ version: 2, monsters: { 'Bog Imp': newt } })],
  ['nested numbers', json({ fen: [{ title: 'Bog Imp', stats: newt }] })],
  [
    'values in parts',
    json([{ name: 'Bog Imp', armorClass: { value: 6 }, hitDice: { count: 3, die: 8, modifier: 1 }, attacks, ml: 8 }]),
  ],
  [
    'a list of rows',
    json([
      ['name', ...Object.keys(newt)],
      ['Bog Imp', ...Object.values(newt)],
    ]),
  ],
  ['unquoted keys', "[{name: 'Bog Imp', ac: 6, hd: '3+1', damage: ['1d4', '1d4', '1d8'], morale: 8,},]"],
  ['a YAML list', `# Ours\n- name: Bog Imp\n${indented}\n  notes: beware: it bites`],
  ['YAML keyed by name', `Bog Imp:\n${indented}`],
  [
    'a statblock note',
    `---\ntags: [monster]\n---\n\`\`\`statblock\nname: Bog Imp\nac: 6\nhit_dice: 3D8+1\nmoral: 8\nloot: [[Hoards#F|F]]\n${actions}\n\`\`\``,
  ],
  ['front matter', `---\nstatblock: true\nname: Bog Imp\n${yaml}\n---\nIt sulks.`],
])('a monster reads the same from %s', (_, text) => {
  expect(summaries(text)).toEqual(['Bog Imp|6|3+1|1d4/1d4/1d8|8']);
});

test('an entry without numbers among monsters is reported, as is JSON that had to be mended', () => {
  const { pack, problems } = importText(json([{ name: 'Newt', ...newt }, { name: 'Hag' }]).slice(0, -1), 'Test');
  expect(pack.monsters).toHaveLength(1);
  expect(problems.map(({ message }) => message)).toEqual([
    'Hag has no hit dice',
    expect.stringContaining('broken at line 1'),
  ]);
});

test('YAML that is too deep, or holds itself, is refused', () => {
  expect(() => summaries(`a_b: ${'['.repeat(9000)}`)).toThrow(/over 64 levels/);
  expect(() => summaries('a_b: &x\n  c: *x')).toThrow(/over 64 levels/);
});

describe('Foundry actors', () => {
  const weapon = (name: string, system: object): object => ({ name, type: 'weapon', system });
  const actor = (system: object, items: object[], more = {}): string =>
    json({ _id: 'a', name: 'Newt', type: 'monster', system, items, ...more });
  const sheet = { hp: { hd: '2d8+1', max: 7 }, ac: { value: 6 }, aac: { value: 13 }, details: { morale: '8', xp: 0 } };

  test('group their attacks by colour, and state nothing with a zero', () => {
    const items = [
      weapon('Tail', { damage: '2d6', pattern: 'red' }),
      weapon('Claw', { damage: '1d4', pattern: 'green', counter: { max: 2 } }),
    ];
    const [monster] = importText(actor(sheet, items), 'Test').pack.monsters;
    expect(summary(monster)).toBe('Newt|6[13]|2+1|1d4/1d4|8');
    expect([monster.routines.length, monster.xp, monster.hitPoints]).toEqual([2, undefined, undefined]);
  });

  test.each([
    [
      { armorClass: { value: 14 }, hitDice: { size: 'd8', number: 1, mod: -1 }, morale: { value: 7 } },
      'Newt|[14]|1-1|1d6|7',
    ],
    [{ attributes: { ac: { value: 14 }, hitDice: { value: '2d8' }, hp: { max: 9 } } }, 'Newt|[14]|2|1d6|'],
    [{ hd: '3', ac: { value: 9 }, aac: { value: 15 }, morale: 9 }, 'Newt|[15]|3|1d6|9'],
  ])("are read from any system's sheet", (system, expected) => {
    expect(summaries(actor(system, [weapon('Spear', { damage: { value: '1d6' } })]))).toEqual([expected]);
  });

  test('in a .db pack are replaced and deleted by later lines, and survive a broken one', () => {
    const lines = [
      actor(sheet, []),
      actor(sheet, [], { _id: 'b' }),
      '{"name',
      actor(sheet, [], { name: 'Eft' }),
      json({ _id: 'b', $$deleted: true }),
    ];
    const { pack, problems } = importText(lines.join('\n'), 'Test');
    expect([pack.monsters.map(({ name }) => name), problems[0].where]).toEqual([['Eft'], 'line 3']);
  });
});

describe('fifth edition', () => {
  const multiattack = 'It makes three attacks: one with its bite and two with its claws.';
  const srd = {
    name: 'Fen Troll',
    armor_class: [{ value: 15 }],
    hit_points: 80,
    strength: 18,
    challenge_rating: 5,
    xp: 1800,
    actions: [
      { name: 'Multiattack', desc: multiattack },
      { name: 'Bite', desc: 'Melee Weapon Attack: +7 to hit. Hit: 7 (1d6 + 4) piercing damage.' },
      { name: 'Claw', desc: 'Melee Weapon Attack: +7 to hit. Hit: 11 (2d6 + 4) slashing damage.' },
    ],
  };
  const tools = {
    name: 'Fen Troll',
    size: ['L'],
    ac: [{ ac: 15, from: ['hide'] }],
    hp: { average: 80 },
    str: 18,
    cr: '5',
    action: [
      { name: 'Multiattack', entries: [multiattack] },
      { name: 'Bite', entries: ['{@atk mw} {@hit 7} to hit. {@h}7 ({@damage 1d6 + 4}) piercing damage.'] },
      { name: 'Claw', entries: ['{@atkr m} {@hit 7}, reach 5 ft. {@h}11 ({@damage 2d6 + 4}) Slashing damage.'] },
    ],
  };

  test.each([[[srd]], [{ monster: [tools] }]])('is converted, and marked so', (data) => {
    const [troll] = importText(json(data), 'Test').pack.monsters;
    expect([summary(troll), troll.convertedFrom, troll.xp]).toEqual(['Fen Troll|[15]|6|1d6/2d6/2d6|', '5e', undefined]);
  });

  test('copies take their numbers from the original, if it is in the file', () => {
    const copies = ['Fen Troll', 'Elsewhere'].map((name) => ({ name: `Old ${name}`, _copy: { name } }));
    const { pack, problems } = importText(json({ monster: [tools, ...copies] }), 'Test');
    expect(pack.monsters[1]).toMatchObject({ name: 'Old Fen Troll', hitDice: { count: 6 }, size: 'Large' });
    expect(problems[0].message).toContain('not in this file');
  });
});
