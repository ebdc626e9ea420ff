import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { summariesOf } from '../../../main/storage/choices';
import { readFiles } from '../../../main/storage/reading';
import { scratchFolder } from '../../support/scratch';
import { asUnstamped, edit, filesIn, machine, rename, renamed } from '../../support/stored';
import { SERVICES } from '../../support/synced';

const nameIn = async (folder: string) => (await readCampaign(folder)).history.campaign.name;
const namesOf = ({ version, rivals }: CampaignStore) =>
  [version, ...rivals].map(({ history }) => history.campaign.name);

/** A campaign, and a copy of its folder on another computer, where it is renamed these times and closed. */
async function twoFolders(...theirs: string[]) {
  const here = await renamed();
  const there = scratchFolder();
  cpSync(here.folder, there, { recursive: true });
  const { store: other } = await CampaignStore.open(there);
  for (const name of theirs) await rename(other, name);
  const bring = (file: string, as = file) => cpSync(join(there, file), join(here.folder, as), { recursive: true });
  return { ...here, other, there, bring };
}

async function diverged() {
  const both = await twoFolders('Theirs', 'Theirs again');
  await rename(both.store, 'Mine');
  await Promise.all([both.store.rest(), both.other.rest()]);
  return both;
}

async function closeOften(folder: string) {
  for (let night = 0; night < 12; night++) {
    const { store } = await CampaignStore.open(folder);
    await rename(store, `Night ${night}`);
    await store.rest();
  }
}

describe.each([
  ['with stamps', () => undefined],
  ['without stamps', asUnstamped],
])('in a folder %s', (_name, age) => {
  test.each(Object.keys(SERVICES))('a conflicted copy from %s is offered', async (service) => {
    const { folder, there, bring } = await diverged();
    [folder, there].forEach(age);
    bring('campaign.json', SERVICES[service]('campaign', '.json', 1));
    const { store, problems } = await CampaignStore.open(folder);
    expect([namesOf(store), problems]).toEqual([['Mine', 'Theirs again'], []]);
    expect(summariesOf(store).map(({ changes }) => changes)).toEqual(
      [1, 2].map((times) => [{ label: 'Rename the campaign', times }]),
    );
  });

  test('a conflicted copy that is only newer is followed, and one that is only older is passed over', async () => {
    const { folder, there, other, bring, snapshot } = await twoFolders('Theirs');
    await other.rest();
    [folder, there].forEach(age);
    cpSync(snapshot, join(folder, 'campaign 3.json'));
    bring('campaign.json', 'campaign 2.json');
    const { store } = await CampaignStore.open(folder);
    expect(namesOf(store)).toEqual(['Theirs']);
    await rename(store, 'Later');
    const again = await CampaignStore.open(folder);
    expect([namesOf(again.store), again.problems]).toEqual([['Later'], []]);
  });

  test('an older snapshot put back gives way to the newer backup, and that is said', async () => {
    const { store, folder, snapshot } = await renamed();
    const older = readFileSync(snapshot);
    await rename(store, 'Newer');
    await store.rest();
    writeFileSync(snapshot, older);
    age(folder);
    const opened = await CampaignStore.open(folder);
    expect([namesOf(opened.store), opened.problems]).toEqual([['Newer'], [expect.stringContaining('is older')]]);
  });

  test('a version that is only in a backup is never rotated away', async () => {
    const { folder, there, bring } = await diverged();
    [folder, there].forEach(age);
    bring('backups');
    await closeOften(folder);
    expect(namesOf((await CampaignStore.open(folder)).store)).toEqual(['Night 11', 'Theirs again']);
  });

  test('nor is one with fewer changes than the open one', async () => {
    const { folder, there } = await diverged();
    [folder, there].forEach(age);
    cpSync(join(folder, 'backups'), join(there, 'backups'), { recursive: true });
    await closeOften(there);
    expect(namesOf((await CampaignStore.open(there)).store)).toEqual(['Night 11', 'Mine']);
  });

  test('with the snapshot emptied, the journal tells which backup is this computer’s', async () => {
    const { store, folder, there, snapshot, bring } = await diverged();
    await rename(store, 'Mine again');
    [folder, there].forEach(age);
    bring('backups');
    writeFileSync(snapshot, '');
    expect(namesOf((await CampaignStore.open(folder)).store).sort()).toEqual(['Mine again', 'Theirs again']);
  });

  test('with the snapshot and the journal empty, both computers’ backups are offered', async () => {
    const { folder, there, snapshot, bring } = await diverged();
    [folder, there].forEach(age);
    bring('backups');
    writeFileSync(snapshot, '');
    expect(namesOf((await CampaignStore.open(folder)).store).sort()).toEqual(['Mine', 'Theirs again']);
  });

  test('a journal and backups that come before their snapshot are followed, and nothing is rewritten', async () => {
    const { folder, there, other, bring } = await twoFolders('One');
    await other.rest();
    for (const name of ['Two', 'Three', 'Four']) await rename(other, name);
    [folder, there].forEach(age);
    ['journal.log', 'backups'].forEach((file) => bring(file));
    const before = filesIn(folder);
    const { store } = await CampaignStore.open(folder);
    expect([store.history, store.rivals, filesIn(folder)]).toEqual([other.history, [], before]);
  });

  test('a journal that comes alone is named and kept, and offered once its snapshot is there', async () => {
    const { folder, there, other, bring } = await twoFolders('One');
    await other.rest();
    await rename(other, 'Two');
    [folder, there].forEach(age);
    bring('journal.log');
    const { store, problems } = await CampaignStore.open(folder);
    expect([namesOf(store), problems]).toEqual([['Start'], [expect.stringContaining('another copy')]]);
    await rename(store, 'Mine');
    bring('campaign.json', 'campaign 2.json');
    await store.refresh();
    expect(namesOf(store)).toEqual(['Mine', 'Two']);
  });

  test('one computer’s own history, with undos and a restore, is one version', async () => {
    const { store, folder, snapshot } = await renamed('One', 'Two');
    await store.rest();
    await store.restore(readFiles(await store.backups.read((await store.backups.list()).at(-1))).history);
    await rename(store, 'Three');
    await store.rest();
    await store.commit({ kind: 'undo' });
    await rename(store, 'Four');
    await store.rest();
    age(folder);
    expect((await readCampaign(folder)).problems).toEqual([]);
    rmSync(snapshot);
    expect(namesOf((await CampaignStore.open(folder)).store)).toEqual(['Four']);
  });
});

test.each([
  ['on getting the focus', (workspace) => workspace.save()],
  ['while it is left alone', (workspace) => workspace.lookForArrivals()],
  ['before the next action', (workspace) => workspace.execute({ type: 'roll/dice', dice: '1d6' })],
])('work that arrives while the app is open is loaded %s', async (_name, act) => {
  const [first, second] = [await machine(), await machine()];
  await first.workspace.create('Shared', 'first-quest');
  await second.workspace.open(first.workspace.folder);
  await first.rename('Newer');
  await act(second.workspace);
  expect([namesOf(second.workspace.current), second.last('opened').open.campaign.name]).toEqual([['Newer'], 'Newer']);
  expect(second.last('followed').message).toMatch(/^Loaded newer work/);
});

test('typing into a text that has just been changed elsewhere makes two versions', async () => {
  const [first, second] = [await machine(), await machine()];
  await first.workspace.create('Shared', 'first-quest');
  await second.workspace.open(first.workspace.folder);
  await first.rename('First');
  await second.rename('Second');
  expect([namesOf(second.workspace.current), second.workspace.trouble]).toEqual([['Second', 'First'], null]);
  await first.workspace.save();
  expect(namesOf(first.workspace.current)).toEqual(['First', 'Second']);
});

test('a version is not taken to be backed up when only the backup’s description has arrived', async () => {
  const { store, other, folder, bring } = await diverged();
  const [{ id }] = await other.backups.list();
  ['campaign.json', join('backups', id, 'about.json')].forEach((file) => bring(file));
  await store.refresh();
  await store.refresh();
  expect(namesOf(store)).toEqual(['Mine', 'Theirs again']);
  await rename(store, 'Mine again');
  expect(namesOf((await CampaignStore.open(folder)).store).sort()).toEqual(['Mine again', 'Theirs again']);
});

test('saved changes that a sync service writes over are kept, and both versions offered', async () => {
  const { folder, other, bring } = await twoFolders('Theirs');
  const app = await machine();
  await app.workspace.open(folder);
  await app.rename('Mine');
  await other.rest();
  ['campaign.json', 'journal.log'].forEach((file) => bring(file));
  expect([await app.workspace.finish(), app.last('rivals').rivals.length]).toEqual([true, 1]);
  expect(namesOf((await CampaignStore.open(folder)).store).sort()).toEqual(['Mine', 'Theirs']);
});

test.each([false, true])('a choice is asked once, and loses nothing (keeping both: %s)', async (keepsAll) => {
  const { folder, bring } = await diverged();
  bring('campaign.json', 'campaign 2.json');
  const { workspace, last } = await machine();
  await workspace.open(folder);
  const shown = summariesOf(workspace.current).map(({ id }) => id);
  await expect(workspace.choose({ id: shown[0], shown: [shown[0]], keepsAll })).rejects.toThrow(/nothing was chosen/);
  await workspace.choose({ id: shown[1], shown, keepsAll });
  expect([last('opened').open.campaign.name, last('rivals').rivals]).toEqual(['Theirs again', []]);
  const copies = last('recent').recent.slice(1);
  expect(await Promise.all(copies.map((copy) => nameIn(copy.folder)))).toEqual(
    keepsAll ? [expect.stringMatching(/^Mine \(/)] : [],
  );
  await closeOften(folder);
  const { store } = await CampaignStore.open(folder);
  const setAside = (await store.backups.list()).filter(({ reason }) => reason === 'set-aside');
  expect([namesOf(store), setAside.map(({ name }) => name)]).toEqual([['Night 11'], ['Mine']]);
});

test('a conflicted copy opens as a campaign: in its folder, or as a copy if it is elsewhere or passed', async () => {
  const { folder, there, bring } = await diverged();
  const { workspace, home, campaignsFolder } = await machine();
  bring('campaign.json', 'campaign 2.json');
  await workspace.open(join(folder, 'campaign 2.json'));
  expect([workspace.folder, namesOf(workspace.current)]).toEqual([folder, ['Theirs again', 'Mine']]);
  const shown = summariesOf(workspace.current).map(({ id }) => id);
  await workspace.choose({ id: shown[1], shown, keepsAll: false });
  cpSync(join(there, 'campaign.json'), join(home, 'sent to me.json'));
  for (const path of [join(folder, 'campaign 2.json'), join(home, 'sent to me.json')]) {
    await workspace.open(path);
    expect([workspace.folder.startsWith(campaignsFolder), namesOf(workspace.current)]).toEqual([
      true,
      ['Theirs again (copy)'],
    ]);
  }
});

test('what a newer Lanthorn saves while the campaign is open is not written over', async () => {
  const app = await machine();
  await app.workspace.create('Shared', 'first-quest');
  const snapshot = join(app.workspace.folder, 'campaign.json');
  const newer = edit(snapshot, (text) => text.replace(/"version": \d+/, '"version": 99'));
  await app.rename('Mine');
  await app.workspace.save();
  expect(app.workspace.trouble).toEqual({ cause: expect.stringContaining('newer'), changes: 1, isRescued: true });
  expect(readFileSync(snapshot, 'utf8')).toBe(newer);
});

test('a file that is put back unchanged is no conflict', async () => {
  const { store, journal, snapshot } = await renamed('One');
  for (const file of [journal, snapshot]) {
    const bytes = readFileSync(file);
    rmSync(file);
    writeFileSync(file, bytes);
  }
  await rename(store, 'Two');
  expect(store.trouble).toBeNull();
});

test('another computer’s journal is not replayed on this one’s snapshot, and is offered', async () => {
  const { store, folder, bring } = await twoFolders('Theirs', 'Theirs again');
  await rename(store, 'Mine');
  await store.rest();
  bring('journal.log');
  expect(namesOf((await CampaignStore.open(folder)).store).sort()).toEqual(['Mine', 'Theirs again']);
  expect((await readCampaign(folder)).problems).toEqual([expect.stringContaining('holds 2 versions')]);
});
