import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron as electron, expect, test } from '@playwright/test';
import { packageApp, packagedExecutable } from '../../scripts/packaging/package-app.mjs';
import { writeFoundryPack } from '../support/foundry-pack';

let scratch: string;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  scratch = await mkdtemp(join(tmpdir(), 'lanthorn-packaged-'));
  // Away from the checkout, the app cannot lean on node_modules for a library left out of the bundle.
  // Playwright reaches the main process through Node's inspector, so that one fuse is left whole.
  await packageApp([
    '--dir',
    '-c.electronFuses.enableNodeCliInspectArguments=true',
    `-c.directories.output=${join(scratch, 'dist')}`,
  ]);
});

test.afterAll(() => rm(scratch, { recursive: true, force: true, maxRetries: 5 }));

test('the packaged app opens the sample campaign, starts a fight and reads a Foundry pack', async () => {
  const app = await electron.launch({
    executablePath: packagedExecutable(join(scratch, 'dist')),
    args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
    cwd: scratch,
    env: { ...process.env, LANTHORN_HOME: join(scratch, 'data') },
  });
  try {
    expect(await app.evaluate(({ app }) => app.isPackaged)).toBe(true);
    const page = await app.firstWindow();
    await page.getByRole('button', { name: /Open the sample campaign/ }).click();
    await page.getByRole('button', { name: /^Run/ }).first().click();
    await expect(page.getByText('Round 1').first()).toBeVisible();

    // The reader is a process started from inside the archive, and LevelDB is native code outside it.
    const folder = join(scratch, 'trolls');
    await writeFoundryPack(folder);
    await app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, folder);
    await page.getByRole('button', { name: 'Monsters' }).first().click();
    await page.getByRole('button', { name: 'Import' }).click();
    await page.getByRole('menuitem', { name: /folder/i }).click();
    await expect(page.getByRole('region', { name: 'As read' })).toContainText('Fen Troll');
  } finally {
    await app.close();
  }
});
