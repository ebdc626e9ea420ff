import { mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { Backups } from '../../../main/storage/backups';
import { CampaignStore, readCampaign } from '../../../main/storage/campaign-store';
import { summariesOf } from '../../../main/storage/choices';
import { readFiles } from '../../../main/storage/reading';
import { machine } from '../../support/stored';
import { SERVICES, SyncService } from '../../support/synced';
import fc from 'fast-check';

const computer = vi.hoisted(() => ({ name: '' }));
vi.mock('node:os', async (original) => ({ ...(await original()), hostname: () => computer.name }));
afterEach(() => vi.useRealTimers());

const RUNS = Number(process.env.LANTHORN_SYNC_RUNS ?? 3);
const MOVES = 90;
const notesOf = ({ campaign }) => campaign.panels.find(({ content }) => content.kind === 'notes');
const marksIn = (history): string[] => [
  ...Object.values(history.campaign.encounters).map(({ name }) => name),
  ...notesOf(history).content.text.split(' ').filter(Boolean),
];

/** Plays on two computers while files move between them. Every change leaves a mark of its own in the campaign. */
async function play(service: keyof typeof SERVICES, seed: number) {
  const dice = seededDice(seed);
  const any = (list) => list[dice.roll(list.length) - 1];
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2031, 4, 17) });
  const sync = new SyncService(SERVICES[service]);
  const sides = [];
  for (const name of ['Desktop', 'Laptop']) {
    const app = await machine();
    sides.push({ name, app, folder: join(app.campaignsFolder, 'Shared') });
  }
  const folders = sides.map(({ folder }) => folder);
  computer.name = 'Desktop';
  await sides[0].app.workspace.create('Shared', 'first-quest');
  mkdirSync(folders[1], { recursive: true });
  sync.finish(...folders);

  const saved = new Set<string>();
  const passedOver = new Set<string>();
  let marks = 0;
  const edit = async ({ app: { workspace } }) => {
    const isTyping = dice.roll(3) === 1;
    const [mark, { id, content }] = [`m${++marks}`, notesOf(workspace.current.history)];
    await workspace.execute(
      isTyping
        ? { type: 'screen/write', id, text: `${content.text} ${mark}` }
        : { type: 'encounter/create', name: mark },
    );
    expect(workspace.trouble).toBeNull();
    saved.add(mark);
  };
  const undo = async ({ app: { workspace } }) => {
    const before = marksIn(workspace.current.history);
    if (!(await workspace.undoOrRedo('undo'))) return;
    for (const mark of before) if (!marksIn(workspace.current.history).includes(mark)) saved.delete(mark);
  };
  const choose = async ({ app: { workspace } }) => {
    await workspace.save();
    const { version, rivals } = workspace.current;
    const shown = summariesOf(workspace.current).map(({ id }) => id);
    if (shown.length === 0) return;
    const id = any(shown);
    for (const [at, { history }] of [version, ...rivals].entries())
      if (shown[at] !== id) for (const mark of marksIn(history)) passedOver.add(mark);
    await workspace.choose({ id, shown, keepsAll: dice.roll(2) === 1 });
  };
  const moveFiles = ({ folder }) => {
    const pending = sync.pending(folder);
    for (let left = any([1, 1, 2, 4, 30]); left > 0 && pending.length > 0; left--)
      sync.move(folder, pending.splice(dice.roll(pending.length) - 1, 1)[0], dice.roll(2) === 1);
  };
  const close = ({ app }) => app.workspace.close();
  const focus = ({ app }) => app.workspace.save();
  const kill = async (side) => {
    await side.app.workspace.current.upkeep;
    side.app = await machine(side.app.home);
  };
  /** Long enough alone for every backup that may be removed to be removed. */
  const manyNights = async (side) => {
    for (let night = 0; night < 15; night++) {
      vi.setSystemTime(Date.now() + 32 * 24 * 3600_000);
      await edit(side);
      await side.app.workspace.finish();
    }
  };
  const acts = [edit, edit, edit, edit, edit, edit, undo, choose, close, close, focus, focus, kill];

  for (let move = 0; move < MOVES; move++) {
    const side = any(sides);
    computer.name = side.name;
    vi.setSystemTime(Date.now() + any([1000, 1000, 1000, 60_000, 3600_000]));
    if (dice.roll(5) <= 2) moveFiles(side);
    else if (side.app.workspace.folder === null) await side.app.workspace.open(side.folder);
    else await (dice.roll(60) === 1 ? manyNights : any(acts))(side);
    await side.app.workspace.session?.store.upkeep;
  }

  // Both are killed with no chance to put anything right, and the files finish moving.
  sync.finish(...folders);
  for (const { name, folder } of sides) {
    computer.name = name;
    const { store } = await CampaignStore.open(folder);
    const offered = [store.version, ...store.rivals].flatMap(({ history }) => marksIn(history));
    const backups = new Backups(folder);
    const setAside = [];
    for (const backup of await backups.list())
      if (backup.reason === 'set-aside') setAside.push(...marksIn(readFiles(await backups.read(backup)).history));
    const isKept = (mark) => offered.includes(mark) || (passedOver.has(mark) && setAside.includes(mark));
    expect([...saved].filter((mark) => !isKept(mark))).toEqual([]);
    for (const other of readdirSync(dirname(folder)))
      if (other !== 'Shared') expect((await readCampaign(join(dirname(folder), other))).problems).toEqual([]);
  }
  return saved.size;
}

test.each(Object.keys(SERVICES))(
  'whatever order %s brings the files in, every change that either computer saved is offered or was set aside by choice',
  async (service) => {
    let changes = 0;
    const seeds = fc.noBias(fc.nat()).map((seed) => seed + service.length);
    await fc.assert(
      fc.asyncProperty(seeds, async (seed) => void (changes += await play(service, seed))),
      { numRuns: RUNS, endOnFailure: true },
    );
    expect(changes).toBeGreaterThan(RUNS * 5);
  },
  RUNS * 60_000,
);
