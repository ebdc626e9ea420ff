import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { convert } from '../../../main/cli/convert';
import { readSource } from '../../../main/library/read-source';
import { summary } from '../../shared/import/summary';
import { writeFoundryPack } from '../../support/foundry-pack';

const root = mkdtempSync(join(tmpdir(), 'lanthorn-folders-'));
afterAll(() => rmSync(root, { recursive: true }));

const fresh = (): string => mkdtempSync(join(root, 'fen-'));
const contents = (folder: string): Record<string, Buffer> =>
  Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]));
const read = async (path: string): Promise<string[]> => (await readSource(path)).pack.monsters.map(summary);

function zipped(files: Record<string, string | Uint8Array>): string {
  const path = join(fresh(), 'fen.zip');
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]);
  writeFileSync(path, zipSync(Object.fromEntries(entries), { level: 1 }));
  return path;
}

test('a folder brings all its monsters, and names the files that it could not use', async () => {
  const folder = fresh();
  cpSync('tests/fixtures/import/fen.csv', join(folder, 'a/fen.csv'));
  cpSync('tests/fixtures/import/fen.db', join(folder, 'fen.db'));
  for (const name of ['broken.json', 'map.png']) writeFileSync(join(folder, name), '{"a" 1');
  writeFileSync(join(folder, 'shopping.txt'), 'eggs');
  const { pack, problems } = await readSource(folder);
  expect(pack.monsters.map(({ id }) => id)).toEqual([
    'grüner-newt',
    'reed-hag',
    'mire-toad',
    'reed-hag-2',
    'fen-brute',
  ]);
  expect(problems.map(({ where }) => where)).toEqual(['broken.json', 'other files']);
});

test('each bestiary in a zip keeps its own direction of armour class', async () => {
  const sheet = (classes: number[]): string => `Name,HD,AC\n${classes.map((ac) => `Newt,1,${ac}`).join('\n')}`;
  const monsters = await read(zipped({ 'a.csv': sheet([10, 4, 5, 6, 7]), 'b.csv': sheet([10, 14, 15, 16, 17]) }));
  expect([monsters[0], monsters[5]]).toEqual(['Newt|10|1||', 'Newt|[10]|1||']);
});

test('a LevelDB pack is read, loose or zipped, and the original is not touched', async () => {
  const folder = fresh();
  await writeFoundryPack(folder);
  const before = contents(folder);
  for (const path of [folder, zipped(before), join(folder, 'CURRENT')]) {
    expect(await read(path)).toEqual(['Fen Troll|4[15]|6+3|1d4/1d4|']);
  }
  expect(contents(folder)).toEqual(before);
});

test('a workbook is read below its title, and a date is turned back into hit dice', async () => {
  const text = (words: string): string => `t="inlineStr"><is><t>${words}</t></is>`;
  const rows = [[text('Our fen')], ['Name', 'AC', 'HD'].map(text), [text('Newt'), '><v>7</v>', 's="1"><v>45292</v>']];
  const xml = rows.map(
    (cells, y) =>
      `<row r="${y + 1}">${cells.map((cell, x) => `<c r="${'ABC'[x]}${y + 1}" ${cell}</c>`).join('')}</row>`,
  );
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const path = zipped({
    'xl/workbook.xml': `<workbook xmlns:r="${relation}"><sheets><sheet name="Fen" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${relation}/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="b" Type="${relation}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`,
  });
  expect(await read(path)).toEqual(['Newt|7|1-1||']);
});

test('a zip that is damaged, or unpacks to over 50 MB, is refused', async () => {
  const path = zipped({ 'fen.txt': new Uint8Array(51 * 1024 * 1024) });
  await expect(read(path)).rejects.toThrow(/over 50 MB/);
  writeFileSync(path, readFileSync(path).subarray(0, 100));
  await expect(read(path)).rejects.toThrow(/could not be unpacked/);
});

test('convert writes a pack that reads back the same, and never over its source', async () => {
  const target = join(fresh(), 'pack.json');
  await convert('tests/fixtures/import/fen.md', target);
  expect((await readSource(target)).pack).toEqual((await readSource('tests/fixtures/import/fen.md')).pack);
  await expect(convert(target, target)).rejects.toThrow(/would replace/);
});
