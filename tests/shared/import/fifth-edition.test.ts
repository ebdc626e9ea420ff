import { describe, expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';
import type { Monster } from '@shared/model/content/monster';
import { summaries, summary } from './summary';

const json = JSON.stringify;
const read = (data: unknown): Monster[] =>
  importText(typeof data === 'string' ? data : json(data), 'Test').pack.monsters;
const hit = (dice: string): string => `Melee Weapon Attack: +5 to hit. Hit: 7 (${dice} + 3) slashing damage.`;

describe('pasted text', () => {
  const plain = `Fen Drake
Large dragon, neutral evil
Armor Class 16 (scales)
Hit Points 78 (12d10 + 12)
Speed 30 ft., fly 60 ft.
STR DEX CON INT WIS CHA
17 (+3) 10 (+0) 12 (+1) 8 (-1) 11 (+0) 9 (-1)
Damage Immunities acid
Challenge 4 (1,100 XP)
Mud Walker. Bogs do not slow it.
Actions
Multiattack. The drake makes three attacks: one with its
bite and two with its claws.
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target.
Hit: 14 (2d10 + 3) piercing damage.
Claw. ${hit('1d8')}
Acid Breath (Recharge 5-6). It spews a 30-foot line. Each creature there makes a
Dexterity saving throw against 27 (6d8) acid damage, for half.`;
  const markdown = plain
    .replace(/^(Fen Drake)/, '## $1')
    .replace(/^Large.*/m, '*$&*\n___')
    .replace(/^(Armor Class|Hit Points|Speed|Damage Immunities|Challenge)/gm, '- **$1**')
    .replace(/^Actions/m, '### Actions')
    .replace(/^(?:Mud Walker|Multiattack|Bite|Claw|Acid Breath \(.*?\))\./gm, '\n***$&***')
    .replace(/^/gm, '> ');
  const revised = plain
    .replace('Armor Class 16 (scales)', 'AC 16 Initiative +0 (10)')
    .replace('Hit Points', 'HP')
    .replace('Damage Immunities', 'Immunities')
    .replace('Challenge 4 (1,100 XP)', 'CR 4 (XP 1,100; PB +2)\nTraits')
    .replaceAll('Melee Weapon Attack: +5 to hit', 'Melee Attack Roll: +5');

  test.each([plain, markdown, revised, plain.replaceAll('\n', '\r\n')])('is converted, in layout %#', (text) => {
    const { pack, problems } = importText(text, 'Test');
    expect([pack.monsters.map(summary), problems]).toEqual([['Fen Drake|[16]|6|2d10/1d8/1d8|'], []]);
    expect(pack.monsters[0]).toMatchObject({
      size: 'Large',
      traits: { immune: ['acid'] },
      powers: [{ recharge: 3, area: { shape: 'line', feet: 30 }, effects: [{ damage: '3d8', save: 'half' }] }],
      notApplied: ['Mud Walker'],
    });
  });

  test('may stand beside an older stat block', () => {
    expect(summaries(`${plain}\n\nBog Imp\nAC: 6\nHD: 3\nDamage: 1d4`)).toEqual([
      'Fen Drake|[16]|6|2d10/1d8/1d8|',
      'Bog Imp|6|3|1d4|',
    ]);
  });
});

test.each([
  ['It makes one Bite attack and two Claw attacks.', '1d6/1d4/1d4'],
  ['It makes two claw attacks or two bite attacks.', '1d4/1d4'],
  ['It makes two Claw attacks, three Bite attacks, or one of each.', '1d4/1d4'],
  ['It makes three attacks, using Claw or Bite in any combination.', '1d4/1d4/1d4'],
  ['It makes two attacks, only one of which can be a bite.', '1d4/1d6'],
  ['It makes two claw attacks. If it is hungry, it can also make a bite attack.', '1d4/1d4/1d6'],
])('the Multiattack %j is %s', (desc, damage) => {
  const actions = [
    { name: 'Multiattack', desc },
    { name: 'Bite', desc: hit('1d6') },
    { name: 'Claws', desc: hit('1d4') },
  ];
  expect(read([{ name: 'Newt', ac: 12, hp: 26, cr: 1, actions }]).map(summary)).toEqual([`Newt|[12]|2|${damage}|`]);
});

describe('5etools', () => {
  const witch = {
    name: 'Witch',
    ac: [12],
    hp: { average: 39 },
    speed: { walk: 0, fly: { number: 40, condition: '(hover)' }, canHover: true },
    cr: '2',
    action: [
      {
        name: 'Claw',
        entries: ['{@atk mw} {@hit 4} to hit. {@h}5 ({@damage 1d6 + 2}) slashing damage. The witch grins.'],
      },
    ],
    spellcasting: [
      {
        name: 'Spellcasting',
        headerEntries: ['It is a 5th-level spellcaster.'],
        will: ['{@spell light}'],
        daily: { '2e': ['{@spell sleep}', '{@spell bog dance}'] },
        spells: { 3: { slots: 2, spells: ['{@spell fireball|xphb}'] } },
      },
    ],
  };

  test('gives spell lists and hovering', () => {
    expect(read({ monster: [witch] })[0]).toMatchObject({
      movement: 'fly 40 ft. (hover)',
      spells: { level: 5, atWill: ['light'], once: ['sleep', 'sleep', 'fireball', 'fireball'] },
      notApplied: ['Spells: bog dance'],
    });
  });

  test('makes the changes that a copy lists, and names those that it cannot', () => {
    const _mod = {
      '*': { mode: 'replaceTxt', replace: 'the witch', with: 'Meg', flags: 'i' },
      action: [{ mode: 'prependArr', items: { name: 'Ladle', entries: [hit('2d8')] } }],
      hp: { mode: 'scalarMultProp', prop: 'average', scalar: 2 },
      _: { mode: 'replaceSpells', daily: { '2e': [{ replace: '{@spell sleep}', with: '{@spell web}' }] } },
      trait: { mode: 'shuffle' },
    };
    const { pack, problems } = importText(
      json({ monster: [witch, { name: 'Meg', _copy: { name: 'Witch', _mod } }] }),
      'Test',
    );
    const [, meg] = pack.monsters;
    expect([summary(meg), meg.spells?.once[0]]).toEqual(['Meg|[12]|6|2d8|', 'web']);
    expect(meg.notes).toContain('Meg grins');
    expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('lacks a change to its trait')]);
  });
});

test('an Improved Initiative export gives its creatures, and not its players', () => {
  const creature = {
    Name: 'Newt',
    Type: 'Small beast, unaligned',
    HP: { Value: 26, Notes: '(4d8+8)' },
    AC: { Value: 13 },
    Abilities: { Str: 9 },
    Challenge: '1',
    DamageImmunities: ['cold'],
    Actions: [{ Name: 'Bite', Content: hit('1d8') }],
  };
  const saved = {
    'ImprovedInitiative.Creatures.a': json(creature),
    'PersistentCharacters.b': { StatBlock: { ...creature, Name: 'Odo', Player: 'player' } },
  };
  expect(read(saved)).toMatchObject([
    {
      name: 'Newt',
      kind: 'beast',
      hitDice: { count: 2 },
      routines: [[{ damage: '1d8' }]],
      traits: { immune: ['cold'] },
    },
  ]);
});

test("Foundry's codes are written out, so that attacks, breath, armour and immunities are read", () => {
  const item = (_id: string, name: string, type: string, value: string, system = {}): object => ({
    _id,
    name,
    type,
    system: { description: { value }, ...system },
  });
  const weapon = (number: number, denomination: number): object => ({
    damage: { base: { number, denomination } },
    activities: { a: { type: 'attack' } },
  });
  const items = [
    item(
      'm',
      'Multiattack',
      'feat',
      '<p>The [[lookup @name lowercase]] makes one [[/item .b]] attack and two [[/item .c]]{claw} attacks.</p>',
    ),
    item(
      'b',
      'Bite',
      'weapon',
      '<p>[[/attack extended]]. [[/damage extended]]. It is knocked &amp;Reference[Prone apply=false].</p>',
      weapon(2, 6),
    ),
    item('c', 'Claw', 'weapon', '', weapon(1, 4)),
    item(
      'f',
      'Cold Breath',
      'feat',
      '<p>A 15-foot cone: [[/save]] saving throw, or half of [[/damage average]] damage.</p>',
      {
        uses: { recovery: [{ period: 'recharge', formula: '5' }] },
        activities: {
          a: {
            type: 'save',
            save: { ability: ['con'] },
            damage: { parts: [{ number: 4, denomination: 8, types: ['cold'] }] },
          },
        },
      },
    ),
    item('p', 'Plate', 'equipment', '', { equipped: true, type: { value: 'heavy' }, armor: { value: 18 } }),
  ];
  const traits = { di: { value: ['cold', 'slashing'], bypasses: ['mgc', 'sil'] }, ci: { value: ['charmed'] } };
  const system = {
    abilities: { dex: { value: 14 } },
    attributes: { ac: { calc: 'default' }, hp: { max: 52 } },
    details: { cr: 3 },
    traits,
  };
  const [drake] = read({ name: 'Drake', type: 'npc', system, items });
  expect(summary(drake)).toBe('Drake|[18]|4|2d6/1d4/1d4|');
  expect(drake).toMatchObject({
    traits: { immune: ['cold', 'charm'], hurtOnlyBy: ['silver', 'magic'] },
    powers: [{ recharge: 3, effects: [{ damage: '2d8' }] }],
  });
  expect(drake.notes).not.toMatch(/\[\[|Reference/);
});
