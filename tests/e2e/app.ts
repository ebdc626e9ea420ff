import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron as electron, type ElectronApplication, expect, type Page, test as base } from '@playwright/test';

export const ROOT = resolve(import.meta.dirname, '../..');

/** The real app in real Electron, with a home folder of its own. */
export class Lanthorn {
  app: ElectronApplication;
  page: Page;
  readonly errors: string[] = [];

  constructor(readonly home: string) {}

  async launch(args: string[] = []) {
    this.app = await electron.launch({
      executablePath: process.env.LANTHORN_ELECTRON,
      args: [ROOT, ...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
      env: { ...process.env, LANTHORN_HOME: this.home, LANTHORN_SEED: '7' },
      colorScheme: null,
    });
    this.page = await this.app.firstWindow();
    this.page.setDefaultTimeout(20_000);
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    // Not by role: a dialog that opens at launch hides the roles behind it.
    await this.page.locator('main').waitFor();
    return this.page;
  }

  async kill() {
    const child = this.app.process();
    const ended = once(child, 'exit');
    process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL');
    await ended;
  }

  async resize(width: number, height: number) {
    await this.app.evaluate(
      ({ BrowserWindow }, [w, h]) => BrowserWindow.getAllWindows()[0].setContentSize(w, h),
      [width, height],
    );
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBe(width);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  row(name: string) {
    return this.page.getByRole('listitem', { name, exact: true });
  }

  get log() {
    return this.region('Log').getByRole('listitem');
  }

  /** Opens each entry of the log that is in sight to its rolls. */
  async unfoldLog() {
    const folded = this.region('Log').getByTitle('Show every roll');
    while ((await folded.count()) > 0) await folded.first().click();
  }

  async saved() {
    await expect(this.page.locator('[data-testid=save-state][aria-busy=false]')).toHaveText('Saved');
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.saved();
    }
  }

  /** Types wherever the focus is, then presses Enter. */
  async enter(text: string) {
    await this.page.keyboard.type(text);
    await this.press('Enter');
  }

  async find(text: string) {
    await this.page.keyboard.press('Control+k');
    await this.page.getByRole('combobox').fill(text);
    await this.page.getByRole('option').first().waitFor();
    await this.press('Enter');
  }

  async choose(menu: string | RegExp, item: string | RegExp) {
    await this.button(menu).click();
    await this.page.locator('[role^=menuitem]').filter({ hasText: item }).first().click();
  }

  async openSample() {
    await this.button('Open the sample campaign').click();
    await this.saved();
  }

  async create(name: string, rules: string, party: string[]) {
    await this.page.getByLabel('Campaign name').fill(name);
    await this.page.getByRole('radio', { name: rules }).check();
    await this.button('Create campaign').click();
    await this.button('Party').click();
    await this.page.getByLabel('A character in one line').fill(party.join('\n'));
    await this.press('Enter');
  }

  /** Drops a file as the desktop would, so that the page gets its real path. */
  async drop(path: string) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
    await session.detach();
  }

  /** A test cannot click in the system's own file dialogs, so it gives their answer. */
  async answerDialogs(path: string) {
    await this.app.evaluate(({ dialog }, chosen) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
    }, path);
  }

  async clickNativeMenu(menu: string, item: string) {
    await this.app.evaluate(
      ({ Menu }, [top, label]) => {
        const { submenu } = Menu.getApplicationMenu().items.find((each) => each.label === `&${top}`);
        submenu.items.find((each) => each.label === label).click();
      },
      [menu, item],
    );
  }

  /** The campaign as main holds it. */
  async state() {
    const { value } = await this.page.evaluate(() => window.lanthorn.start());
    return value.open;
  }
}

export const test = base.extend<{ lanthorn: Lanthorn }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  lanthorn: async ({}, use) => {
    const lanthorn = new Lanthorn(mkdtempSync(join(tmpdir(), 'lanthorn-')));
    await lanthorn.launch();
    await use(lanthorn);
    await lanthorn.app.close();
    rmSync(lanthorn.home, { recursive: true, force: true, maxRetries: 5 });
    expect(lanthorn.errors).toEqual([]);
  },
});
