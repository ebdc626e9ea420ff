import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { safeFileName } from '../../../main/storage/files';
import { filesIn, rename, renamed, run } from '../../support/stored';

test('undo and redo survive reopening', async () => {
  const { store, folder } = await renamed('One', 'Two');
  await store.commit({ kind: 'undo' });
  await CampaignStore.open(folder);
  const { store: reopened } = await CampaignStore.open(folder);
  expect(reopened.history.campaign.name).toBe('One');
  await reopened.commit({ kind: 'redo' });
  expect((await readCampaign(folder)).history.campaign.name).toBe('Two');
});

test('a write cut off at any byte loses only the change that was never shown as saved', async () => {
  const { folder, journal } = await renamed('Ône', 'Twö');
  const bytes = readFileSync(journal);
  for (let length = bytes.indexOf('\n') + 1; length < bytes.length - 1; length++) {
    writeFileSync(journal, bytes.subarray(0, length));
    const { history, journal: read } = await readCampaign(folder);
    expect([history.campaign.name, read.damagedLine]).toEqual(['Ône', null]);
  }
});

test('a journal that ends in the middle of a line is named, and play goes on', async () => {
  const { folder, journal } = await renamed('One', 'Two');
  writeFileSync(journal, readFileSync(journal).subarray(0, -9));
  const { store, problems } = await CampaignStore.open(folder);
  await rename(store, 'Three');
  await rename(store, 'Four');
  const read = await readCampaign(folder);
  expect([problems, read.problems, read.history]).toEqual([
    [expect.stringContaining('ends in the middle')],
    [],
    store.history,
  ]);
});

test('opening a campaign and leaving it writes nothing', async () => {
  const { folder } = await renamed('One');
  const before = filesIn(folder);
  await (await CampaignStore.open(folder)).store.rest();
  expect(filesIn(folder)).toEqual(before);
});

test('a crash between writing the snapshot and emptying the journal applies nothing twice', async () => {
  const { store, folder, journal } = await renamed('One', 'Two');
  const entries = readFileSync(journal);
  await store.rest();
  expect(readFileSync(journal, 'utf8')).toBe('');
  writeFileSync(journal, entries);
  expect((await readCampaign(folder)).history.undo).toHaveLength(2);
});

test('a long journal is folded into the snapshot without loss', async () => {
  const { store, folder, journal } = await renamed();
  const { id } = store.history.campaign.panels.find(({ content }) => content.kind === 'notes');
  for (const letter of 'abcdefg') await run(store, { type: 'screen/write', id, text: letter.repeat(90_000) });
  await expect.poll(() => readFileSync(journal, 'utf8').split('\n').length, { timeout: 30_000 }).toBeLessThan(7);
  expect((await readCampaign(folder)).history).toEqual(store.history);
  await store.rest();
});

test.each(['utf8', 'utf16le'] as const)(
  'a folder that has been through a Windows editor, as %s, opens the same',
  async (encoding) => {
    const { store, folder, journal, snapshot } = await renamed('Öne');
    for (const file of [journal, snapshot])
      writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`, encoding);
    const reopened = await CampaignStore.open(folder);
    expect([reopened.store.history, reopened.problems]).toEqual([store.history, []]);
    await rename(reopened.store, 'Two');
    expect((await readCampaign(folder)).history).toEqual(reopened.store.history);
  },
);

test.each([
  ['../../etc: "x"?', 'etc x'],
  ['CON', 'Untitled CON'],
  ['...', 'Untitled'],
  ['Château 龍', 'Château 龍'],
])('"%s" is the file name "%s"', (text, name) => {
  expect(safeFileName(text)).toBe(name);
});
