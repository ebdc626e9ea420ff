import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CampaignsHome } from '../../../main/storage/campaigns-home';
import { Settings } from '../../../main/storage/settings';
import { scratchFolder } from '../../support/scratch';

async function computer(root = scratchFolder()) {
  const [documents, spare] = [join(root, 'Documents'), join(root, 'campaigns')];
  const usual = join(documents, 'Lanthorn');
  const settings = await Settings.load(root, 'A4');
  return { root, documents, usual, spare, settings, home: new CampaignsHome(settings, usual, spare) };
}

test('the data folder stands in while Documents is missing or refused, and says why', async () => {
  const { home, documents, usual, spare, settings } = await computer();
  expect(await home.check()).toMatchObject({ folder: spare, problem: expect.stringContaining('is not there') });
  expect(existsSync(documents)).toBe(false);
  mkdirSync(documents);
  writeFileSync(usual, '');
  expect((await home.check()).folder).toBe(spare);
  rmSync(usual);
  expect([await home.check(), readdirSync(usual)]).toEqual([{ folder: usual, isChosen: false, problem: null }, []]);
  expect(new CampaignsHome(settings, null, spare).place).toMatchObject({ folder: spare, problem: expect.any(String) });
});

test('a chosen folder is remembered, and one that cannot be written is refused', async () => {
  const { root, home } = await computer();
  await home.choose(join(root, 'Games'));
  await expect(home.choose(join(root, 'no', 'such'))).rejects.toThrow('cannot be kept in');
  expect((await computer(root)).home.place).toEqual({ folder: join(root, 'Games'), isChosen: true, problem: null });
});
