import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Drafts } from '../../../main/storage/drafts';
import { scratchFolder } from '../../support/scratch';

const draft = (name: string, value: unknown, folder: string | null = null) => ({ folder, name, value });

test('drafts reach the disk unasked, and are kept apart by campaign', async () => {
  const folder = scratchFolder();
  const drafts = new Drafts(folder, () => undefined);
  drafts.keep(draft('used', 1));
  drafts.drop(draft('used', 1));
  for (const kept of [draft('lines', 'O', 'one'), draft('lines', 'Odo', 'one'), draft('lines', 'Pip', 'two')])
    drafts.keep(kept);
  const found = async () => (await new Drafts(folder, () => undefined).list()).map(({ value }) => value).sort();
  await expect.poll(found, { timeout: 10_000 }).toEqual(['Odo', 'Pip']);
});

test('a draft that cannot be written is reported once, and written when it can be', async () => {
  const folder = join(scratchFolder(), 'drafts');
  const warnings: string[] = [];
  const drafts = new Drafts(folder, (message) => warnings.push(message));
  writeFileSync(folder, '');
  drafts.keep(draft('eel', { name: 'Eel' }));
  await drafts.flush();
  await drafts.flush();
  expect(warnings).toEqual([expect.stringContaining('cannot be kept')]);
  rmSync(folder);
  await drafts.flush();
  expect(await new Drafts(folder, () => undefined).list()).toEqual([draft('eel', { name: 'Eel' })]);
});
