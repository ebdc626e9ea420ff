import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readBundledWith } from '@shared/packs/bundled/files';
import { PackLibrary } from '../../main/library/packs';
import { sampleCampaign } from '../../main/library/sample';
import { readBundledPacks } from '../../scripts/lib/bundled-packs.mjs';
import { scratchFolder } from '../support/scratch';

test('a First Quest campaign and its monsters are opened without reading any other game', async () => {
  const { files } = readBundledPacks(resolve(import.meta.dirname, '../../assets/packs'));
  const read = [];
  readBundledWith((file) => (read.push(file), files.get(file)));
  const library = await PackLibrary.load(await scratchFolder());
  expect(library.list().map(({ id }) => id)).toEqual(['basic', 'first-edition', 'first-quest']);
  sampleCampaign('first-quest', { file: `${'0'.repeat(64)}.webp`, width: 100, height: 100 }, ['first-quest']);
  expect(library.read('first-quest').monsters.length).toBeGreaterThan(0);
  expect(read.sort()).toEqual(['common.json', 'covers.json', 'first-quest.json']);
});
