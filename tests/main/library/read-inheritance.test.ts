import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { readSource } from '../../../main/library/read-source';

let folder: string;
beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'lanthorn-kin-'))));
afterEach(() => rm(folder, { recursive: true }));

const bite = { _id: 'w', name: 'Bite', type: 'weapon', system: { damage: '2d4' } };
const newt = { _id: 'a', name: 'Newt', type: 'monster', system: { hd: '2', ac: { value: 6 } } };

test('a parent or an item may be in a later file of the folder', async () => {
  await writeFile(join(folder, 'a.json'), JSON.stringify({ ...newt, items: ['w'] }));
  await writeFile(join(folder, 'b.md'), '```statblock\nname: Old Toad\nextends: Toad\nhd: 4\n```');
  await writeFile(join(folder, 'c.json'), JSON.stringify({ ...bite, _key: '!actors.items!a.w' }));
  await writeFile(join(folder, 'd.md'), '```statblock\nname: Toad\nac: 7\nhd: 1\ndamage: 1d3\n```');
  const { pack } = await readSource(folder);
  const damage = Object.fromEntries(pack.monsters.map(({ name, routines }) => [name, routines[0][0].damage]));
  expect(damage).toEqual({ Newt: '2d4', 'Old Toad': '1d3', Toad: '1d3' });
});

test("an adventure pack gives its adventures' actors", async () => {
  const database = new ClassicLevel(folder);
  await database.put(
    '!adventures!x',
    JSON.stringify({ name: 'Fen', actors: [{ ...newt, items: [bite] }], scenes: [] }),
  );
  await database.close();
  expect((await readSource(folder)).pack.monsters).toMatchObject([{ name: 'Newt', routines: [[{ damage: '2d4' }]] }]);
});
