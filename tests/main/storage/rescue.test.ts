import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { scratchFolder } from '../../support/scratch';
import { machine, rename } from '../../support/stored';

/** Makes changes with the campaign's folder gone, and gives the app as it starts after a kill. */
async function killedWhileNotSaved() {
  const app = await machine();
  await app.workspace.create('Start', 'first-quest');
  const { folder } = app.workspace;
  renameSync(folder, `${folder}-away`);
  await app.rename('One');
  await app.workspace.execute({ type: 'roll/dice', dice: '3d6' });
  await app.rename('Two');
  expect(app.last('trouble').trouble).toMatchObject({ changes: 3, isRescued: true });
  const { history } = app.workspace.current;
  await app.workspace.abandon(true);
  const rescued = () => readdirSync(join(app.home, 'rescued'));
  return { ...(await machine(app.home)), folder, history, rescued, plugIn: () => renameSync(`${folder}-away`, folder) };
}

test('changes made while not saved outlive a kill, and go back into the folder', async () => {
  const { workspace, folder, history, plugIn, rescued, last } = await killedWhileNotSaved();
  plugIn();
  await workspace.open(folder);
  expect([(await readCampaign(folder)).history, workspace.trouble, rescued()]).toEqual([history, null, []]);
  expect(last('report').report.title).toBe('This campaign was rescued');
});

test('with the folder still gone, play goes on from the rescue folder until it is back', async () => {
  const { workspace, folder, history, plugIn, rescued, ...app } = await killedWhileNotSaved();
  await workspace.open(folder);
  expect([workspace.current.history, workspace.trouble.isRescued]).toEqual([history, true]);
  await app.rename('Three');
  plugIn();
  await workspace.save();
  expect(await readCampaign(folder)).toMatchObject({ history: { campaign: { name: 'Three' } }, problems: [] });
  expect([workspace.trouble, rescued()]).toEqual([null, []]);
});

test('if the folder was played elsewhere meanwhile, both versions are offered', async () => {
  const { workspace, folder, plugIn, rescued } = await killedWhileNotSaved();
  plugIn();
  await rename((await CampaignStore.open(folder)).store, 'Elsewhere');
  await workspace.open(folder);
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  const { version, rivals } = (await CampaignStore.open(copy)).store;
  expect([[version, ...rivals].map(({ history }) => history.campaign.name), rescued()]).toEqual([
    ['Two', 'Elsewhere'],
    [],
  ]);
});

test.each([
  ['campaign.json', (text) => text.slice(0, text.length / 2)],
  ['campaign.json', () => ''],
  ['journal.log', (text) => text.replace('3d6', '3d7')],
])('a rescued %s that is damaged is kept, and the referee is told where', async (file, damage) => {
  const { workspace, folder, home, plugIn, rescued, last } = await killedWhileNotSaved();
  const inRescue = () => join(home, 'rescued', rescued()[0]);
  const text = damage(readFileSync(join(inRescue(), file), 'utf8'));
  writeFileSync(join(inRescue(), file), text);
  plugIn();
  await workspace.open(folder);
  await workspace.close();
  expect(readFileSync(join(inRescue(), file), 'utf8')).toBe(text);
  expect(last('report').report.lines.at(-1)).toContain(inRescue());
});
