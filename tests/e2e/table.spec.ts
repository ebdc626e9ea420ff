import { expect } from '@playwright/test';
import { test } from './app';

test.beforeEach(({ lanthorn }) => lanthorn.openSample());

// Importing a pack and exporting a PDF, in two actions each, are counted in game-night.spec.ts.
test('each task takes no more actions than it should', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.button('Run The dipping room').click();
  await expect(lanthorn.region('Fight')).toContainText('Round 1');

  await lanthorn.find('gohul');
  await expect(page.getByRole('article', { name: 'Ghoul stat card' })).toContainText('175 XP');
  await page.getByRole('dialog').getByRole('button', { name: '1d6', exact: true }).click();
  await expect(page.getByText(/^Ghoul, bite: \d · d6 \d$/)).toBeVisible();
  await lanthorn.press('Escape');

  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('6 orcs');
  await page.getByRole('option', { name: 'Start a separate fight with 6 Orcs' }).click();
  await expect(lanthorn.region('Monsters in the fight').getByRole('listitem')).toHaveCount(6);

  await lanthorn.press('a');
  await lanthorn.unfoldLog();
  await expect(lanthorn.log.filter({ hasText: /^Orc \d/ }).first()).toBeVisible();
  await lanthorn.press('Control+z');
  await expect(lanthorn.log.filter({ hasText: /^Orc \d/ })).toHaveCount(0);

  await lanthorn.row('Maud').getByRole('button', { name: 'Maud' }).click();
  await lanthorn.enter('5');
  await expect(lanthorn.row('Maud')).toContainText('11/16');

  await lanthorn.press('t');
  await expect(page.getByRole('banner')).toContainText(/09:10.*Torch, 2 turns/);

  await lanthorn.button('End fight').click();
  await expect(lanthorn.row('Maud')).toContainText('11/16');
  await lanthorn.button('Resume The dipping room').click();
  await expect(lanthorn.row('Ogre')).toBeVisible();

  await lanthorn.press('Control+6');
  const opened = lanthorn.app.waitForEvent('window');
  await lanthorn.button('Show to the players').click();
  await expect((await opened).getByText(/Three vats of tallow/)).toBeVisible();
});

test('a fight is run from the keyboard: many at once, conditions, reinforcements and experience', async ({
  lanthorn,
}) => {
  await lanthorn.find('run ossuary');
  await lanthorn.press('ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown');
  await lanthorn.enter('6');
  await expect(lanthorn.region('Fight').getByText('slain')).toHaveCount(3);
  await lanthorn.press('ArrowDown', '/');
  await lanthorn.enter('held 3');
  await expect(lanthorn.row('Skeleton 4')).toContainText('is free in 3 rounds');
  await lanthorn.find('2 skeletons');
  await expect(lanthorn.button('Skeleton 6 token')).toBeVisible();
  await lanthorn.find('end the fight');
  await lanthorn.press('Control+5');
  await expect(lanthorn.region('Experience')).toContainText('3 Skeletons slain, 1 Skeleton subdued');
});

test('words typed just before the window closes are kept', async ({ lanthorn }) => {
  await lanthorn.press('s');
  await lanthorn.button('Edit notes').click();
  await lanthorn.page.keyboard.type(' Last words.');
  const closed = lanthorn.app.waitForEvent('close');
  await lanthorn.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await closed;
  const page = await lanthorn.launch();
  await lanthorn.press('s');
  await expect(page.getByRole('article', { name: 'Notes' })).toContainText('every hour. Last words.');
});
