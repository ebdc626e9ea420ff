import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../../main/storage/migrations';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { lineFor } from '../../../main/storage/journal';
import { edit, filesIn, rename, renamed, run } from '../../support/stored';

const fromBuild = (shape: string, text: string) =>
  text.replace(/"checksum".*\n"shape".*\n/, `"shape": "${shape}",\n`).replace(/"tip".*\n/, '');
const withWeather = (text: string) => text.replace('"clock":', '"weather": "rain",\n"clock":');

test.each([
  ['a later format', (text) => text.replace('"version": 2', '"version": 3'), /format 3/],
  ['a later format, cut short', (text) => text.replace('"version": 2', '"version": 3').slice(0, 400), /format 3/],
  ['a field that is not known', (text) => fromBuild('99999-0', withWeather(text)), /weather/],
  ['a ruleset that is not known', (text) => fromBuild('99999-0', text.replace('first-quest', 'fifth')), /rulesetId/],
])('a campaign with %s is refused untouched', async (_name, change, cause) => {
  const { folder, snapshot } = await renamed('One');
  edit(snapshot, change);
  const before = filesIn(folder);
  const refusal = expect(CampaignStore.open(folder)).rejects;
  await refusal.toThrow(/newer Lanthorn/);
  await refusal.toThrow(cause);
  expect(filesIn(folder)).toEqual(before);
});

test('a field that is not known, in a campaign that is no newer, is carried along', async () => {
  const { folder, snapshot } = await renamed();
  edit(snapshot, (text) => fromBuild('1-0', withWeather(text)));
  const { store } = await CampaignStore.open(folder);
  await rename(store, 'One');
  await store.rest();
  expect(JSON.parse(readFileSync(snapshot, 'utf8')).campaign).toMatchObject({ name: 'One', weather: 'rain' });
});

test('a record that an older build removed comes back with the fields added since', async () => {
  const { store, folder, snapshot } = await renamed();
  await run(store, { type: 'map/add', name: 'Cave', picture: null });
  const { maps } = store.history.campaign;
  await run(store, { type: 'map/remove', id: Object.keys(maps)[0] });
  await store.rest();
  const older = edit(snapshot, (text) => fromBuild('1-0', text.replaceAll('"daylight":false,', '')));
  expect(older).not.toContain('daylight');
  const { store: opened } = await CampaignStore.open(folder);
  await opened.commit({ kind: 'undo' });
  expect(opened.history.campaign.maps).toEqual(maps);
});

test('a migration carries over the campaign, its history and its journal, after a backup of the files as found', async () => {
  const { store, folder, snapshot, journal } = await renamed('One');
  await store.rest();
  await rename(store, 'Two');
  // As if the name had once been called the title.
  const older = (text: string) => text.replace('"name": "One"', '"title": "One"').replaceAll('["name"]', '["title"]');
  const found = [
    edit(snapshot, (text) => fromBuild('1-0', older(text))),
    edit(journal, (text) => lineFor(JSON.parse(older(text.slice(13))))),
  ];
  const migration = {
    campaign: ({ title, ...rest }) => ({ ...rest, name: title }),
    patches: (patches) => patches.map((patch) => (patch.path[0] === 'title' ? { ...patch, path: ['name'] } : patch)),
  };
  const { store: opened, problems } = await CampaignStore.open(folder, { migrations: [...MIGRATIONS, migration] });
  expect([problems, (await readCampaign(folder)).history]).toEqual([[], store.history]);
  const backup = (await opened.backups.list()).find(({ reason }) => reason === 'upgrade');
  expect(Object.values(await opened.backups.read(backup)).map(String)).toEqual(found);
});
