import { expect, it } from 'vitest';
import { cashOf } from '@shared/engine/items/coins';
import { DAY } from '@shared/engine/time/clock';
import { rulesOf } from '@shared/rules/registry';
import { Table } from '../../support/table';
import { editCells } from '../house/playing';

function town(game, line: string) {
  const table = new Table(game, [`Maud, ${line}, 40 hp, 100000 gp`]);
  const maud = () => table.who('Maud');
  return {
    ...{ table, maud },
    spent: () => 100_000 - cashOf(maud(), table.rules.items),
    acquire: (tableId: string, wareId: string, count = 1) =>
      table.run({ type: 'party/acquire', id: maud().id, tableId, wareId, count }),
    weeks: (count: number) =>
      Array.from({ length: count }, () => table.run({ type: 'party/respite', respiteId: 'week' })),
  };
}

it.each([
  ['basic', 'mercenaries', 'light-footman/wage', 2],
  ['basic', 'mercenaries', 'heavy-footman/wage', 3],
  ['basic', 'mercenaries', 'light-footman/goblin', 0.5],
  ['basic', 'specialists', 'sage/wage', 2000],
  ['basic', 'mounts', 'war-horse', 250],
  ['basic', 'vehicles', 'wagon', 200],
  ['basic', 'ships', 'longship', 15_000],
  ['basic', 'strongholds', 'keep', 75_000],
  ['first-edition', 'mercenaries', 'heavy-horseman/wage', 681],
  ['first-edition', 'labourers', 'teamster/wage', 5],
  ['first-edition', 'specialists', 'alchemist/wage', 300],
  ['first-edition', 'ships', 'warship', 20_000],
  ['first-edition', 'strongholds', 'gatehouse', 2000],
])('under %s, %s: %s costs %d gp on the day', (game, tableId, wareId, gold) => {
  const { acquire, spent, maud } = town(game, 'fighter 9');
  acquire(tableId, wareId);
  expect([spent(), maud().estate.length]).toEqual([gold, 1]);
});

it('a company is one line, and is paid again after 30 days', () => {
  const { acquire, spent, maud, weeks } = town('basic', 'fighter 9');
  acquire('mercenaries', 'light-footman/wage', 20);
  acquire('mercenaries', 'light-footman/wage', 5);
  weeks(4);
  expect([spent(), maud().estate]).toMatchObject([50, [{ name: 'Light footman', count: 25 }]]);
  weeks(1);
  expect(spent()).toBe(100);
});

it('a Basic mercenary in the party is owed 3 gp a month', () => {
  const { table, weeks } = town('basic', 'fighter 1');
  table.run({ type: 'party/hire', role: 'mercenary' });
  const owed = () => Object.values(table.campaign.characters).at(-1).hireling.owed;
  weeks(4);
  expect(owed()).toBe(3);
  weeks(1);
  expect(owed()).toBe(6);
});

it('a cleric of level 9 builds at half price, and works follow one another at 500 gp a day', () => {
  const { table, acquire, spent, maud } = town('basic', 'cleric 9');
  acquire('strongholds', 'keep');
  acquire('strongholds', 'castle-wall', 2);
  expect(spent()).toBe(42_500);
  expect(maud().estate.map(({ readyAt }) => (readyAt - table.campaign.clock) / DAY)).toEqual([150, 170]);
});

it('an edited wage is the one that is paid', () => {
  const { table, acquire, spent } = town('basic', 'fighter 1');
  const edit = editCells('basic', 'mercenaries', (value, { key }) => (key === 'wage' ? 7 : value));
  table.run({ type: 'house/change', save: [edit] });
  acquire('mercenaries', 'archer/wage', 2);
  expect([spent(), rulesOf(table.campaign).party.hirelings[1].monthlyWage]).toEqual([14, 7]);
});

it('followers come at name level, and once', () => {
  const call = ({ table, maud }, faces: number[]) => table.run({ type: 'party/call-followers', id: maud().id }, faces);
  expect(() => call(town('basic', 'cleric 8'), [])).toThrow('no more followers');
  const patriarch = town('basic', 'cleric 9');
  call(patriarch, [1, 2, 3, 4, 5]);
  expect(patriarch.maud().estate).toEqual([{ name: 'Devoted fighter', count: 150 }]);
  expect(() => call(patriarch, [])).toThrow('no more followers');
});
