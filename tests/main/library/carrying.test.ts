import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { newPack } from '@shared/model/content/pack';
import { beast, FEN, launch } from '../../support/library';

type Computer = Awaited<ReturnType<typeof launch>>;

/** Opens the campaign, does something in it, and closes it. */
async function visit(computer: Computer, folder: string, work: () => Promise<unknown> = async () => undefined) {
  await computer.workspace.open(folder);
  await computer.upkeep.look();
  await work();
  await computer.workspace.close();
  await computer.upkeep.look();
}

async function twoComputers() {
  const [desk, laptop] = [await launch(), await launch()];
  const folder = desk.workspace.folder;
  await visit(desk, folder, () => desk.libraryHistory.add('Import', FEN));
  return { desk, laptop, folder };
}

test('a campaign opens with its packs on another computer, and changes travel both ways', async () => {
  const { desk, laptop, folder } = await twoComputers();
  await visit(laptop, folder, () => laptop.libraryHistory.saveMonster('fen-1', 'imp', beast('Imp', 2)));
  await visit(desk, folder);
  expect(desk.shown('fen-1')).toEqual(['Imp 2', 'Hag 5']);
  await visit(laptop, folder, () => laptop.undoOrRedo('undo'));
  await visit(desk, folder);
  expect(desk.shown('fen-1')).toEqual(['Imp 1', 'Hag 5']);
  expect(readdirSync(join(folder, 'packs'))).toHaveLength(2);
});

test('an unrelated pack with the same id is neither overwritten nor taken for the campaign’s', async () => {
  const { desk, laptop, folder } = await twoComputers();
  await laptop.libraryHistory.add('Import', newPack('Fen', [beast('Roc')]));
  await visit(laptop, folder, async () => expect(laptop.workspace.current.history.campaign.packIds).toContain('fen-2'));
  for (const computer of [desk, laptop, desk, laptop]) await visit(computer, folder);
  expect([laptop.shown('fen-1'), laptop.shown('fen-2')]).toEqual([['Roc 1'], ['Imp 1', 'Hag 5']]);
  for (const { library } of [desk, laptop])
    expect(
      library
        .list()
        .slice(-2)
        .map(({ name }) => name),
    ).toEqual(['Fen', 'Fen (from another computer)']);
  expect([desk.shown('fen-1'), desk.held().length, laptop.held().length]).toEqual([['Imp 1', 'Hag 5'], 2, 2]);
});

test('a pack that has not come with the folder is named', async () => {
  const { desk, laptop, folder } = await twoComputers();
  const [pack] = readdirSync(join(folder, 'packs')).filter((file) => !file.includes('about'));
  rmSync(join(folder, 'packs', pack));
  await visit(laptop, folder, async () => expect(laptop.upkeep.missing).toEqual([{ id: 'fen-1', name: 'Fen' }]));
  expect(laptop.notices).toEqual([expect.stringContaining('nor in its folder: Fen.')]);
  await visit(desk, folder);
  await visit(laptop, folder);
  expect(laptop.shown('fen-1')).toHaveLength(2);
});

test('a pack that arrives after its campaign is taken in unasked', async () => {
  const { laptop, folder } = await twoComputers();
  renameSync(join(folder, 'packs'), join(folder, 'on the way'));
  await visit(laptop, folder, async () => {
    renameSync(join(folder, 'on the way'), join(folder, 'packs'));
    await laptop.upkeep.lookForArrivals();
    expect([laptop.shown('fen-1'), laptop.upkeep.missing]).toEqual([['Imp 1', 'Hag 5'], []]);
  });
});

test('a monster made while My monsters is on its way in goes into that pack', async () => {
  const { desk, laptop, folder } = await twoComputers();
  await visit(desk, folder, () => desk.libraryHistory.saveMonster(null, null, beast('Eel')));
  await laptop.workspace.open(folder);
  const looking = laptop.upkeep.look();
  await laptop.library.filled;
  await laptop.libraryHistory.saveMonster(null, null, beast('Roc'));
  await looking;
  expect(laptop.shown('my-monsters-1')).toEqual(['Eel 1', 'Roc 1']);
});

test.each([1, 2, 3])(
  'two computers that each edit apart lose no monster, and end alike (seed %i)',
  async (seed) => {
    const { desk, laptop, folder } = await twoComputers();
    await visit(laptop, folder);
    const dice = seededDice(seed);
    const homes = new Map<Computer, string>();
    for (const computer of [desk, laptop]) {
      await computer.workspace.create('Apart', 'basic');
      homes.set(computer, computer.workspace.folder);
    }
    const made: string[] = [];
    for (let turn = 1; turn <= 10; turn++) {
      const computer = dice.roll(2) === 1 ? desk : laptop;
      const monster = beast(`Newt${turn}`);
      made.push(`${monster.name} 1`);
      const place = dice.roll(2) === 1 ? folder : homes.get(computer);
      await visit(computer, place, () => computer.libraryHistory.saveMonster('fen-1', null, monster));
    }
    for (const computer of [desk, laptop, desk]) await visit(computer, folder);
    expect(desk.shown('fen-1').toSorted()).toEqual(['Imp 1', 'Hag 5', ...made].sort());
    expect(laptop.library.read('fen-1')).toEqual(desk.library.read('fen-1'));
  },
  30_000,
);
