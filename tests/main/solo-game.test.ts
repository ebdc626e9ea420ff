import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '@shared/commands';
import { soloHandlers } from '../../main/ipc/solo';
import { readCampaign } from '../../main/storage/campaign-store';
import { machine } from '../support/stored';

const handlersOf = ({ workspace, campaignsFolder }) =>
  soloHandlers({
    workspace,
    settings: workspace.services.settings,
    campaignsHome: { check: async () => ({ folder: campaignsFolder, problem: null }) },
  });

test('solo play leaves the group’s campaign as it was, and is found again', async () => {
  const computer = await machine();
  const { workspace } = computer;
  await workspace.create('Tuesdays', 'basic');
  await workspace.execute({ type: 'party/add', text: 'Bryn, fighter 1, 8 hp' });
  const { folder } = workspace.current;
  const before = structuredClone(workspace.current.history);
  for (const type of Object.keys(COMMANDS).filter((each) => each.startsWith('solo/')))
    await expect(workspace.execute({ type })).rejects.toThrow(/a game of its own|no longer there/);

  await handlersOf(computer).openSoloGame();
  await workspace.execute({ type: 'solo/begin-ready', name: 'Odile Marsh' });
  const solo = workspace.current;
  expect(solo.history.campaign.options).toHaveLength(15);
  expect((await readCampaign(folder)).history).toEqual(before);

  await workspace.open(folder);
  await handlersOf(computer).openSoloGame();
  expect([workspace.folder, workspace.current.history]).toEqual([solo.folder, solo.history]);
});

test('a stored campaign’s solo game goes on, whole, in a copy', async () => {
  const computer = await machine();
  const { workspace, campaignsFolder } = computer;
  const folder = join(campaignsFolder, 'basic');
  cpSync(join(import.meta.dirname, '../fixtures/format-1-whole/basic'), folder, { recursive: true });
  await workspace.open(folder);
  const before = structuredClone(workspace.current.history);
  const move = { type: 'solo/move', key: 'step', stepwise: true };
  await expect(workspace.execute(move)).rejects.toThrow('a game of its own');

  await handlersOf(computer).copyAsSoloGame();
  const campaign = { ...before.campaign, name: `${before.campaign.name} (solo)`, isSoloGame: true };
  expect(workspace.current.history).toEqual({ ...before, campaign });
  await workspace.execute(move);
  expect(workspace.current.history.campaign.soloBooks).not.toEqual(campaign.soloBooks);
  expect((await readCampaign(folder)).history).toEqual(before);
});
