import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { treasureWaiting } from '@shared/engine/party/experience';
import { homebrew, Table } from '../../support/table';

/** A fighter with these things in use. */
function fighterWith(...names: string[]) {
  const table = new Table('first-edition', ['Ada, fighter 5, hp 50, str 12, dex 12']);
  const { id } = table.who('Ada');
  for (const item of table.who('Ada').gear) table.run({ type: 'gear/move', id, itemId: item.id });
  const warnings = names.flatMap((name) =>
    table.run({ type: 'gear/add', id, name }).flatMap(({ warning }) => warning ?? []),
  );
  for (const item of table.who('Ada').gear)
    if (!item.worn && (item.traits || item.damage || item.protection))
      table.run({ type: 'gear/wear', id, itemId: item.id, worn: true });
  return { table, id, warnings, gear: table.who('Ada').gear };
}

const gives = (on: string, value: number, when?: string) => ({
  traits: {
    modifiers: expect.arrayContaining([
      expect.objectContaining({ on, value, ...(when && { when: expect.arrayContaining([when]) }) }),
    ]),
  },
});
const casts = (name: string) => ({ powers: expect.arrayContaining([expect.objectContaining({ name })]) });

test.each([
  ['ring of protection +2', { ...gives('save', 2), value: 8000 }],
  ['+3 ring of protection', gives('armor', 3)],
  ['cloak of protection +1', gives('armor', 1)],
  ['+1 sword, +3 vs. undead', { bonus: 1, ...gives('damage', 2, 'undead') }],
  ['dagger +2, +3 vs larger creatures', { bonus: 2, ...gives('attack', 1, 'large') }],
  ['sword +1, +4 vs. reptiles', { value: 4000, ...gives('attack', 3, 'reptile') }],
  ['girdle of hill giant strength', { traits: { abilities: { str: { set: 19 } } }, value: 9000 }],
  ['belt of storm giant strength', { traits: { abilities: { str: { set: 24 } } } }],
  ['bracers of defence AC 4', { traits: { armorClass: { atWorst: 4 } }, value: 36_000 }],
  ['bracers of defense (AC 6)', { traits: { armorClass: { atWorst: 6 } } }],
  ['gauntlets of ogre power', { traits: { is: ['18/00'] } }],
  ['frost brand +3', { base: 'long sword', bonus: 3, ...gives('attack', 3, 'fire-using') }],
  ['long sword +1 (flame tongue)', gives('attack', 3, 'undead')],
  ['short sword of sharpness', { base: 'short sword', damage: '1d6', value: 35_000 }],
  ['+5 holy avenger', { bonus: 5, usedBy: ['paladin'] }],
  ['vorpal blade', { bonus: 3, value: 50_000 }],
  ['plate mail +2', { bonus: 2, value: 10_000 }],
  ['mace +3', { bonus: 3, value: 18_000 }],
  ['mace of disruption', { bonus: 1, value: 17_500 }],
  ['arrow of dragon slaying', { bonus: 3, onHit: [{ onlyIf: ['dragon'], kills: true }] }],
  ['potion of frost giant strength', { kind: 'potion', value: 1100 }],
  ['potion of extra healing', { value: 800 }],
  ['wand of fire (23 charges)', { charges: 23, ...casts('Fireball') }],
  ['wand of cold', casts('Cone of cold')],
  ['staff of the magi', { bonus: 2, ...casts('Lightning bolt') }],
  ['rod of lordly might', { bonus: 2, ...casts('Fear') }],
  ['scroll of fireball', { value: 900, powers: [{ level: 6 }] }],
  ['scroll of protection from demons', casts('Protection from demons')],
  ['pale blue ioun stone', { traits: { abilities: { str: { add: 1 } } } }],
  ['displacer cloak', gives('armor', 2)],
  ['luckstone', gives('save', 1)],
  ['bag of holding (1,000 lb)', { carries: 1000, value: 7400 }],
  ['cursed sword -2', { bonus: -2, curse: { wakes: 'fighting' } }],
])('"%s" on a sheet is the working item', (name, expected) => {
  const { gear, warnings } = fighterWith(name);
  expect(gear).toMatchObject([expected]);
  expect(warnings).toEqual([]);
});

describe('in play', () => {
  test.each([
    [['bracers of defence AC 4', 'ring of protection +2', 'cloak of protection +1'], 'AC 1'],
    [['ring of protection +1', 'ring of protection +3'], 'AC 7'],
    [['chain mail', 'ring of protection +2'], 'AC 3'],
    [['chain mail +1', 'ring of protection +2'], 'AC 4'],
  ])('%j give %s', (names, label) => {
    const { table } = fighterWith(...names);
    expect(table.rules.sheet.armorLabel(table.who('Ada'))).toBe(label);
  });

  test.each([
    ['+1 sword, +3 vs. undead', ['undead'], 10, 93],
    ['+1 sword, +3 vs. undead', [], 10, 95],
    ['flame tongue', ['undead', 'flammable'], 10, 92],
    ['vorpal sword', [], 16, 93],
    ['vorpal sword', [], 17, 0],
  ])('%s against %j, on a %i, leaves %i of 100', (name, tags, face, left) => {
    const { table } = fighterWith(name);
    table.against(homebrew({ tags, armorClass: { descending: 10 } }), 100);
    const [foe] = Object.values(table.fight.foes);
    table.runThrough({ type: 'turn/attack', ids: [table.who('Ada').id], ruling: {} }, [face, 4]);
    expect(table.fight.foes[foe.id].hp).toBe(left);
  });
});

test('a magic item earns a tenth of its value once, and the rest when it is sold', () => {
  const { table, id } = fighterWith();
  table.run({ type: 'treasure/roll', types: '' });
  const [hoardId] = Object.keys(table.campaign.hoards);
  table.run({ type: 'gear/add', id: hoardId, name: 'long sword +2' });
  const take = () => table.run({ type: 'gear/move', id: hoardId, itemId: '1', to: id });
  take();
  table.run({ type: 'gear/move', id, itemId: '1', to: hoardId });
  take();
  expect(treasureWaiting(table.rules, table.campaign)).toBe(400);
  const before = table.who('Ada').coins.gold ?? 0;
  table.run({ type: 'store/sell', id, itemId: '1' });
  expect(table.who('Ada').coins.gold - before).toBe(4000);
  expect(treasureWaiting(table.rules, table.campaign)).toBe(4000);
});

test('rolled magic is known to the game, and a fifth of it is potions', () => {
  const { items } = new Table('first-edition').rules;
  const dice = seededDice(1);
  const found = Array.from({ length: 1000 }, () => items.make('random magic item', dice));
  expect(found.filter(({ tags, face }) => !tags?.includes('magic') || !face)).toEqual([]);
  expect(found.filter(({ kind }) => kind === 'potion').length / 1000).toBeCloseTo(0.2, 1);
});
