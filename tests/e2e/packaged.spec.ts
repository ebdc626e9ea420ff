import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron as electron, expect, test } from '@playwright/test';
import { packageApp, packagedExecutable } from '../../scripts/packaging/package-app.mjs';

let scratch: string;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  scratch = await mkdtemp(join(tmpdir(), 'lanthorn-packaged-'));
  // Away from the checkout, the app cannot lean on node_modules for a library left out of the bundle.
  await packageApp(['--dir', `-c.directories.output=${join(scratch, 'dist')}`]);
});

test.afterAll(() => rm(scratch, { recursive: true, force: true, maxRetries: 5 }));

test('the packaged app opens the sample campaign and starts a fight', async () => {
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
  } finally {
    await app.close();
  }
});
