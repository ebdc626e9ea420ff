import { expect, test } from 'vitest';
import { execute } from '@shared/commands/execute';
import { withSeenFoesNumbered } from '@shared/commands/number-seen-foes';
import { seededDice } from '@shared/dice/source';
import { takeStep } from '@shared/model/campaign/history';
import { sceneOf } from '@shared/player-view/view';
import { Table } from '../../support/table';
import fc from 'fast-check';

/** Goblins that were all hidden before the players began to watch. */
function ambush(count: number) {
  const table = new Table('first-quest', ['Bryn, fighter 1, 8 hp']).against('goblin', ...Array(count).fill(4));
  const ids = Object.keys(table.fight.foes);
  table.run({ type: 'map/edit-tokens', ids, changes: { hidden: true } });
  const show = (indexes: number[], hidden = false) => {
    const command = { type: 'map/edit-tokens', ids: indexes.map((index) => ids[index]), changes: { hidden } };
    const { change } = withSeenFoesNumbered(execute(table.campaign, command, seededDice(1)), seededDice(1));
    if (change) takeStep(table.history, { kind: 'do', change });
  };
  const referees = () => ids.map((id) => table.fight.foes[id].name);
  const players = () =>
    sceneOf(table.campaign, null).figures.flatMap(({ side, name }) => (side === 'party' ? [] : name));
  return { table, ids, show, referees, players };
}

test('monsters that are all seen at once keep the numbers of their encounter', () => {
  const { show, referees, players } = ambush(3);
  show([0, 1, 2]);
  expect([referees(), players()]).toEqual(Array(2).fill(['Goblin 1', 'Goblin 2', 'Goblin 3']));
});

test('the third of three, seen alone, is just a goblin on both screens, and one Undo takes that back', () => {
  const { table, show, referees, players } = ambush(3);
  show([2]);
  expect([referees(), players()]).toEqual([['Goblin 3', 'Goblin 2', 'Goblin'], ['Goblin']]);
  expect(table.history.log.at(-1).why).toBe('Goblin 1 is now Goblin 3, Goblin 3 is now Goblin');
  takeStep(table.history, { kind: 'undo' });
  expect([referees(), players()]).toEqual([['Goblin 1', 'Goblin 2', 'Goblin 3'], []]);
});

test('a name that the referee gave stays the referee’s', () => {
  const { table, ids, show, referees, players } = ambush(2);
  table.run({ type: 'creature/edit', id: ids[0], changes: { name: 'The traitor' } });
  show([0, 1]);
  expect([referees(), players()]).toEqual([
    ['The traitor', 'Goblin 2'],
    ['Goblin 1', 'Goblin 2'],
  ]);
});

test('however they come and go, a label is the same on both screens, never changes, and counts only those seen', () => {
  const steps = fc.array(fc.tuple(fc.subarray([0, 1, 2, 3, 4], { minLength: 1 }), fc.boolean()), { maxLength: 8 });
  fc.assert(
    fc.property(steps, (given) => {
      const { show, referees, players } = ambush(5);
      const [inView, labels] = [new Set<number>(), new Map<number, string>()];
      for (const [indexes, hidden] of given) {
        show(indexes, hidden);
        for (const index of indexes) inView[hidden ? 'delete' : 'add'](index);
        const names = referees();
        for (const index of inView) if (!labels.has(index)) labels.set(index, names[index]);
        expect(players()).toEqual(names.filter((_name, index) => inView.has(index)));
        expect([...labels.keys()].map((index) => names[index])).toEqual([...labels.values()]);
        const numbers = [...labels.values()].map((label) => Number(label.split(' ')[1] ?? 1));
        expect(numbers.sort()).toEqual([1, 2, 3, 4, 5].slice(0, labels.size));
        expect(new Set(names).size).toBe(5);
      }
    }),
  );
});
