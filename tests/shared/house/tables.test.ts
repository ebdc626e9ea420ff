import { describe, expect, it } from 'vitest';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { bundledMonsters } from '@shared/packs/bundled';
import { faultOf } from '@shared/rules/house/faults';
import { rulesetOf } from '@shared/rules/registry';
import { editCells, editRows, fightUnder, HouseTable, printedTable } from './playing';

const numbers = (to: number) => (value) => (typeof value === 'number' ? to : value);

describe.each(RULESET_IDS)('under %s', (game) => {
  it('every table can be saved as it is printed, and is then unchanged', () => {
    const { tables } = rulesetOf(game);
    // The many encounter sub-tables have the form of the tables that lead to them.
    const edits = tables
      .filter(({ encounters }) => encounters?.kind !== 'sub-table')
      .map(({ id }) => ({ ...editRows(game, id, () => ({})), name: id }));
    expect(edits.flatMap((each) => faultOf(each, rulesetOf(game), []) ?? [])).toEqual([]);
    const { played } = new HouseTable(game, ...edits);
    expect(played.tables.map(({ rows, dice }) => ({ rows, dice }))).toEqual(
      tables.map(({ rows, dice }) => ({ rows, dice })),
    );
    expect(played.party.classes.map(({ experience }) => experience)).toEqual(
      rulesetOf(game).party.classes.map(({ experience }) => experience),
    );
  });

  it('wandering monsters come from the edited table, and the log names the edit', () => {
    const { exploring, packId } = rulesetOf(game);
    const tableId = exploring.wanderingTableId;
    const usual = printedTable(game, tableId).rows.flatMap(({ monsters = [] }) => monsters);
    const { id, name } = bundledMonsters(packId).findLast(({ id }) => !usual.some((each) => each.id === id));
    const table = new HouseTable(
      game,
      editRows(game, tableId, () => ({ text: `3 ${name}`, monsters: [{ id, count: '3' }] })),
    );
    expect(table.run({ type: 'roll/table', tableId })).toMatchObject([{ why: expect.stringContaining('Our way') }]);
    expect(table.campaign.wanderers.bands).toMatchObject([{ count: 3, monster: { name } }]);
  });
});

describe('a procedure follows the edit of its table, and names it', () => {
  it.each([
    ['first-quest', 'classes', ([, save]) => [10, save]],
    ['basic', 'saves-fighter', numbers(10)],
    ['first-edition', 'attack-fighters', numbers(2)],
  ] as const)('attack rolls under %s', (game, tableId, rewrite) => {
    expect(fightUnder(game).swing(5).success).toBe(false);
    expect(fightUnder(game, editCells(game, tableId, rewrite)).swing(5)).toMatchObject({
      success: true,
      why: expect.stringContaining('Our way'),
    });
  });

  it.each(['first-quest', 'basic', 'first-edition'] as const)('thief skills under %s', (game) => {
    const pick = (...own: object[]) => {
      const table = new HouseTable(game, ...own);
      table.add('Wat, thief 1');
      const { id } = table.played.exploring.skills.find(({ label }) => /locks/i.test(label));
      return table.run({ type: 'explore/skill', skillId: id, ids: [table.who('Wat').id] }, [80])[0];
    };
    const edited = pick(editCells(game, 'thief-skills', (value, { key }) => (/locks|^\d/.test(key) ? 95 : value)));
    expect([pick().success, edited.success]).toEqual([false, true]);
    expect(edited.why).toContain('Our way');
  });

  it('turning and gems under First Quest', () => {
    const gems = {
      ...editRows('first-quest', 'gems', () => ({ text: 'Jet', cells: { value: 1234 } })),
      name: 'Only jet',
    };
    const table = new HouseTable('first-quest', editCells('first-quest', 'turn-undead', numbers(2)), gems);
    table.add('Odo, cleric 1');
    table.against('wight', 20);
    table.cast('Odo', 'Turn undead', ['Wight'], [2]);
    expect(table.events('turning')).toMatchObject([
      { who: 'Wight', success: true, why: expect.stringContaining('Our way') },
    ]);
    const { things, why } = table.played.items.rollTreasure('Q', { nextIsTyped: false, roll: () => 1 });
    expect([things, why.includes('Only jet')]).toMatchObject([[{ name: 'jet', value: 1234, kind: 'valuable' }], true]);
  });

  it('monsters’ armour and lasting wounds under The Rat Hack', () => {
    const wounds = {
      ...editRows('rat-hack', 'body-part', () => ({ text: 'Ear', cells: { ability: 'wis' } })),
      name: 'Ears',
    };
    const table = fightUnder(
      'rat-hack',
      editCells('rat-hack', 'monsters', (value, { key }) => (key === 'armor' ? 3 : value)),
      wounds,
    );
    expect(table.swing(19, 5)).toMatchObject({ harm: 2, why: expect.stringContaining('Our way') });
    table.type('Maud', '20');
    expect(table.working(() => table.type('Maud', '+3'))).toContain('(Ears)');
    expect(table.who('Maud').abilities.wis).toBe(11);
  });
});

describe('an edit of a table', () => {
  const refusal = (tableId: string, edit: object) => () =>
    new HouseTable('rat-hack', { kind: 'table', name: 'Our way', tableId, ...edit });

  it('is refused where a procedure would find no dice, no row or no result', () => {
    expect(refusal('monsters', { changes: { 1: { cells: { damage: 'plenty' } } } })).toThrow(
      /plenty.* must be dice or a number/,
    );
    expect(refusal('monsters', { changes: { 99: { cells: { armor: 1 } } } })).toThrow('has no row with the key');
    expect(refusal('distractions', { dice: 'd8' })).toThrow('No row has 7 to 8');
  });

  it('cannot take away a row that a rule reads', () => {
    const { played } = new HouseTable('rat-hack', { kind: 'table', name: 'Less', tableId: 'monsters', removed: ['1'] });
    expect(played.house.table('monsters').table.rows).toHaveLength(10);
  });
});

it('a referee’s class follows an edit to the row of the class that it is like', () => {
  const cavalier = { kind: 'class', name: 'Cavalier', like: 'fighter', hitDie: 10, experience: [0, 2000] };
  const edit = editRows('rat-hack', 'class-damage', ({ key, cells }) =>
    key === 'fighter' ? { cells: { ...cells, armed: '1d12' } } : {},
  );
  const table = new HouseTable('rat-hack', cavalier, edit);
  table.run({ type: 'party/add', text: 'Hal, cavalier 1, 9 hp, sword' });
  expect(table.played.sheet.attacksOf(table.who('Hal'))).toMatchObject([{ damage: '1d12' }]);
});
