import { describe, expect, test } from 'vitest';
import { seededDice, tableDice } from '@shared/dice/source';
import { readTypes } from '@shared/engine/parsing/treasure-types';
import { itemSchema } from '@shared/model/content/item';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { bundledPack } from '../../../main/library/packs';
import { Table } from '../../support/table';

const { items } = rulesetOf('first-quest');
const scripted = (...faces: number[]) => tableDice(faces, seededDice(1));
const hoardOf = (table: Table) => Object.values(table.campaign.hoards)[0];

describe('treasure types', () => {
  test.each([
    ['Treasure Type B', 'B'],
    ['O, R', 'OR'],
    ['Hx10', 'HHHHHHHHHH'],
    ['Qx3, S', 'QQQS'],
    ['q × 2 + (c in lair)', 'QQC'],
    ['Nil', ''],
  ])('"%s" is read', (text, types) => {
    expect(readTypes(text, items)).toEqual({ types: [...types], sums: [], unknown: [] });
  });

  test('every bundled monster’s type can be rolled', () => {
    for (const { treasure = '' } of bundledPack().monsters) expect(readTypes(treasure, items).unknown).toEqual([]);
  });

  test('each column has its own chance, and each gem its own value', () => {
    const table = new Table('first-quest');
    table.run({ type: 'treasure/roll', types: 'B' }, [50, 4, 26, 26, 30, 3, 25, 100, 1, 11]);
    expect(hoardOf(table).coins).toEqual({ copper: 4000 });
    expect(hoardOf(table).gear).toMatchObject([
      { name: 'agate', count: 2, value: 10 },
      { name: 'diamond', count: 1, value: 5000 },
    ]);
  });

  test('a sum of coins can stand beside the types', () => {
    const table = new Table('first-quest');
    table.run({ type: 'treasure/roll', types: '1,500 cp, 2d6x10 gp' }, [3, 4]);
    expect(hoardOf(table).coins).toEqual({ copper: 1500, gold: 70 });
  });

  test('an unknown type is named, and too many rolls are refused', () => {
    const table = new Table('first-quest');
    expect(() => table.run({ type: 'treasure/roll', types: 'Z' })).toThrow('no treasure type Z');
    expect(() => table.run({ type: 'treasure/roll', types: 'Hx9999999999' })).toThrow('at most 100');
    expect(table.run({ type: 'treasure/roll', types: 'O, Z' }).at(-1).warning).toContain('no treasure type Z');
  });

  test('The Rat Hack values the same hoard in silver', () => {
    const table = new Table('rat-hack');
    table.run({ type: 'treasure/roll', types: 'R' }, [7, 8, 1, 1, 30, 30]);
    expect(hoardOf(table)).toMatchObject({ coins: { silver: 15 }, gear: [{ name: 'quartz', count: 2, value: 50 }] });
  });

  test('sharing leaves magic to be claimed, and counts what was taken', () => {
    const table = new Table('first-quest', ['Maud, fighter 1, 9 hp', 'Odo, thief 1, 5 hp']);
    table.run({ type: 'treasure/roll', types: '30 gp' });
    const { id } = hoardOf(table);
    for (const name of ['quartz', 'potion of healing']) table.run({ type: 'gear/add', id, name });
    table.run({ type: 'treasure/share', id });
    expect(table.who('Maud')).toMatchObject({ gear: [{ name: 'quartz' }], coins: {} });
    expect(table.who('Odo')).toMatchObject({ gear: [], coins: { gold: 30 } });
    expect(hoardOf(table)).toMatchObject({ taken: 80, gear: [{ name: 'potion of healing', face: 'potion' }] });
  });
});

describe('magic items', () => {
  test('each table has a row for every face of its die', () => {
    const { content } = rulesetOf('first-quest').house;
    const { rows } = content.treasure.find(({ id }) => id === 'magic');
    const facesOf = (id: string) =>
      content.items.reduce((sum, { table, share = 1 }) => sum + (table === id ? share : 0), 0);
    expect(rows.map(({ share }) => share)).toEqual([20, 15, 5, 5, 15, 15, 10, 15]);
    expect(rows.map(({ of }) => facesOf(of))).toEqual([8, 8, 8, 8, 20, 6, 8, 8]);
  });

  test('a scroll rolls each spell’s level, number and direction', () => {
    const scroll = items.make('scroll of two wizard spells', scripted(3, 4, 1, 3, 2));
    expect(scroll.powers.map(({ name }) => name)).toEqual(['Fireball', 'Reduce']);
  });

  test('a wand has at least 20 charges, and a staff 1d20+5', () => {
    const charges = (name: string, face: number) => items.make(name, scripted(face)).charges;
    expect([charges('wand of fire', 7), charges('wand of fire', 64), charges('staff of curing', 7)]).toEqual([
      20, 64, 12,
    ]);
  });

  test('whatever is summoned is a bundled monster', () => {
    const effects = items.magicNames.flatMap((name) => items.make(name).powers ?? []).flatMap((power) => power.effects);
    const summoned = effects.flatMap(({ summons }) => summons?.monsterId ?? []);
    expect(summoned).not.toEqual([]);
    expect(bundledPack().monsters.map(({ id }) => id)).toEqual(expect.arrayContaining(summoned));
  });
});

describe.each(RULESET_IDS)('the items of %s', (rulesetId) => {
  const rules = rulesetOf(rulesetId).items;

  test('everything on the lists is found by name, at its listed price', () => {
    for (const thing of rules.shelves.flatMap(({ things }) => things)) {
      const makes = rules.makesOf(thing);
      expect(makes.map((name) => rules.make(name).name)).toEqual(makes);
      expect(rules.make(makes[0]).value).toBe(thing.value);
    }
    for (const name of rules.magicNames) expect(Object.keys(rules.make(name)).length, name).toBeGreaterThan(2);
  });

  test('whatever is rolled can be saved, and no magic shows its true name', () => {
    const dice = seededDice(3);
    const types = [...rules.treasureTypes, ...Array(400).fill('V')];
    for (const thing of types.flatMap((type) => rules.rollTreasure(type, dice).things)) {
      const item = itemSchema.parse({ ...thing, id: '1' });
      if (item.kind !== 'valuable') expect(item.face ?? item.name).not.toBe(item.name);
    }
  });

  test('names are read loosely, and an unknown one is plain gear', () => {
    expect(rules.make('3 Torches')).toMatchObject({ name: 'torch', count: 3 });
    expect(rules.make('+2 Chainmail')).toMatchObject({ name: 'chain mail +2', bonus: 2 });
    expect(rules.make('rope').name).toBe('rope, 50 ft');
    expect(rules.make('10 ft plank')).toEqual({ name: '10 ft plank' });
    expect(() => rules.make(' ')).toThrow('Name the item');
    expect(() => rules.make('5000 daggers')).toThrow('1,000');
  });
});
