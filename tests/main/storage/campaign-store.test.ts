import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newCampaign } from '@shared/campaign/campaign';
import { execute } from '@shared/campaign/execute';
import { newLedger } from '@shared/campaign/ledger';
import { seededDice } from '@shared/dice/source';
import { expect, test } from 'vitest';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { safeFileName } from '../../../main/storage/files';
import { scratchFolder } from '../../support/scratch';

async function run(store: CampaignStore, command) {
  await store.commit({ kind: 'do', change: execute(store.ledger.campaign, command, seededDice(1)).change });
}

async function renamed(...names: string[]) {
  const folder = join(scratchFolder(), 'campaign');
  mkdirSync(folder);
  const store = await CampaignStore.create(folder, newLedger(newCampaign('Start', 'first-quest', [])));
  for (const name of names) await run(store, { type: 'campaign/rename', name });
  return { store, folder, journal: join(folder, 'journal.log'), snapshot: join(folder, 'campaign.json') };
}

test('undo and redo survive reopening', async () => {
  const { store, folder } = await renamed('One', 'Two');
  await store.commit({ kind: 'undo' });
  await CampaignStore.open(folder);
  const { store: reopened } = await CampaignStore.open(folder);
  expect(reopened.ledger.campaign.name).toBe('One');
  await reopened.commit({ kind: 'redo' });
  expect((await readCampaign(folder)).ledger.campaign.name).toBe('Two');
});

test('a write cut off at any byte loses only the change that was never shown as saved', async () => {
  const { folder, journal } = await renamed('Ône', 'Twö');
  const bytes = readFileSync(journal);
  for (let length = bytes.indexOf('\n') + 1; length < bytes.length - 1; length++) {
    writeFileSync(journal, bytes.subarray(0, length));
    const { ledger, journal: read } = await readCampaign(folder);
    expect([ledger.campaign.name, read.damagedLine]).toEqual(['Ône', null]);
  }
});

test('a damaged line is named, and the file is kept', async () => {
  const { folder, journal } = await renamed('One', 'Two', 'Three');
  const damaged = readFileSync(journal, 'utf8').replace('Two', 'Twx');
  writeFileSync(journal, damaged);
  const { store, notice } = await CampaignStore.open(folder);
  expect(store.ledger.campaign.name).toBe('One');
  expect(notice).toMatch(/^Line 2 of journal.log is damaged/);
  expect(
    readFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.includes('damaged')),
      ),
      'utf8',
    ),
  ).toBe(damaged);
});

test('a crash between writing the snapshot and emptying the journal applies nothing twice', async () => {
  const { folder, journal } = await renamed('One', 'Two');
  const entries = readFileSync(journal);
  await CampaignStore.open(folder);
  writeFileSync(journal, entries);
  expect((await readCampaign(folder)).ledger.undo).toHaveLength(2);
});

test('a long journal is folded into the snapshot without loss', async () => {
  const { store, folder, journal } = await renamed();
  const { id } = store.ledger.campaign.panels.find(({ content }) => content.kind === 'notes');
  for (const letter of 'abcdefg') await run(store, { type: 'screen/write', id, text: letter.repeat(90_000) });
  expect(readFileSync(journal, 'utf8').split('\n').length).toBeLessThan(7);
  expect((await readCampaign(folder)).ledger).toEqual(store.ledger);
});

test('a folder that has been through a Windows editor opens the same', async () => {
  const { store, folder, journal, snapshot } = await renamed('One');
  for (const file of [journal, snapshot])
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  expect((await readCampaign(folder)).ledger).toEqual(store.ledger);
});

test.each([
  ['"version": 1', '"version": 99', /newer Lanthorn \(format 99\)/],
  ['"clock": 32400', '"clock": "noon"', /campaign\.clock/],
  ['"log"', 'log', /campaign.json in campaign cannot be read/],
])('with %s turned into %s, it is refused untouched', async (from, to, cause) => {
  const { folder, snapshot } = await renamed('One');
  writeFileSync(snapshot, readFileSync(snapshot, 'utf8').replace(from, to));
  const files = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const before = files();
  await expect(CampaignStore.open(folder)).rejects.toThrow(cause);
  expect(files()).toEqual(before);
});

test('while its folder is gone no change is made, and saving goes on when it is back', async () => {
  const { store, folder } = await renamed('One');
  renameSync(folder, `${folder}-away`);
  await expect(run(store, { type: 'campaign/rename', name: 'Two' })).rejects.toThrow(/is not there/);
  expect(store.ledger.campaign.name).toBe('One');
  renameSync(`${folder}-away`, folder);
  await run(store, { type: 'campaign/rename', name: 'Three' });
  expect((await readCampaign(folder)).ledger.undo).toHaveLength(2);
});

test.each([
  ['../../etc: "x"?', 'etc x'],
  ['CON', 'Untitled CON'],
  ['...', 'Untitled'],
  ['Château 龍', 'Château 龍'],
])('"%s" is the file name "%s"', (text, name) => {
  expect(safeFileName(text)).toBe(name);
});
