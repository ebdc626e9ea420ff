import { expect } from '@playwright/test';
import { test } from './app';

test('every creature in a crowd can be reached, by the keys or by scrolling', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  await lanthorn.find('120 orcs');
  await lanthorn.button(/^Orc 7, /).click();
  await expect(lanthorn.row('Orc 7')).toHaveClass(/selected/);
  await lanthorn.press('Escape');

  const party = await lanthorn.region('Party in the fight').getByRole('listitem').count();
  await lanthorn.press(...Array.from({ length: party + 1 }, () => 'ArrowUp'));
  await expect(lanthorn.row('Orc 120')).toBeInViewport();
  await lanthorn.enter('50');
  await expect(lanthorn.row('Orc 120')).toContainText('slain');

  await lanthorn.button('List each of the 120 Orcs').click();
  await lanthorn.region('Monsters in the fight').evaluate((side) => side.scrollIntoView({ block: 'center' }));
  await lanthorn.row('Orc 61').getByTitle('Choose a target or another action').click();
  await expect(page.getByRole('menu')).toContainText('Surrender');
});

test('the log draws its older lines when it is scrolled, and goes back to the top for a new one', async ({
  lanthorn,
}) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  await lanthorn.find('60 orcs');
  for (let rolls = 0; rolls < 45; rolls++) await lanthorn.button('d6').click();
  await lanthorn.saved();
  const atRest = await lanthorn.log.count();
  expect(atRest).toBeLessThan(40);
  await lanthorn.log.first().hover();
  await page.mouse.wheel(0, 300);
  await expect(lanthorn.log.filter({ hasText: 'the fight begins' })).toHaveCount(1);
  await lanthorn.button('d20').click();
  await expect(lanthorn.log).toHaveCount(atRest);
  await expect(lanthorn.log.first()).toBeInViewport();
});

test('keys typed straight after an order are not lost, and give no order twice', async ({ lanthorn }) => {
  await lanthorn.openSample();
  await lanthorn.find('1 ogre');
  await lanthorn.press('ArrowDown');
  await lanthorn.enter('=9');
  await lanthorn.page.keyboard.type('1\n\n2\n3\n');
  await expect(lanthorn.row('Ogre').getByTitle('Hit points')).toHaveText(/^3\//);
});
