import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, gunzipSync, gzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { execute } from '@shared/commands/execute';
import { newCampaign } from '@shared/commands/new-campaign';
import { seededDice } from '@shared/dice/source';
import type { AppEvent } from '@shared/ipc/contract';
import { newHistory } from '@shared/model/campaign/history';
import { PackLibrary } from '../../main/library/packs';
import { CampaignStore } from '../../main/storage/campaign-store';
import { lineFor, tipOf } from '../../main/storage/journal';
import { Settings } from '../../main/storage/settings';
import { Workspace } from '../../main/workspace';
import { scratchFolder } from './scratch';

export async function run(store: CampaignStore, command) {
  await store.commit({ kind: 'do', change: execute(store.history.campaign, command, seededDice(1)).change });
}

export const rename = (store: CampaignStore, name: string) => run(store, { type: 'campaign/rename', name });

/** A campaign called Start, with a journal entry for each name. */
export async function renamed(...names: string[]) {
  const folder = join(scratchFolder(), 'campaign');
  mkdirSync(folder);
  const store = await CampaignStore.create(folder, newHistory(newCampaign('Start', 'first-quest', [])));
  for (const name of names) await rename(store, name);
  return { store, folder, journal: join(folder, 'journal.log'), snapshot: join(folder, 'campaign.json') };
}

export function edit(path: string, change: (text: string) => string) {
  const text = change(readFileSync(path, 'utf8'));
  writeFileSync(path, text);
  return text;
}

/** Every file under a folder, with what it holds. */
export function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}

/** Makes a campaign's folder look as one did before changes were stamped. */
export function asUnstamped(folder: string) {
  const older = (text: string) => {
    const [, head, rest] = /^([^]*?"checksum": )\d+,\n([^]*)$/.exec(text);
    const body = rest.replace(/^"(ancestry|counts)".*\n/gm, '').replace(/"shape": ".*"/, '"shape": "1-0"');
    return `${head}${crc32(body)},\n${body}`;
  };
  for (const name of Object.keys(filesIn(folder))) {
    const path = join(folder, name);
    if (name === 'campaign.json') edit(path, older);
    if (name.endsWith('.json.gz')) writeFileSync(path, gzipSync(older(String(gunzipSync(readFileSync(path))))));
    if (name.endsWith('about.json'))
      edit(path, (text) =>
        JSON.stringify({ ...JSON.parse(text), tip: undefined, ancestry: undefined, baseFor: undefined }),
      );
  }
  let prior: string;
  edit(join(folder, 'journal.log'), (text) =>
    text.replace(/.{13}(.+)\n/g, (_line, json) => {
      const entry = JSON.parse(json);
      const line = lineFor({ ...entry, prior: prior ?? entry.prior, by: undefined });
      prior = tipOf(line);
      return line;
    }),
  );
}

/** All of the app that lies behind its window, with a home folder of its own. */
export async function machine(home = scratchFolder()) {
  const events: AppEvent[] = [];
  const library = await PackLibrary.load(join(home, 'packs'));
  const settings = await Settings.load(home, 'A4');
  const campaignsFolder = join(home, 'campaigns');
  const publish = (event: AppEvent) => void events.push(event);
  const workspace = new Workspace({
    settings,
    library,
    campaignsFolder,
    rescueFolder: join(home, 'rescued'),
    dice: seededDice(1),
    publish,
  });
  onTestFinished(() => workspace.abandon());
  return {
    home,
    campaignsFolder,
    library,
    workspace,
    last: (kind: AppEvent['kind']) => events.findLast((event) => event.kind === kind),
    rename: (name: string) => workspace.execute({ type: 'campaign/rename', name }),
  };
}
