import { expect, test } from 'vitest';
import { CampaignStore } from '../../../main/storage/campaign-store';
import { edit, renamed, run } from '../../support/stored';

const addRoom = (store, name) => run(store, { type: 'room/add', room: { number: '1', name } });
const roomsOf = ({ history }) =>
  Object.entries(history.campaign.rooms).map(([key, { id, name }]) => key === id && name);

async function withRoomByHand(before: (store: CampaignStore) => Promise<unknown>, idFor: (lastId: number) => number[]) {
  const { store, folder, snapshot } = await renamed();
  await addRoom(store, 'Hall');
  await store.rest();
  const [key, id = key] = idFor(store.history.campaign.lastId);
  await before(store);
  edit(snapshot, (text) =>
    text.replace('"rooms": {', `"rooms": {"${key}": {"id":"${id}","number":"9","name":"By hand"},`),
  );
  return (await CampaignStore.open(folder)).store;
}

const nothing = () => Promise.resolve();

test.each([
  ['the next id', (last) => [last + 1]],
  ['a later id', (last) => [last + 2]],
  ['a new key and the id of the room that it was copied from', (last) => [last + 1, last]],
])('a room added by hand with %s is not written over, even after an undo', async (_name, idFor) => {
  const store = await withRoomByHand(nothing, idFor);
  await store.commit({ kind: 'undo' });
  for (const name of ['A', 'B', 'C']) await addRoom(store, name);
  expect(roomsOf(store)).toEqual(['By hand', 'A', 'B', 'C']);
});

test('nor by a room that is still in the journal', async () => {
  const store = await withRoomByHand(
    (before) => addRoom(before, 'Cellar'),
    (last) => [last + 1],
  );
  await addRoom(store, 'New');
  expect(roomsOf(store)).toEqual(['Hall', 'Cellar', 'By hand', 'New']);
});

test('nor by a room that Redo brings back', async () => {
  const undone = async (before) => {
    await addRoom(before, 'Cellar');
    await before.commit({ kind: 'undo' });
    await before.rest();
  };
  const store = await withRoomByHand(undone, (last) => [last + 1]);
  await store.commit({ kind: 'redo' });
  await addRoom(store, 'New');
  expect(roomsOf(store)).toEqual(['Hall', 'Cellar', 'By hand', 'New']);
});
