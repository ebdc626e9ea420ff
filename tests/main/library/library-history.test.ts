import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newPack } from '@shared/model/content/pack';
import { gathered, writeExport } from '../../../main/library/export';
import { beast, FEN, launch } from '../../support/library';
import { scratchFolder } from '../../support/scratch';

test('every change to the library is undone and redone in order, after a restart too', async () => {
  const first = await launch();
  const id = await first.libraryHistory.add('Import', FEN);
  await first.libraryHistory.saveMonster(id, null, beast('Imp', 2));
  await first.workspace.execute({ type: 'campaign/rename', name: 'Two' });
  await first.libraryHistory.removeMonster(id, 'hag');
  await first.libraryHistory.change('Remove', id, () => null);

  const { held, undoOrRedo, notices } = await launch(first.home);
  const three = [['imp', 'hag', 'imp-2']];
  const states = [[], [['imp', 'imp-2']], three, three, [['imp', 'hag']], []];
  for (const state of states) {
    expect(held()).toEqual(state);
    await undoOrRedo('undo');
  }
  for (const state of states.reverse()) {
    expect(held()).toEqual(state);
    await undoOrRedo('redo');
  }
  expect(notices).toEqual([]);
});

test('undo in one campaign does not wipe out later work done from another', async () => {
  const { libraryHistory, workspace, undoOrRedo, held, notices } = await launch();
  const folder = workspace.folder;
  const id = await libraryHistory.add('Import', FEN);
  await workspace.create('Other', 'rat-hack');
  await libraryHistory.saveMonster(id, null, beast('Toad'));
  await workspace.open(folder);
  await undoOrRedo('undo');
  expect(held()).toEqual([['imp', 'hag', 'toad']]);
  await expect.poll(() => notices).toEqual([expect.stringContaining('stays as it is')]);
});

test('a removed pack can be brought back from any campaign, and its id is not given away', async () => {
  const { library, libraryHistory, workspace } = await launch();
  const id = await libraryHistory.add('Import', FEN);
  await libraryHistory.change('Remove', id, () => null);
  expect(await library.freshId('Fen')).not.toBe(id);
  await workspace.create('Other', 'rat-hack');
  await libraryHistory.restore(id);
  expect([library.read(id), await library.removed()]).toEqual([FEN, []]);
  expect(workspace.current.history.campaign.packIds).toContain(id);
});

test('a file joins the pack of its name, unless it holds other monsters; pastes pile up', async () => {
  const { bring, held, library } = await launch();
  await bring(FEN);
  expect(await bring(newPack('Fen', [beast('Imp', 3), beast('Hag', 5), beast('Toad')]))).toEqual([
    'changed',
    'same',
    'new',
  ]);
  await bring(newPack('Fen', [beast('Roc')]));
  await bring(newPack('Pasted', [beast('Imp')]), true);
  expect(await bring(newPack('Pasted', [beast('Imp', 4)]), true)).toEqual(['changed']);
  expect(await bring(newPack('Pasted', [beast('Imp', 4)]), true)).toEqual(['same']);
  expect(
    library
      .list()
      .filter(({ bundled }) => !bundled)
      .map(({ name }) => name),
  ).toEqual(['Fen', 'Fen 2', 'Pasted']);
  expect(held()).toEqual([['imp', 'hag', 'imp-2', 'toad'], ['roc'], ['imp', 'imp-2']]);
});

test('an unrelated file of the same name, or an older export, takes nothing away', async () => {
  const { bring, held, libraryHistory } = await launch();
  await bring(FEN);
  await libraryHistory.saveMonster('fen-1', null, beast('Toad'));
  await bring(FEN);
  await bring(newPack('Fen', [beast('Imp', 9), beast('Roc')]));
  expect(held()).toEqual([
    ['imp', 'hag', 'toad'],
    ['imp', 'roc'],
  ]);
});

test.each([
  [{}, 'Imp 1, Hag 5, Imp 3'],
  [{ keep: 'held' }, 'Imp 1, Hag 5'],
  [{ keep: 'incoming' }, 'Imp 3, Hag 5'],
  [{ keep: 'incoming', removesOthers: true }, 'Imp 3'],
])('an import overwrites or removes only what is picked: %j', async (picked, after) => {
  const { bring, library } = await launch();
  await bring(FEN);
  await bring(newPack('Fen', [beast('Imp', 3)]), false, picked);
  expect(
    library
      .read('fen-1')
      .monsters.map(({ name, hitDice }) => `${name} ${hitDice.count}`)
      .join(', '),
  ).toBe(after);
});

test('the bundled pack cannot be changed, and a write that fails changes nothing', async () => {
  const { home, libraryHistory, held } = await launch();
  await expect(libraryHistory.change('Remove', 'first-quest', () => null)).rejects.toThrow('cannot be changed');
  const id = await libraryHistory.add('Import', FEN);
  renameSync(join(home, 'packs', 'earlier'), join(home, 'aside'));
  writeFileSync(join(home, 'packs', 'earlier'), '');
  await expect(libraryHistory.removeMonster(id, 'imp')).rejects.toThrow('was not changed');
  expect(held()).toEqual([['imp', 'hag']]);
  rmSync(join(home, 'packs', 'earlier'));
  renameSync(join(home, 'aside'), join(home, 'packs', 'earlier'));
  expect((await launch(home)).held()).toEqual([['imp', 'hag']]);
});

test('a damaged pack file is reported and never written over', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'packs'));
  writeFileSync(join(home, 'packs', 'fen-1.json'), '{"format');
  const { notices, libraryHistory } = await launch(home);
  await libraryHistory.add('Import', FEN);
  expect(notices).toEqual([expect.stringContaining('fen-1.json')]);
  expect(readFileSync(join(home, 'packs', 'fen-1.json'), 'utf8')).toBe('{"format');
});

test('monsters exported together from two packs keep their credits and get ids of their own', async () => {
  const { home, library, libraryHistory } = await launch();
  const one = await libraryHistory.add('Import', { ...FEN, credit: 'Ann' });
  const two = await libraryHistory.add('Import', { ...FEN, credit: 'Bo' });
  const path = join(home, 'out.json');
  await writeExport(gathered(library, [{ packId: one }, { packId: two, places: [0] }]), 'json', path);
  const { credit, monsters } = JSON.parse(readFileSync(path, 'utf8'));
  expect([credit, monsters.map(({ id }) => id)]).toEqual(['Ann\nBo', ['imp', 'hag', 'imp-2']]);
});

test('a pack reads the same at a later launch, and one changed meanwhile is checked afresh', async () => {
  const { home, library, bring } = await launch();
  await bring(FEN);
  const later = (await launch(home)).library;
  expect([later.list(), later.read('fen-1')]).toEqual([library.list(), library.read('fen-1')]);
  const file = join(home, 'packs', 'fen-1.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"Hag"', '7'));
  expect((await launch(home)).notices).toEqual([expect.stringContaining('fen-1.json cannot be read')]);
});
