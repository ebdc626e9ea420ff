import { produceWithPatches } from 'immer';
import { expect, test } from 'vitest';
import { checkChange } from '@shared/model/campaign/validate-change';
import { Table } from '../../support/table';

const game = new Table('first-quest', ['Bryn, fighter 1, 8 hp']).against('orc', 4);
const { id } = game.who('Bryn');

function check(change: (draft) => unknown) {
  const [next, patches] = produceWithPatches(game.campaign, (draft) => void change(draft));
  checkChange(next, patches);
}

test.each([
  ['a number out of bounds', (draft) => (draft.fights[game.fight.id].foes[game.who('Orc').id].hp = 1e9)],
  ['a missing field', (draft) => delete draft.characters[id].name],
  ['a bad entry in a list', (draft) => draft.characters[id].conditions.push({ name: '', rounds: null })],
  ['a key that is no id', (draft) => (draft.characters.bryn = game.who('Bryn'))],
  ['a fault inside a panel', (draft) => (draft.panels[0].content.tableId = 7)],
])('%s is refused', (_name, change) => {
  expect(() => check(change)).toThrow(/cannot be used/);
});

test('removing a record is sound', () => {
  expect(() => check((draft) => delete draft.characters[id])).not.toThrow();
});

test('so is changing a record and then removing it', () => {
  const [wounded, first] = produceWithPatches(game.campaign, (draft) => void draft.characters[id].hp--);
  const [next, second] = produceWithPatches(wounded, (draft) => void delete draft.characters[id]);
  expect(() => checkChange(next, [...first, ...second])).not.toThrow();
});
