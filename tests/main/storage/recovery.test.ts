import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { campaignSchema } from '@shared/model/campaign/campaign';
import { newHistory } from '@shared/model/campaign/history';
import { sampleCampaign } from '../../../main/library/sample';
import { worthKeeping } from '../../../main/storage/backups';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { readFiles } from '../../../main/storage/reading';
import { salvage } from '../../../main/storage/salvage';
import { Settings } from '../../../main/storage/settings';
import { snapshotBytes } from '../../../main/storage/snapshot';
import { PICTURE } from '../../support/random-commands';
import { scratchFolder } from '../../support/scratch';
import { edit, filesIn, rename, renamed, run } from '../../support/stored';
import fc from 'fast-check';

const SAMPLE = sampleCampaign('first-quest', PICTURE, []);
const keptAs = (folder: string, problems: string[]) =>
  readFileSync(join(folder, /\S+-damaged-\w+\.\w+/.exec(problems.join(' '))[0]), 'utf8');

test.each([
  ['cut short', (text: string) => text.slice(0, text.length / 2)],
  ['empty', () => ''],
  ['all zeros', (text: string) => '\0'.repeat(text.length)],
  ['wrong in one field', (text: string) => text.replace('"clock": 32400', '"clock": "noon"')],
])('a snapshot that is %s is kept and named, and nothing is lost', async (_name, damage) => {
  const { store, folder, snapshot } = await renamed('One');
  await store.rest();
  await rename(store, 'Two');
  const damaged = edit(snapshot, damage);
  const { store: opened, problems } = await CampaignStore.open(folder);
  expect([opened.history, keptAs(folder, problems)]).toEqual([store.history, damaged]);
  expect(await readCampaign(folder)).toMatchObject({ history: store.history, problems: [] });
});

test('a snapshot that is missing is rebuilt, past a backup that is damaged too', async () => {
  const { store, folder, snapshot, journal } = await renamed('One');
  const entries = readFileSync(journal);
  await store.rest();
  const [latest] = await store.backups.list();
  writeFileSync(join(folder, 'backups', latest.id, 'campaign.json.gz'), 'rot');
  writeFileSync(journal, entries);
  rmSync(snapshot);
  expect((await CampaignStore.open(folder)).store.history).toEqual(store.history);
});

test('with no backup, a bad record is left out by name and the rest is kept', async () => {
  const folder = scratchFolder();
  await rename(await CampaignStore.create(folder, newHistory(SAMPLE)), 'Later');
  rmSync(join(folder, 'backups'), { recursive: true });
  const [lost, ...others] = Object.values(SAMPLE.characters);
  edit(join(folder, 'campaign.json'), (text) => text.replace(`"hp":${lost.hp}`, '"hp":"x"'));
  const { store, problems } = await CampaignStore.open(folder);
  expect(problems[1]).toContain(`undo history, 1 character (${lost.name}).`);
  const characters = Object.fromEntries(others.map((each) => [each.id, each]));
  expect(store.history.campaign).toEqual({ ...SAMPLE, name: 'Later', characters });
});

test('wherever a snapshot is cut or holed, what is salvaged is sound and has the records before the fault', async () => {
  const text = String(await snapshotBytes({ history: newHistory(SAMPLE), sequence: 0 }));
  const at = fc.integer({ min: text.indexOf('\n"encounters"') + 14, max: text.length });
  fc.assert(
    fc.property(at, fc.constantFrom(1, 512, Infinity), (from, length) => {
      const { campaign } = salvage(text.slice(0, from) + text.slice(from + length), 'Folder').history;
      expect(campaignSchema.parse(campaign).characters).toEqual(SAMPLE.characters);
    }),
    { numRuns: 150 },
  );
});

test.each([
  ['counts', (text: string) => text, /1 map, .*\d+ rooms/],
  ['no counts', (text: string) => text.replace(/^"counts".*\n/m, ''), /any maps, .*any rooms/],
])('a snapshot with %s that is cut before its maps and rooms lists them as lost', async (_name, age, lost) => {
  const text = age(String(await snapshotBytes({ history: newHistory(SAMPLE), sequence: 0 })));
  expect(salvage(text.slice(0, text.indexOf('\n"maps"')), 'Folder').dropped.join(', ')).toMatch(lost);
});

test('wherever a snapshot is cut or holed, every kind of record that is lost is counted', async () => {
  const text = String(await snapshotBytes({ history: newHistory(SAMPLE), sequence: 0 }));
  const at = fc.integer({ min: text.indexOf('\n"encounters"'), max: text.length });
  fc.assert(
    fc.property(fc.noBias(at), fc.constantFrom(1, 512, 4096, Infinity), (from, length) => {
      const { history, dropped } = salvage(text.slice(0, from) + text.slice(from + length), 'Folder', SAMPLE);
      for (const word of ['encounter', 'map', 'room']) {
        const lost = Object.entries(SAMPLE[`${word}s`]).filter(([id]) => !history.campaign[`${word}s`][id]);
        const said = dropped.find((line) => new RegExp(`^\\d+ ${word}s? \\(`).test(line));
        expect(parseInt(said ?? '0')).toBe(lost.length);
        if (lost.length > 0) expect(said).toContain(lost[0][1].name);
      }
    }),
    { numRuns: 100 },
  );
});

test('a journal that has been deleted is named', async () => {
  const { folder, journal } = await renamed('One');
  rmSync(journal);
  expect((await CampaignStore.open(folder)).problems).toEqual([expect.stringMatching(/^journal.log is missing/)]);
});

test('backups taken in quick succession do not push out those of the hours before', () => {
  const now = new Date(2030, 5, 1, 22, 10).getTime();
  const minutesAgo = [
    ...Array.from({ length: 30 }, (_, at) => at / 30),
    ...Array.from({ length: 9 }, (_, at) => 15 * (at + 1)),
  ];
  const backups = minutesAgo.map((ago) => ({ at: now - ago * 60_000, reason: 'play' }));
  expect([...worthKeeping(backups)]).toEqual([backups[0], ...backups.slice(30)]);
});

test('what is no campaign at all is refused untouched', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'campaign.json'), '{ "title": "Another program’s" }');
  const before = filesIn(folder);
  await expect(CampaignStore.open(folder)).rejects.toThrow(/it is not a Lanthorn campaign/);
  expect(filesIn(folder)).toEqual(before);
});

test('a snapshot edited by hand opens as edited, and says so once', async () => {
  const { folder, snapshot } = await renamed();
  edit(snapshot, (text) => text.replace('"Start"', '"Edited"'));
  const { store, problems } = await CampaignStore.open(folder);
  expect([store.history.campaign.name, problems]).toEqual(['Edited', [expect.stringContaining('edited or damaged')]]);
  expect((await CampaignStore.open(folder)).problems).toEqual([]);
});

test('past a damaged journal line, the changes that did not build on it are recovered', async () => {
  const { store, folder, journal } = await renamed('One', 'Two', 'Three');
  await run(store, { type: 'campaign/switch-pack', packId: 'fen-1', on: true });
  const damaged = edit(journal, (text) => text.replace('Two', 'Twx'));
  const { store: opened, problems } = await CampaignStore.open(folder);
  expect(opened.history.campaign).toMatchObject({ name: 'One', packIds: ['fen-1'] });
  expect(problems[0]).toMatch(/^Line 2 of journal.log is damaged.*and 1 later change\. 2 changes could not/);
  expect(keptAs(folder, problems)).toBe(damaged);
  expect(await readCampaign(folder)).toMatchObject({ history: opened.history, problems: [] });
});

test('a restore can itself be taken back, and survives a crash before the journal is emptied', async () => {
  const { store, folder, journal } = await renamed('One', 'Two');
  const entries = readFileSync(journal);
  const historyOf = async (backup) => readFiles(await store.backups.read(backup)).history;
  await store.restore(await historyOf((await store.backups.list())[0]));
  writeFileSync(journal, entries);
  expect(await readCampaign(folder)).toMatchObject({
    history: { campaign: { name: 'Start' }, undo: [] },
    problems: [],
  });
  const before = (await store.backups.list()).find(({ reason }) => reason === 'restore');
  expect([before.name, before.lastChange, (await historyOf(before)).undo.length]).toEqual([
    'Two',
    'Rename the campaign',
    2,
  ]);
});

test('backups rotate on disk', async () => {
  const { store } = await renamed();
  for (let night = 1; night <= 13; night++) {
    await rename(store, `Night ${night}`);
    await store.rest();
  }
  const names = (await store.backups.list()).map(({ name }) => name);
  expect(names.slice(0, 10)).toEqual(Array.from({ length: 10 }, (_, at) => `Night ${13 - at}`));
  // Midnight may fall among them.
  expect(names.length).toBeLessThan(12);
});

test('of two years of backups, the latest, each recent day’s and month’s last, and an upgrade’s are kept', () => {
  const backups = Array.from({ length: 730 * 4 }, (_, age) => ({
    at: new Date(2030, 11, 31 - Math.floor(age / 4), 22 - (age % 4)).getTime(),
    reason: age === 2001 ? 'upgrade' : 'play',
  }));
  const kept = worthKeeping(backups);
  expect([kept.size, kept.has(backups[2001]), kept.has(backups[31 * 4])]).toEqual([10 + 11 + 11 + 1, true, true]);
});

test('damaged settings are kept and named, and those that can be read are used', async () => {
  const home = scratchFolder();
  const recent = ['One', 'Two'].map((name) => ({ folder: name, name, rulesetId: 'rat-hack', openedAt: 1 }));
  await (await Settings.load(home, 'A4')).update({ preferences: { theme: 'light', paper: 'Letter' }, recent });
  const damaged = edit(join(home, 'settings.json'), (text) => text.slice(0, text.indexOf('"Two"')));
  const { values, problem } = await Settings.load(home, 'A4');
  expect(values).toMatchObject({ preferences: { theme: 'light', paper: 'Letter' }, recent: [recent[0]] });
  expect(readFileSync(join(home, /settings-damaged-\w+\.json/.exec(problem)[0]), 'utf8')).toBe(damaged);
  expect(await Settings.load(home, 'A4')).toMatchObject({ values, problem: null });
});
