import { expect } from '@playwright/test';
import { type Lanthorn, test } from './app';

const boxOf = (lanthorn: Lanthorn, name: string) => lanthorn.region(name).boundingBox();

async function mapShare(lanthorn: Lanthorn) {
  const { width, height } = await boxOf(lanthorn, 'Map');
  return (width * height) / (1366 * 768);
}

async function restart(lanthorn: Lanthorn) {
  await lanthorn.app.close();
  await lanthorn.launch();
  await lanthorn.resize(1366, 768);
}

test('panes resize, fold and are remembered, and the map fills the window', async ({ lanthorn }) => {
  await lanthorn.resize(1366, 768);
  await lanthorn.openSample();
  await lanthorn.button('Run The dipping room').click();
  await lanthorn.saved();
  expect(await mapShare(lanthorn)).toBeGreaterThan(0.36);
  await lanthorn.button('Ogre token').click();
  for (const name of ['Selected', 'Notes for this fight', 'Log'])
    await expect(lanthorn.region(name)).toBeInViewport({ ratio: 0.99 });

  await lanthorn.press('f');
  await expect.poll(() => mapShare(lanthorn)).toBeGreaterThan(0.9);
  await lanthorn.enter('5');
  await expect(lanthorn.row('Ogre')).toContainText('14/19');
  await lanthorn.press('Space');
  await expect(lanthorn.region('Log')).toContainText(/surprise/i);
  await lanthorn.press('f');

  const divider = lanthorn.page.getByRole('separator', { name: 'Size of the fight' });
  const { width } = await boxOf(lanthorn, 'Fight');
  const { x, y } = await divider.boundingBox();
  await lanthorn.page.mouse.move(x + 3, y + 99);
  await lanthorn.page.mouse.down();
  await lanthorn.page.mouse.move(x + 63, y + 99);
  await lanthorn.page.mouse.up();
  await divider.press('ArrowLeft');
  await lanthorn.press(']', 'n');

  await restart(lanthorn);
  await expect.poll(async () => (await boxOf(lanthorn, 'Fight')).width).toBe(width + 60 - 16);
  await expect(lanthorn.region('Notes for this fight')).toBeHidden();
  await lanthorn.button('Open the log and stat block').click();
  await expect(lanthorn.region('Log')).toBeInViewport({ ratio: 0.99 });
});

test('a token’s menu gives conditions and damage, and the slain stay until cleared', async ({ lanthorn }) => {
  await lanthorn.openSample();
  await lanthorn.button('Run The dipping room').click();
  await lanthorn.saved();
  await lanthorn.button('Orc 2 token').press('Shift+F10');
  await lanthorn.page.getByRole('menuitem', { name: 'Conditions' }).press('ArrowRight');
  await lanthorn.page.getByRole('menuitemcheckbox', { name: 'asleep' }).press('Enter');
  await expect(lanthorn.button('Orc 2 token').locator('[data-condition]')).toHaveCount(1);

  await lanthorn.button('Orc 1 token').click({ button: 'right' });
  await lanthorn.page.getByRole('menuitem', { name: 'Damage or heal…' }).click();
  await expect(lanthorn.page.getByLabel('Damage, healing or condition')).toBeFocused();
  await lanthorn.enter('20');
  await lanthorn.button('End fight').click();
  await lanthorn.saved();

  await restart(lanthorn);
  const bodies = lanthorn.page.getByRole('img', { name: 'Body of Orc' });
  await expect(bodies).toHaveCount(1);
  await lanthorn.find('Fight in room 1');
  // The sleeper was taken, so two are left.
  await expect(lanthorn.page.getByRole('button', { name: /^Orc \d token$/ })).toHaveCount(2);
  await expect(bodies).toHaveCount(1);
  const opening = lanthorn.app.waitForEvent('window', (page) => page.url().includes('player'));
  await lanthorn.button('Players’ view').click();
  await expect((await opening).locator('.remains')).toHaveCount(1);

  await lanthorn.choose('Abbey undercroft', 'Clear the bodies');
  await expect(bodies).toHaveCount(0);
});
