import { describe, expect, it } from 'vitest';
import { RULESET_IDS, type RulesetId } from '@shared/model/ruleset-ids';
import { BUNDLED_PACKS } from '@shared/packs/bundled';
import { faultOf } from '@shared/rules/house/faults';
import { rowsAsText } from '@shared/rules/house/tables';
import { rulesetOf } from '@shared/rules/registry';
import { fightUnder, HouseTable } from './playing';

type Rewrite = (text: string, column: number, row: number) => string;

function edit(game: RulesetId, tableId: string, rewrite: Rewrite) {
  const printed = rulesetOf(game).tables.find(({ id }) => id === tableId);
  const rows = rowsAsText(printed).map((row, at) => ({
    ...row,
    cells: row.cells.map((text, column) => rewrite(text, column, at)),
  }));
  return { kind: 'table' as const, name: 'Our way', on: true, tableId, rows };
}

const numbers =
  (to: string): Rewrite =>
  (text, column) =>
    column > 0 ? text.replace(/^\d+/, to) : text;

describe.each(RULESET_IDS)('under %s', (game) => {
  it('every table can be saved as it is printed, and is then unchanged', () => {
    const { tables } = rulesetOf(game);
    const edits = tables.map(({ id }) => ({ ...edit(game, id, (text) => text), name: id }));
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
    const { exploring, packId, tables } = rulesetOf(game);
    const tableId = exploring.wanderingTableId;
    const usual = tables.find(({ id }) => id === tableId).monsters();
    const { name } = BUNDLED_PACKS.get(packId).monsters.findLast(({ id }) => !usual.some((each) => each.id === id));
    const table = new HouseTable(
      game,
      edit(game, tableId, (_text, column) => (column === 0 ? `3 ${name}` : '')),
    );
    expect(table.run({ type: 'roll/table', tableId })).toMatchObject([
      { did: expect.stringContaining(`3 ${name}`), why: expect.stringContaining('Our way') },
    ]);
    expect(table.campaign.wanderers.bands).toMatchObject([{ count: 3, monster: { name } }]);
  });
});

describe('a procedure follows the edit of its table, and names it', () => {
  it.each([
    ['first-quest', 'classes', numbers('10')],
    ['basic', 'saves-fighter', numbers('10')],
    ['first-edition', 'attack-fighters', numbers('2')],
  ] as const)('attack rolls under %s', (game, tableId, rewrite) => {
    expect(fightUnder(game).swing(5).did).toBe('misses');
    expect(fightUnder(game, edit(game, tableId, rewrite)).swing(5)).toMatchObject({
      did: 'hits',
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
    const edited = pick(edit(game, 'thief-skills', numbers('95')));
    expect(edited.did + edited.what).not.toBe(pick().did + pick().what);
    expect(edited.why).toContain('Our way');
  });

  it('turning and gems under First Quest', () => {
    const gems = {
      ...edit('first-quest', 'gems', (_text, column) => (column === 0 ? 'Jet' : '1,234 gp')),
      name: 'Only jet',
    };
    const table = new HouseTable('first-quest', edit('first-quest', 'turn-undead', numbers('2')), gems);
    table.add('Odo, cleric 1');
    table.against('wight', 20);
    expect(
      table.working(() => expect(table.cast('Odo', 'Turn undead', ['Wight'], [2])).toContain('Wight is turned')),
    ).toContain('Our way');
    const { things, why } = table.played.items.rollTreasure('Q', { nextIsTyped: false, roll: () => 1 });
    expect([things, why.includes('Only jet')]).toEqual([[{ name: 'jet', value: 1234, kind: 'valuable' }], true]);
  });

  it('monsters’ armour and lasting wounds under The Rat Hack', () => {
    const wounds = {
      ...edit('rat-hack', 'body-part', (_text, column) => (column === 0 ? 'Ear' : '-1 WIS')),
      name: 'Ears',
    };
    const table = fightUnder(
      'rat-hack',
      edit('rat-hack', 'monsters', (text, column) => (column === 1 ? '3' : text)),
      wounds,
    );
    expect(table.swing(19, 5)).toMatchObject({ harm: 2, why: expect.stringContaining('Our way') });
    table.type('Maud', '20');
    expect(table.working(() => table.type('Maud', '+3'))).toContain('(Ears): WIS falls to 11');
  });
});

describe('an edit is refused', () => {
  const refusal = (rule: object) => () => new HouseTable('rat-hack', rule);

  it('where a procedure would find no dice, no row or no result', () => {
    const monsters = edit('rat-hack', 'monsters', (text) => text);
    expect(refusal(edit('rat-hack', 'class-damage', (text, column) => (column === 1 ? 'plenty' : text)))).toThrow(
      '“plenty” is neither dice nor a number',
    );
    expect(refusal({ ...monsters, rows: monsters.rows.slice(1) })).toThrow('must keep its 10 rows');
    expect(refusal({ ...edit('rat-hack', 'distractions', (text) => text), dice: 'd8' })).toThrow('No row has 7 to 8');
  });
});
