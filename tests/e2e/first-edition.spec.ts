import { expect } from '@playwright/test';
import { test } from './app';

test('a round of the first-edition sample, with a spell that waits for its segment', async ({ lanthorn }) => {
  const { page } = lanthorn;
  const phase = page.getByRole('list', { name: 'Phases' }).locator('[aria-current]');
  const roll = async (faces: string) => {
    await page.getByLabel(/^Real dice: /).fill(faces);
    await lanthorn.press('Enter');
  };
  await lanthorn.button(/sample of First edition/).click();
  await lanthorn.button('Run The sundial court').click();
  await roll('5 5');
  await expect(phase).toHaveText('Initiative');

  await lanthorn.row('Ilvane').getByRole('button', { name: 'Ilvane', exact: true }).click();
  await lanthorn.press('c');
  await page.getByRole('combobox').fill('sleep');
  await lanthorn.press('Enter');
  await expect(lanthorn.row('Ilvane')).toContainText('casting sleep');

  await roll('5 2');
  await expect(phase).toHaveText('Spells');
  await roll('1 1');
  await expect(lanthorn.row('Wolf 1')).toContainText('asleep');

  await lanthorn.button('Roll for the party').click();
  await expect(phase).not.toHaveText('Party');
  await lanthorn.unfoldLog();
  await expect(lanthorn.log.filter({ hasText: /^Hesper (hits|misses|slays|moves|charges)/ }).first()).toBeVisible();
});
