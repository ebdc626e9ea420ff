import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { execute } from '@shared/commands/execute';
import { readQuickCommand } from '@shared/commands/quick-command';
import { seededDice } from '@shared/dice/source';
import { activeFight } from '@shared/engine/combat/lineup';
import { rulesOf } from '@shared/rules/registry';
import type { CampaignStore } from '../../main/storage/campaign-store';
import { scratchFolder } from '../support/scratch';
import { median, report } from './figures';
import { furnishHome, LARGE, SMALL } from './large-campaign';

const CHANGES = 200;
const nth = (table: object, at: number) => Object.keys(table)[at % Object.keys(table).length];

const KINDS = {
  'a wound in the fight': (campaign, at) =>
    readQuickCommand('1', [nth(activeFight(campaign).foes, at)], rulesOf(campaign)).command,
  'an encounter’s notes': ({ encounters }, at) => ({
    type: 'encounter/edit',
    id: nth(encounters, at),
    changes: { notes: `Note ${at}` },
  }),
  'a roll in the log': () => ({ type: 'roll/dice', dice: '3d6' }),
};

async function compare() {
  const stores = [await furnishHome(scratchFolder(), SMALL), await furnishHome(scratchFolder(), LARGE)];
  const dice = seededDice(1);
  const timed = async (store: CampaignStore, command) => {
    const start = performance.now();
    const { change, next } = execute(store.history.campaign, command, dice);
    const worked = performance.now();
    await store.commit({ kind: 'do', change }, next);
    return { all: performance.now() - start, rules: worked - start };
  };
  for (const [kind, make] of Object.entries(KINDS)) {
    const times = [[], []];
    // By turns, so that both meet the same disk and the same other work.
    for (let at = 0; at < CHANGES; at++)
      for (const [which, store] of stores.entries())
        times[which].push(await timed(store, make(store.history.campaign, at)));
    const [small, large] = times.map((each) => median(each.map(({ all }) => all)));
    const [smallRules, largeRules] = times.map((each) => median(each.map(({ rules }) => rules)).toFixed(2));
    const detail = `${large.toFixed(2)} ms against ${small.toFixed(2)}, of which the command ${largeRules} and ${smallRules}`;
    report(`Saving ${kind}`, large / small, 'times the small campaign', 1.5, detail);
  }
  for (const store of stores) await store.rest();
}

/** Main runs on Electron's engine, which copies a large table many times quicker than an older Node does. */
function compareInElectron() {
  const run = ['node_modules/vitest/vitest.mjs', 'run', '--mode', 'bench', '--reporter', 'dot', import.meta.filename];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  expect(spawnSync(process.env.LANTHORN_ELECTRON, run, { env, stdio: 'inherit' }).status).toBe(0);
}

test(
  'saving one change in the large campaign takes at most 1.5 times as long as in the small one',
  process.versions.electron ? compare : compareInElectron,
);
