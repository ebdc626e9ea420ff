import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { disk } from '../../support/faulty-disk';
import { scratchFolder } from '../../support/scratch';
import { edit, filesIn, machine, rename, renamed } from '../../support/stored';

vi.mock('node:fs/promises', async (original) =>
  (await import('../../support/faulty-disk')).withFaults(await original()),
);
vi.mock('node:timers/promises', async (original) => ({ ...(await original()), setTimeout: () => Promise.resolve() }));

const mend = () => Object.assign(disk, { fault: () => undefined, meanwhile: undefined });
afterEach(mend);

const nameOnDisk = async (folder: string) => (await readCampaign(folder)).history.campaign.name;

describe.each([
  ['ENOSPC', 'the disk is full'],
  ['EACCES', 'permission was refused'],
  ['torn', 'the disk is full'],
  ['EBUSY', 'another program has the file open'],
])('%s', (code, cause) => {
  test('from any step of a change, a fold or a backup on, it is told, and nothing is lost', async () => {
    const stepsFailed = new Set<string>();
    for (let first = 0, calls = 1; first < calls; first++) {
      const { store, folder } = await renamed('One');
      const told: string[] = [];
      store.onUpkeepFailed = (why) => told.push(why);
      calls = 0;
      disk.fault = ({ step }) => {
        if (calls === first) stepsFailed.add(step);
        return calls++ >= first ? code : undefined;
      };
      await rename(store, 'Two');
      const shownAsSaved = store.trouble === null;
      await store.rest();
      if (calls <= first) break;
      await rename(store, 'Three');
      expect([store.history.campaign.name, store.trouble]).toEqual(['Three', { cause, changes: shownAsSaved ? 1 : 2 }]);
      if (shownAsSaved) expect(told).toEqual([cause]);

      const ifKilledNow = await readCampaign(folder);
      const isTorn = /[^\n]$/.test(readFileSync(join(folder, 'journal.log'), 'utf8'));
      expect(ifKilledNow.problems).toEqual(isTorn ? [expect.stringContaining('ends in the middle')] : []);
      expect(shownAsSaved ? ['Two'] : ['One', 'Two']).toContain(ifKilledNow.history.campaign.name);
      mend();
      await store.save();
      await rename(store, 'Four');
      const read = await readCampaign(folder);
      expect([store.trouble, read.problems, read.history]).toEqual([null, [], store.history]);
    }
    expect([...stepsFailed].sort()).toEqual(['datasync', 'mkdir', 'open', 'rename', 'sync', 'writeFile']);
  });

  test('at any step of a recovery, the damaged file is never lost', async () => {
    const { folder: original, snapshot } = await renamed('One');
    const damaged = edit(snapshot, (text) => text.slice(0, 300));
    for (let first = 0, calls = 1; first < calls; first++) {
      const folder = scratchFolder();
      cpSync(original, folder, { recursive: true });
      calls = 0;
      disk.fault = () => (calls++ >= first ? code : undefined);
      const { store } = await CampaignStore.open(folder);
      expect(Object.values(filesIn(folder))).toContain(damaged);
      expect(await nameOnDisk(folder)).toBe('One');
      mend();
      await store.save();
      expect([store.trouble, (await readCampaign(folder)).problems]).toEqual([null, []]);
    }
  });
});

test('a file that is locked for a moment is waited for', async () => {
  const { store, folder } = await renamed('One');
  let locked = 3;
  disk.fault = ({ step }) => (step === 'rename' && locked-- > 0 ? 'EPERM' : undefined);
  await store.backUp('asked');
  expect(readFileSync(join(folder, 'campaign.json'), 'utf8')).toContain('"name": "One"');
});

test('a folder that has gone is not made again, and gets everything when it is back', async () => {
  const { store, folder } = await renamed('One');
  renameSync(folder, `${folder}-away`);
  await rename(store, 'Two');
  await store.rest();
  expect([store.trouble?.cause, existsSync(folder)]).toEqual(['the folder or file is not there', false]);
  renameSync(`${folder}-away`, folder);
  await store.save();
  expect([store.trouble, await nameOnDisk(folder)]).toEqual([null, 'Two']);
});

test.each(['campaign.json', 'journal.log'])('%s, deleted during play, is written again', async (file) => {
  const { store, folder } = await renamed('One');
  rmSync(join(folder, file));
  await rename(store, 'Two');
  const read = await readCampaign(folder);
  expect([store.trouble, read.problems, read.history]).toEqual([null, [], store.history]);
});

test('unsaved changes are not left behind unasked, and can be saved elsewhere', async () => {
  const { workspace, last, home, ...app } = await machine();
  await workspace.create('One', 'first-quest');
  const { folder } = workspace;
  disk.fault = () => 'ENOSPC';
  await app.rename('Two');
  await workspace.close();
  expect([last('trouble').trouble.changes, last('leaving').quit, workspace.folder]).toEqual([1, false, folder]);
  await expect(workspace.saveElsewhere(join(home, 'full'))).rejects.toThrow(/cannot be written: the disk is full/);
  mend();
  await workspace.saveElsewhere(join(home, 'stick'));
  expect([last('trouble').trouble, await nameOnDisk(join(home, 'stick', 'Two'))]).toEqual([null, 'Two']);
});

test('a campaign that cannot be begun leaves no folder', async () => {
  const { workspace, campaignsFolder } = await machine();
  disk.fault = ({ step }) => (step === 'writeFile' ? 'torn' : undefined);
  await expect(workspace.create('One', 'first-quest')).rejects.toThrow(/the disk is full/);
  expect(readdirSync(campaignsFolder)).toEqual([]);
});

test.each([
  ['a change', 'journal.log', (store) => rename(store, 'Two')],
  ['a fold', 'campaign.json', (store) => store.backUp('asked').catch(() => store.save())],
])('what another program writes in the middle of %s is not written over', async (_name, file, write) => {
  const { store, folder } = await renamed('One');
  disk.meanwhile = (call) => {
    if (call.step !== 'writeFile' || !call.file.includes(file) || call.file.includes('.gz')) return;
    mend();
    appendFileSync(join(folder, file), 'theirs\n');
  };
  await write(store);
  expect([store.hasConflict, readFileSync(join(folder, file), 'utf8').includes('theirs\n')]).toEqual([true, true]);
});
