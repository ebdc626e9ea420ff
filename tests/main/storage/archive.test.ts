import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { withoutHistory } from '@shared/model/campaign/without-history';
import { newPack } from '@shared/model/content/pack';
import { exportArchive, importArchive } from '../../../main/storage/archive';
import { readCampaign } from '../../../main/storage/campaign-store';
import { filesIn, machine } from '../../support/stored';
import { homebrew } from '../../support/table';

const PICTURE = join(import.meta.dirname, '../../../assets/samples/tallow-undercroft.webp');
const fen = (name: string) => newPack('Fen', [homebrew({ name })]);

async function exported() {
  const { workspace, library, home } = await machine();
  await workspace.createSample('first-quest', PICTURE);
  await library.put('private-1', newPack('Private', []));
  await workspace.execute({
    type: 'library/note-change',
    label: 'Import',
    change: await library.put('fen-1', fen('Imp')),
  });
  await workspace.execute({ type: 'map/remove', id: Object.keys(workspace.current.history.campaign.maps)[0] });
  const path = join(home, 'night.lanthorn');
  await exportArchive(workspace.current, library, path);
  return { path, store: workspace.current };
}

const ownPacks = (library) =>
  library.list().flatMap(({ id, name, bundled }) => (bundled ? [] : [[id, name, library.read(id).monsters[0].name]]));

test('a campaign arrives with its log, its history, the pictures that Undo needs and only its own packs', async () => {
  const { path, store } = await exported();
  const { library, campaignsFolder } = await machine();
  const { folder } = await importArchive(path, library, campaignsFolder);
  const { campaign, log, undo } = (await readCampaign(folder)).history;
  expect([campaign, log, undo.at(-1)]).toEqual([
    { ...store.history.campaign, packChange: null },
    store.history.log,
    store.history.undo.at(-1),
  ]);
  expect(filesIn(join(folder, 'images'))).toEqual(filesIn(join(store.folder, 'images')));
  expect(ownPacks(library)).toEqual([['fen-1', 'Fen', 'Imp']]);
});

test('an export for sharing holds nothing that was deleted, and the rest opens as it stood', async () => {
  const { workspace, library, home, campaignsFolder } = await machine();
  await workspace.createSample('first-quest', PICTURE);
  const gone = 'XYZZY';
  const run = (command) => workspace.execute(command);
  const room = await run({ type: 'room/add', room: { number: '9', name: gone, secrets: gone, treasure: gone } });
  await run({ type: 'room/enter', id: room });
  await run({ type: 'room/remove', id: room });
  await run({ type: 'map/remove', id: Object.keys(workspace.current.history.campaign.maps)[0] });
  await run({ type: 'campaign/rename', name: gone });
  await workspace.undoOrRedo('undo');
  const { folder, history } = workspace.current;
  const unpacked = async (given) => {
    await exportArchive({ folder, history: given }, library, join(home, 'out.lanthorn'));
    return Object.entries(unzipSync(readFileSync(join(home, 'out.lanthorn')))).map(
      ([name, bytes]) => name + Buffer.from(bytes),
    );
  };
  expect((await unpacked(history)).join()).toMatch(/XYZZY[^]*images\//);
  expect((await unpacked(withoutHistory(history.campaign))).join()).not.toMatch(/XYZZY|images\//);
  const shared = await importArchive(join(home, 'out.lanthorn'), library, campaignsFolder);
  expect(shared.history).toMatchObject({ campaign: history.campaign, log: [], undo: [], redo: [] });
});

test('a pack that clashes with one here is added beside it, and only once', async () => {
  const { path } = await exported();
  const { library, campaignsFolder } = await machine();
  await library.put('fen-1', fen('Hag'));
  const first = await importArchive(path, library, campaignsFolder);
  const second = await importArchive(path, library, campaignsFolder);
  const id = 'fen-from-the-tallow-undercroft-1';
  expect(ownPacks(library)).toEqual([
    ['fen-1', 'Fen', 'Hag'],
    [id, 'Fen (from The Tallow Undercroft)', 'Imp'],
  ]);
  expect(second.folder).not.toBe(first.folder);
  for (const kind of ['undo', 'undo', 'redo'] as const) await second.commit({ kind });
  expect(second.history.campaign.packIds).toEqual(['first-quest', id]);
});

test('a pack that differs from one here only in its classes is added too', async () => {
  const { workspace, library, home, campaignsFolder } = await machine();
  const withClass = (name: string) => ({ ...fen('Imp'), classes: [{ id: name.toLowerCase(), name, like: 'fighter' }] });
  await library.put('fen-1', withClass('Warden'));
  await workspace.create('Marsh', 'basic');
  await exportArchive(workspace.current, library, join(home, 'out.lanthorn'));
  await library.put('fen-1', withClass('Reeve'));
  const { history } = await importArchive(join(home, 'out.lanthorn'), library, campaignsFolder);
  expect(library.read(history.campaign.packIds.at(-1)).classes).toMatchObject([{ name: 'Warden' }]);
});

const text = (words: string) => Buffer.from(words);
const altered = (files, name: string, from: string, to: string) =>
  zipSync({ ...files, [name]: text(Buffer.from(files[name]).toString().replace(from, to)) });

/** 100 MB of zeros in 100 KB, which claims to be of some size. */
function bomb(claimed: number) {
  const bytes = Buffer.from(zipSync({ 'campaign.json': deflateRawSync(Buffer.alloc(1e8)) }, { level: 0 }));
  for (const method of [8, bytes.lastIndexOf('PK\x01\x02') + 10]) {
    bytes.writeUInt16LE(8, method);
    bytes.writeUInt32LE(claimed, method + 14);
  }
  return bytes;
}

test('a bad archive is refused with its cause, and nothing is written', async () => {
  const { path } = await exported();
  const whole = readFileSync(path);
  const files = unzipSync(whole);
  const picture = Object.keys(files).find((name) => name.startsWith('images/'));
  const { library, campaignsFolder, home } = await machine();
  const before = filesIn(home);
  const outside = ['../x', 'images/../../x', '/tmp/x', 'C:\\x', 'images\\..\\..\\x'];
  for (const [bytes, cause] of [
    ...outside.map((name) => [zipSync({ ...files, [name]: text('x') }), /leads outside its folder/]),
    [bomb(1e8), /far more than a campaign holds/],
    [bomb(10), /more than it says/],
    [whole.subarray(0, -100), /cut short/],
    [text(''), /not a Lanthorn campaign/],
    [zipSync({ 'notes.txt': text('x') }), /not a Lanthorn campaign/],
    [zipSync({ ...files, [picture]: text('x') }), /webp is damaged/],
    [altered(files, 'packs/1.json', 'Imp', 'Elf'), /packs\/1.json is damaged/],
    [altered(files, 'campaign.json', 'Tallow', 'Fallow'), /campaign.json is damaged/],
    [altered(files, 'campaign.json', '"version": 2', '"version": 3'), /newer Lanthorn/],
    [altered(files, 'lanthorn.json', '"version": 1', '"version": 2'), /newer Lanthorn/],
    [altered(files, 'lanthorn.json', 'packs/1.json', '../settings.json'), /is missing/],
  ]) {
    writeFileSync(path, bytes);
    await expect(importArchive(path, library, campaignsFolder)).rejects.toThrow(cause);
  }
  expect(filesIn(home)).toEqual(before);
});

test('an archive that was unpacked and zipped again inside a folder imports the same', async () => {
  const { path, store } = await exported();
  writeFileSync(path, zipSync({ night: unzipSync(readFileSync(path)), '.DS_Store': text('x') }));
  const { library, campaignsFolder } = await machine();
  const { history } = await importArchive(path, library, campaignsFolder);
  expect(history.campaign.encounters).toEqual(store.history.campaign.encounters);
});
