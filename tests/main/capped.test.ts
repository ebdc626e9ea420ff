import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CappedProcess } from '../../main/capped/capped-process';

const outDir = mkdtempSync(join(tmpdir(), 'lanthorn-reader-'));
afterAll(() => rmSync(outDir, { recursive: true }));
beforeAll(async () => {
  const ssr = resolve(import.meta.dirname, '../fixtures/hungry-reader.ts');
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': resolve(import.meta.dirname, '../../shared') } },
    build: { ssr, outDir, rolldownOptions: { output: { entryFileNames: 'reader.mjs' } } },
  });
}, 60_000);

async function run(job: string, { args = [], seconds = 60, signal = undefined } = {}) {
  const reader = await CappedProcess.start(join(outDir, 'reader.mjs'));
  return reader
    .run({ job, args, limits: { megabytes: 200, seconds } }, 'fen.csv', { signal })
    .finally(() => reader.stop());
}

test('a result comes back as it was made', async () => {
  const value = new Map([['picture', Buffer.from('fen')]]);
  expect(await run('echo', { args: [value] })).toStrictEqual(value);
});

test.each([
  ['heap', 60, 'fen.csv could not be read: it needed over 200 MB'],
  ['buffers', 60, 'fen.csv could not be read: it needed over 200 MB'],
  ['spin', 0.5, 'fen.csv could not be read: it took over 0.5 seconds'],
  ['slip', 60, 'fen.csv could not be read: '],
  ['refuse', 60, 'It is empty.'],
])(
  'a reader that fails by %s gives only a message',
  async (job, seconds, message) => {
    await expect(run(job, { seconds })).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(message),
    });
  },
  60_000,
);

test('a reader that never pauses can be cancelled', async () => {
  await expect(run('spin', { signal: AbortSignal.timeout(300) })).rejects.toMatchObject({ name: 'TimeoutError' });
});
