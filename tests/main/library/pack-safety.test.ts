import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { newPack } from '@shared/model/content/pack';
import { hashOf } from '../../../main/library/pack-bytes';
import { PackLibrary } from '../../../main/library/packs';
import { beast, FEN, launch } from '../../support/library';
import { scratchFolder } from '../../support/scratch';

async function withFen() {
  const app = await launch();
  await app.libraryHistory.add('Import Fen', FEN);
  const file = join(app.home, 'packs', 'fen-1.json');
  const rewrite = (from: string, to: string) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  return { ...app, file, rewrite };
}

const bytesIn = (folder: string) =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + statSync(join(folder, String(name))).size, 0);

test('an edit to a long pack stores only the edit, outlives a crash, and is undone after the file catches up', async () => {
  const { home, libraryHistory, upkeep } = await launch();
  const horde = Array.from({ length: 3000 }, (_, at) => beast(`Orc${at}`));
  const id = await libraryHistory.add('Import', newPack('Horde', horde));
  await upkeep.look();
  const before = bytesIn(home);
  await libraryHistory.saveMonster(id, 'orc7', beast('Orc7', 9));
  await libraryHistory.removeMonster(id, 'orc0');
  await upkeep.look();
  expect(bytesIn(home) - before).toBeLessThan(5000);

  const second = await launch(home);
  expect(second.shown(id).slice(5, 7)).toEqual(['Orc6 1', 'Orc7 9']);
  await second.upkeep.finish();
  expect(JSON.parse(readFileSync(join(home, 'packs', `${id}.json`), 'utf8')).monsters).toHaveLength(2999);
  const third = await launch(home);
  await third.undoOrRedo('undo');
  await third.undoOrRedo('undo');
  expect([third.library.read(id).monsters, third.notices]).toEqual([horde, []]);
});

test('every version is a backup, and restoring one can be undone', async () => {
  const { library, libraryHistory, shown, undoOrRedo, upkeep } = await withFen();
  await libraryHistory.saveMonster('fen-1', 'imp', beast('Imp', 2));
  await upkeep.finish();
  await libraryHistory.removeMonster('fen-1', 'hag');
  const backups = await library.backups('fen-1');
  expect(backups.map(({ label, count }) => `${label} ${count}`)).toEqual([
    'Remove Hag 1',
    'Change Imp 2',
    'Import Fen 2',
  ]);
  await libraryHistory.restore('fen-1', backups[2].hash);
  expect(shown('fen-1')).toEqual(['Imp 1', 'Hag 5']);
  await undoOrRedo('undo');
  expect(shown('fen-1')).toEqual(['Imp 2']);
});

test('an outside edit is taken in, together with edits that the file did not yet hold', async () => {
  const { home, libraryHistory, shown, rewrite, notices } = await withFen();
  await libraryHistory.saveMonster('fen-1', 'imp', beast('Imp', 2));
  rewrite('"Hag"', '"Night Hag"');
  await libraryHistory.saveMonster('fen-1', null, beast('Toad'));
  expect(notices).toEqual([expect.stringContaining('changed outside')]);
  for (const app of [{ shown }, await launch(home)])
    expect(app.shown('fen-1')).toEqual(['Imp 2', 'Night Hag 5', 'Toad 1']);
});

test('a monster changed both inside and outside is kept twice, and undo overwrites neither', async () => {
  const { libraryHistory, shown, rewrite, undoOrRedo } = await withFen();
  await libraryHistory.saveMonster('fen-1', 'hag', beast('Hag', 6));
  rewrite('"count": 5', '"count": 7');
  await undoOrRedo('undo');
  expect(shown('fen-1')).toEqual(['Imp 1', 'Hag 7', 'Hag 6']);
});

test('a damaged or deleted file costs nothing', async () => {
  const { home, libraryHistory, upkeep, file } = await withFen();
  await libraryHistory.saveMonster('fen-1', null, beast('Toad'));
  await upkeep.finish();
  writeFileSync(file, '{"form');
  appendFileSync(join(home, 'packs', 'earlier', 'fen-1.log'), '\n{"at":17');
  const second = await launch(home);
  expect(second.notices).toEqual([expect.stringContaining('last good version')]);
  await second.libraryHistory.saveMonster('fen-1', null, beast('Eel'));
  await second.upkeep.finish();
  expect(readFileSync(file, 'utf8')).toBe('{"form');
  rmSync(file);
  const third = await launch(home);
  expect(third.notices).toEqual([expect.stringContaining('has gone')]);
  await third.libraryHistory.restore('fen-1');
  expect(third.shown('fen-1')).toEqual(['Imp 1', 'Hag 5', 'Toad 1', 'Eel 1']);
});

test('undo in a duplicate leaves the original its pack, and the other way about', async () => {
  const { libraryHistory, workspace, upkeep, undoOrRedo, shown, library } = await withFen();
  await libraryHistory.saveMonster('fen-1', null, beast('Toad'));
  const original = workspace.folder;
  await workspace.duplicate();
  await undoOrRedo('undo');
  await undoOrRedo('undo');
  expect(workspace.current.history.campaign.packIds).not.toContain('fen-1');
  expect(shown('fen-1')).toHaveLength(3);
  await undoOrRedo('redo');
  await upkeep.look();
  const copy = workspace.folder;
  await workspace.open(original);
  await undoOrRedo('undo');
  await undoOrRedo('undo');
  expect(library.versionOf('fen-1')).toBeNull();
  await workspace.open(copy);
  await upkeep.look();
  expect(shown('fen-1')).toHaveLength(3);
});

test('a library from before packs had histories can still be undone, and offers its old copies', async () => {
  const home = scratchFolder();
  const [old, now] = [FEN, newPack('Fen', [beast('Imp')])].map((pack) => Buffer.from(JSON.stringify(pack)));
  const [from, to] = [await hashOf(old), await hashOf(now)];
  mkdirSync(join(home, 'packs', 'earlier'), { recursive: true });
  writeFileSync(join(home, 'packs', 'fen-1.json'), now);
  writeFileSync(join(home, 'packs', 'earlier', `fen-1.${from}.json`), old);
  const { library, workspace, undoOrRedo, shown } = await launch(home);
  await workspace.execute({ type: 'library/note-change', label: 'Remove Hag', change: { packId: 'fen-1', from, to } });
  expect((await library.backups('fen-1')).map(({ hash }) => hash)).toEqual([to, from]);
  await undoOrRedo('undo');
  expect(shown('fen-1')).toEqual(['Imp 1', 'Hag 5']);
});

test.each([1, 2, 3])(
  'random work and crashes keep the pack, and each backup is what it was (seed %i)',
  async (seed) => {
    const dice = seededDice(seed);
    let app = await launch();
    await app.libraryHistory.add('Import', FEN);
    const seen = new Map([[app.library.versionOf('fen-1'), app.shown('fen-1')]]);
    let undoable = 0;
    for (let step = 1; step <= 30; step++) {
      const { monsters } = app.library.read('fen-1');
      const { id, name } = monsters[dice.roll(monsters.length) - 1];
      const [kind, before] = [dice.roll(7), app.library.versionOf('fen-1')];
      if (kind === 1) await app.libraryHistory.saveMonster('fen-1', null, beast('Newt', step));
      if (kind === 2) await app.libraryHistory.saveMonster('fen-1', id, beast(name, step + 5));
      if (kind === 3 && monsters.length > 1) await app.libraryHistory.removeMonster('fen-1', id);
      if (kind === 4) await app.libraryHistory.restore('fen-1', [...seen.keys()][dice.roll(seen.size) - 1]);
      if (kind === 5 && undoable > 0) await app.undoOrRedo('undo');
      if (kind === 6) await app.upkeep.finish();
      if (kind === 7) {
        const library = await PackLibrary.load(join(app.home, 'packs'));
        expect([library.read('fen-1'), library.notices]).toEqual([app.library.read('fen-1'), []]);
      }
      const version = app.library.versionOf('fen-1');
      if (version !== before) undoable += kind === 5 ? -1 : 1;
      expect(app.shown('fen-1')).toEqual(seen.get(version) ?? app.shown('fen-1'));
      seen.set(version, app.shown('fen-1'));
    }
    expect(app.notices).toEqual([]);
    await app.upkeep.finish();
    app = await launch(app.home);
    for (const [version, monsters] of seen) {
      await app.libraryHistory.restore('fen-1', version);
      expect(app.shown('fen-1')).toEqual(monsters);
    }
  },
  60_000,
);
