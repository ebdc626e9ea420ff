import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { ROOT, test } from './app';

const panel = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const boxOf = (page: Page, name: string) => panel(page, name).boundingBox();

/** Whatever does not show whole: the leaf itself, or a panel on it. */
const clipped = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('.leaf-scroll, .panel-body')]
      .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1)
      .map((each) => each.parentElement.ariaLabel ?? 'the leaf'),
  );

test('in every game, one key shows the screen and one goes back, and each leaf fits', async ({ lanthorn }) => {
  const { page } = lanthorn;
  for (const rulesetId of ['first-quest', 'rat-hack', 'basic', 'first-edition']) {
    await page.evaluate((id) => window.lanthorn.openSample({ rulesetId: id }), rulesetId);
    await lanthorn.press('Control+5', 's');
    await expect(page.getByRole('tablist', { name: 'Leaves of the DM screen' }).getByRole('tab')).toHaveCount(5);
    for (const key of '12345') {
      await lanthorn.press(key);
      await expect.poll(() => clipped(page), { message: `${rulesetId}, leaf ${key}` }).toEqual([]);
    }
    await lanthorn.press('s');
    await expect(lanthorn.button('Party')).toHaveAttribute('aria-current', 'page');
  }
});

test('anything is pinned in four actions, and stays where it is put', async ({ lanthorn }) => {
  await lanthorn.openSample();
  let { page } = lanthorn;
  await lanthorn.press('s');
  await lanthorn.choose('Add, rename or delete a leaf', 'Add a leaf');
  await lanthorn.enter('Crypt');
  await lanthorn.press('s');

  // Ctrl+K, the words, Enter, and the pin.
  for (const words of ['flaming oil', 'gems', 'magic missile', 'potion of healing', 'ogre']) {
    await lanthorn.find(words);
    await lanthorn.button('Pin to the screen').click();
    await expect(lanthorn.button('Pin to the screen')).toHaveAttribute('aria-pressed', 'true');
    await lanthorn.press('Escape');
  }
  await lanthorn.press('s');
  await lanthorn.answerDialogs(join(ROOT, 'assets/icon.png'));
  for (const words of ['picture', 'turn tracker']) {
    await lanthorn.button('Add a panel').click();
    await lanthorn.enter(words);
  }
  await expect(page.locator('.screen-panel')).toHaveCount(7);
  await expect.poll(() => page.locator('.pinned-picture').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await lanthorn.button('Gems').click();
  await expect(page.getByRole('status', { name: 'The log’s latest line' })).toContainText(/Gems: .* gp/);

  const { x, width } = await boxOf(page, 'Burning oil');
  await lanthorn.button('Move or resize Burning oil').focus();
  await lanthorn.press('ArrowRight', 'ArrowRight', 'Shift+ArrowRight');
  await expect.poll(async () => (await boxOf(page, 'Burning oil')).width).toBeGreaterThan(2 * width);
  expect((await boxOf(page, 'Burning oil')).x).toBeGreaterThan(x + 2 * width);

  const corner = { targetPosition: { x: 20, y: 5 } };
  await panel(page, 'Turn tracker').locator('header').dragTo(page.locator('.leaf'), corner);
  await expect.poll(async () => (await boxOf(page, 'Turn tracker')).y).toBeLessThan(100);
  await panel(page, 'Turn tracker').locator('.resize-corner').hover();
  await page.mouse.down();
  await page.mouse.move(2 * width, 400);
  await page.mouse.up();
  await expect.poll(async () => (await boxOf(page, 'Turn tracker')).width).toBeGreaterThan(2 * width);
  await lanthorn.saved();

  await lanthorn.app.close();
  page = await lanthorn.launch();
  await lanthorn.find('screen crypt');
  await expect.poll(async () => (await boxOf(page, 'Turn tracker')).width).toBeGreaterThan(2 * width);
  expect((await boxOf(page, 'Turn tracker')).x).toBe(x);
});

test('in its own window it is live and rolls, and can ask main for little else', async ({ lanthorn }) => {
  await lanthorn.openSample();
  await lanthorn.press('s');
  const opened = lanthorn.app.waitForEvent('window');
  await lanthorn.button('Open in its own window').click();
  const apart = await opened;
  apart.on('pageerror', (error) => lanthorn.errors.push(error.message));
  await apart.getByRole('tab', { name: 'Town and treasure' }).click();
  await apart.getByRole('button', { name: 'Gems', exact: true }).click();
  await expect(lanthorn.region('Log')).toContainText(/Gems: .* gp/);

  await apart.keyboard.press('1');
  await lanthorn.press('t');
  await expect(panel(apart, 'Turn tracker').locator('.past')).toHaveCount(1);
  await expect(apart.evaluate(() => window.lanthorn.closeCampaign())).rejects.toThrow(/may not ask/);

  const closed = apart.waitForEvent('close');
  await lanthorn.clickNativeMenu('File', 'Close Campaign');
  await closed;
});
