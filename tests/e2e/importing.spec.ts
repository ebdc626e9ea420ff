import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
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
