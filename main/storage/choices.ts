import { dirname } from 'node:path';
import { InputError } from '@shared/base/errors';
import type { Command } from '@shared/commands';
import { execute } from '@shared/commands/execute';
import { seededDice } from '@shared/dice/source';
import type { VersionSummary } from '@shared/ipc/storage';
import { valueAt } from '@shared/model/campaign/typing';
import { typedPath } from '@shared/model/campaign/typing-run';
import { changesApart, versionId } from './ancestry';
import { aboutOf } from './backups';
import { type CampaignStore, readCampaign } from './campaign-store';
import { copyRenamed } from './copying';
import { timeOf } from './recovery';

/** Whether a command would overwrite a text that another program has changed in the folder meanwhile. */
export async function typesOverNewerText(store: CampaignStore, command: Command): Promise<boolean> {
  const { campaign } = store.history;
  const { change, next } = execute(campaign, command, seededDice(1));
  const path = change && typedPath(campaign, change, next);
  if (!path) return false;
  const newer = await readCampaign(store.folder, store.version).catch(() => store);
  return valueAt(newer.history.campaign, path) !== valueAt(campaign, path);
}

/** The open version first, each with the changes that it does not share with the others. */
export function summariesOf({ version: open, rivals }: CampaignStore): VersionSummary[] {
  const all = rivals.length > 0 ? [open, ...rivals] : [];
  return all.map((version) => {
    const apart = all.flatMap((other) =>
      other === version ? [] : [changesApart(version.history.undo, other.history.undo)],
    );
    const changes: { label: string; times: number }[] = [];
    for (const { label } of apart.reduce((longest, each) => (each.length > longest.length ? each : longest))) {
      const same = changes.find((change) => change.label === label);
      if (same) same.times++;
      else changes.push({ label, times: 1 });
    }
    const { name, clock, characters, fight } = aboutOf(version, 'diverged');
    const { at, ancestry } = version;
    return { id: versionId(ancestry), at, computer: ancestry.computer, name, clock, characters, fight, changes };
  });
}

/**
 * Goes on with one of the versions that the referee was `shown`. With `keepsAll`, resolves to the campaigns that the
 * others have become.
 */
export async function chooseVersion(
  store: CampaignStore,
  { id, shown, keepsAll }: { id: string; shown: readonly string[]; keepsAll: boolean },
): Promise<CampaignStore[]> {
  const all = [store.version, ...store.rivals];
  const chosen = all.find(({ ancestry }) => versionId(ancestry) === id);
  if (!chosen || all.length < 2 || all.some(({ ancestry }) => !shown.includes(versionId(ancestry))))
    throw new InputError('More work has come into the campaign’s folder, so nothing was chosen. Look at it again.');
  const others = all.filter((version) => version !== chosen);
  const copies: CampaignStore[] = [];
  for (const { history, at, ancestry } of keepsAll ? others : [])
    copies.push(await copyRenamed(store.folder, history, dirname(store.folder), ancestry.computer ?? timeOf(at)));
  await store.settle(chosen, others);
  return copies;
}
