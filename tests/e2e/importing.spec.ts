import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writeFoundryPack } from '../support/foundry-pack';
import { ROOT, test } from './app';

test("a Foundry pack's folder is read by the app and by the command line", async ({ lanthorn }) => {
  const [folder, pack] = ['trolls', 'trolls.json'].map((name) => join(lanthorn.home, name));
  await writeFoundryPack(folder);
  await lanthorn.openSample();
  await lanthorn.drop(folder);
  await expect(lanthorn.region('As read')).toContainText('Fen Troll');

  expect(spawnSync(process.execPath, [join(ROOT, 'out/main/cli.js'), 'convert', folder, '-o', pack]).status).toBe(0);
  expect(JSON.parse(readFileSync(pack, 'utf8')).monsters).toMatchObject([{ name: 'Fen Troll' }]);
});

test('a doubtful monster comes first, beside its marked source, and is corrected there', async ({ lanthorn }) => {
  const file = join(lanthorn.home, 'fen.txt');
  writeFileSync(file, 'Bog Imp: AC 6, HD 2, D 1d4\n\nMire Hag: AC 3, HD 5');
  await lanthorn.openSample();
  await lanthorn.drop(file);
  const { page } = lanthorn;
  await expect(page.getByRole('list', { name: 'To check' })).toContainText('It has no attack');
  await expect(lanthorn.region('Source text').getByTitle('Read as: Hit dice')).toHaveText('5');

  await page.getByRole('button', { name: 'Correct it' }).click();
  await page.getByLabel('Armour class', { exact: true }).first().fill('5 [14]');
  await page.getByRole('button', { name: 'Keep the correction' }).click();
  await expect(page.getByRole('dialog')).toContainText('no problems');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Your corrections are not stored yet')).toBeVisible();
  await expect(page.getByRole('button', { name: /Mire Hag.*checked.*AC 5 \[14\]/ })).toBeVisible();
});
