import { expect, test } from 'vitest';
import { homebrew, Table } from '../support/table';

function midCasting() {
  const table = new Table('first-edition', ['Ann magic-user 3']).against(homebrew({}), 5);
  const { id } = table.who('Ann');
  table.run({
    type: 'creature/use',
    id,
    key: 'magic-user/magic-missile',
    targetIds: [table.who('Raider').id],
    now: true,
  });
  expect(table.fight.seats[id].casting).toBeDefined();
  return { table, id, first: table.fight.id };
}

test('a new fight pauses the running one with a line in the log, and breaks off a spell begun there', () => {
  const { table, id, first } = midCasting();
  table.run({ type: 'fight/improvise', monster: homebrew({}), count: '1' });
  expect(table.events().slice(0, 2)).toMatchObject([{ about: 'paused' }, { kind: 'spoiled', who: 'Ann' }]);
  expect([table.who('Ann').conditions, table.campaign.fights[first].seats[id].casting]).toEqual([[], undefined]);
});

test('a fight that is paused and resumed keeps its spell', () => {
  const { table, id, first } = midCasting();
  table.run({ type: 'fight/resume', id: null });
  table.run({ type: 'fight/resume', id: first });
  expect(table.who('Ann').conditions).toHaveLength(1);
  expect(table.fight.seats[id].casting).toBeDefined();
});
