import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { readSource } from '../../../main/library/read-source';

const folder = mkdtempSync(join(tmpdir(), 'lanthorn-source-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(contents: Buffer | string): string {
  const path = join(folder, 'Fen folk.txt');
  writeFileSync(path, contents);
  return path;
}

const text = 'Grüner Schleicher\r\nArmor Class: 5\r\nHit Dice: ½\r\nDamage: 2–8\r\n';

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-8 with a stray zero', Buffer.from(`${text}\0`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(text.replace('–', '\x96'), 'latin1')],
])('%s reads like any other encoding', async (_, bytes) => {
  expect((await readSource(saved(bytes))).pack).toMatchObject({
    name: 'Fen folk',
    monsters: [{ name: 'Grüner Schleicher', hitDice: { count: 0.5 }, routines: [[{ damage: '2d4' }]] }],
  });
});

test('a file whose only accent comes last keeps it', async () => {
  const rows = `Name,AC,HD\n${'Orc,6,1\n'.repeat(200)}Bête noire,5,4\n`;
  for (const encoding of ['latin1', 'utf8'] as const)
    expect((await readSource(saved(Buffer.from(rows, encoding)))).pack.monsters.at(-1).name).toBe('Bête noire');
});

test("the referee's choice of armour class is passed on", async () => {
  const { pack } = await readSource(saved(text), { armorClass: 'ascending' });
  expect(pack.monsters[0].armorClass).toEqual({ ascending: 5 });
});

function oversized(): string {
  const path = saved('');
  truncateSync(path, 50 * 1024 * 1024 + 1);
  return path;
}

test.each([
  ['a missing file', () => join(folder, 'nothing.txt'), /no file at .*nothing\.txt/],
  ['an empty file', () => saved(' \n'), /is empty/],
  ['a binary file', () => saved(gzipSync(text)), /not a text file/],
  ['a PDF', () => saved('%PDF-1.7\n'), /copy the stat blocks/],
  ['a file over 50 MB', oversized, /over 50 MB/],
])('%s is refused with its cause', async (_, path, message) => {
  await expect(readSource(path())).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});
