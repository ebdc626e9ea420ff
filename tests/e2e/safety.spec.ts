import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Lanthorn, ROOT, test } from './app';

const PACK = join(ROOT, 'tests/fixtures/format-1/pack.json');

test('with its folder gone, play goes on, quitting warns, and the work is saved when it is back or elsewhere', async ({
  lanthorn,
}) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  const { folder, campaign } = await lanthorn.state();
  renameSync(folder, `${folder}-away`);
  await page.keyboard.press('t');
  await expect(page.getByTestId('save-state')).toHaveText('Not saved');
  await expect(page.getByRole('alert')).toContainText('is not there');
  renameSync(`${folder}-away`, folder);
  await lanthorn.saved();

  rmSync(folder, { recursive: true });
  await page.keyboard.press('t');
  await page.keyboard.press('t');
  await lanthorn.button('Not saved').waitFor();
  await lanthorn.app.evaluate(({ app }) => app.quit());
  await expect(page.getByRole('dialog', { name: 'Save before quitting?' })).toContainText('2 changes are held');
  await lanthorn.answerDialogs(join(lanthorn.home, 'stick'));
  await lanthorn.button('Save elsewhere…').click();
  await expect(page.getByRole('dialog')).toContainText('These maps lack their pictures');
  await lanthorn.saved();
  await lanthorn.kill();
  await lanthorn.launch();
  const now = await lanthorn.state();
  expect([now.folder, now.campaign.clock]).toEqual([
    join(lanthorn.home, 'stick', campaign.name),
    campaign.clock + 1800,
  ]);
  expect(existsSync(folder)).toBe(false);
  lanthorn.errors.splice(0, Infinity, ...lanthorn.errors.filter((error) => !error.includes('404')));
});

test('a damaged campaign is rebuilt, a backup restored, and nothing needs IndexedDB', async ({ lanthorn }) => {
  await lanthorn.openSample();
  const start = await lanthorn.state();
  await lanthorn.drop(PACK);
  await lanthorn.page.getByRole('button', { name: /^Import \d/ }).click();
  await expect(lanthorn.page.getByText(/^Imported /)).toBeVisible();
  await lanthorn.press('t');
  const packs = () => lanthorn.page.evaluate(() => window.lanthorn.listPacks());
  const before = [await lanthorn.state(), await packs()];
  await lanthorn.kill();
  writeFileSync(join(start.folder, 'campaign.json'), Buffer.alloc(4096));
  rmSync(join(lanthorn.home, 'IndexedDB'), { recursive: true, maxRetries: 5 });

  const page = await lanthorn.launch();
  await expect(page.getByRole('dialog')).toContainText(/rebuilt from the backup.*campaign-damaged-\w+\.json/);
  expect([await lanthorn.state(), await packs()]).toEqual(before);
  await lanthorn.button('Carry on').click();
  await lanthorn.clickNativeMenu('File', 'Backups…');
  const backups = page.getByRole('list', { name: 'Backups' }).getByRole('listitem');
  await expect(backups).toHaveText([/Last change: Pass/, /At the start.*3 encounters, 1 map, 0 log lines/]);
  await backups.last().getByRole('button').click();
  await expect(page.getByText(/^Restored the backup/)).toBeVisible();
  expect(await lanthorn.state()).toEqual(start);
  await lanthorn.find('backup');
  await expect(backups.filter({ hasText: 'Before a restore' })).toContainText('Last change: Pass');
});

test('a campaign travels as one file, and two apps on one folder follow each other or keep both versions', async ({
  lanthorn,
}) => {
  await lanthorn.openSample();
  const { folder, campaign } = await lanthorn.state();
  const archive = join(lanthorn.home, 'night.lanthorn');
  await lanthorn.answerDialogs(archive);
  await lanthorn.clickNativeMenu('File', 'Export Campaign…');
  await lanthorn.button('Export with history…').click();
  await expect(lanthorn.page.getByText(`Saved ${archive}`)).toBeVisible();

  const other = new Lanthorn(join(lanthorn.home, 'other'));
  await other.launch([archive]);
  await other.saved();
  const imported = await other.state();
  expect([imported.folder.startsWith(other.home), imported.campaign]).toEqual([true, campaign]);
  expect(readdirSync(join(imported.folder, 'images'))).toEqual(readdirSync(join(folder, 'images')));

  await other.drop(folder);
  await expect.poll(async () => (await other.state()).folder).toBe(folder);
  await other.press('t', 't');
  await expect(lanthorn.page.getByText(/^Loaded newer work/)).toBeVisible();
  await other.app.close();
  const copy = join(lanthorn.home, 'laptop');
  cpSync(folder, copy, { recursive: true });
  await lanthorn.find('2d6');
  await other.launch([copy]);
  await expect.poll(async () => (await other.state()).folder).toBe(copy);
  await other.press('t', 't');
  await other.app.close();

  const conflicted = join(folder, 'campaign (conflicted copy).json');
  cpSync(join(copy, 'campaign.json'), conflicted);
  const dialog = lanthorn.page.getByRole('dialog', { name: 'This campaign has two versions' });
  await expect(dialog.getByRole('region')).toHaveText([/open now.*1 change of its own/, /Newest.*2 changes/]);
  await lanthorn.button('Decide later').click();
  await lanthorn.drop(conflicted);
  await expect(dialog.getByRole('region').first()).toContainText('Newest, open now');
  await lanthorn.button('Keep both').click();
  await expect(dialog).toBeHidden();
  const { open, recent } = (await lanthorn.page.evaluate(() => window.lanthorn.start())).value;
  const kept = JSON.parse(readFileSync(join(recent[1].folder, 'campaign.json'), 'utf8'));
  expect([open.folder, open.campaign.clock, kept.campaign.clock]).toEqual([
    folder,
    campaign.clock + 2400,
    campaign.clock + 1200,
  ]);
});

test('a pack opened from the desktop goes to the running app, and waits for a campaign', async ({ lanthorn }) => {
  const { page, app, home } = lanthorn;
  const second = spawn(await app.evaluate(() => process.execPath), [ROOT, PACK, '--no-sandbox'], {
    env: { ...process.env, LANTHORN_HOME: home },
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect(page.getByRole('alert')).toContainText('open or create a campaign');
  await lanthorn.openSample();
  await expect(page.getByRole('button', { name: /^Import \d/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await app.evaluate(
    (electron, path) => electron.app.emit('open-file', { preventDefault: () => undefined }, path),
    join(ROOT, 'assets/samples/tallow-undercroft.webp'),
  );
  await expect.poll(async () => Object.keys((await lanthorn.state()).campaign.maps)).toHaveLength(2);
});

test('a window that crashes comes back in the same place, with the same selection', async ({ lanthorn }) => {
  await lanthorn.openSample();
  const { name } = Object.values((await lanthorn.state()).campaign.characters).at(-1);
  await lanthorn.find(name);
  // Playwright cannot follow a page through a crash, so main is asked what the window shows.
  const shown = () =>
    lanthorn.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.querySelector("main")?.innerText'),
    );
  await expect(lanthorn.button('Party')).toHaveAttribute('aria-current');
  const before = await shown();
  await lanthorn.app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        webContents.once('did-finish-load', () => resolve(null));
        process.kill(webContents.getOSProcessId(), 'SIGKILL');
      }),
  );
  await expect.poll(shown).toBe(before);
});

test('a campaign that has gone and a pack that cannot be read are both named at launch', async ({ lanthorn }) => {
  await lanthorn.openSample();
  const { folder } = await lanthorn.state();
  await lanthorn.app.close();
  renameSync(folder, `${folder}-away`);
  writeFileSync(join(lanthorn.home, 'packs', 'torn-1.json'), '{"format":');
  const page = await lanthorn.launch();
  await expect(page.getByRole('alert').filter({ hasText: 'There is no campaign at' })).toBeVisible();
  await expect(page.getByRole('alert').filter({ hasText: 'torn-1.json cannot be read' })).toBeVisible();
  await lanthorn.button('Open the sample campaign').click();
  await lanthorn.saved();
});
