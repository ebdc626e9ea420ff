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
  await lanthorn.button('Run The melting floor').click();
  await roll('5');
  await expect(phase).toHaveText('Initiative');

  await lanthorn.row('Sereth').getByRole('button', { name: 'Sereth', exact: true }).click();
  await lanthorn.press('c');
  await page.getByRole('combobox').fill('sleep');
  await lanthorn.press('Enter');
  await expect(lanthorn.row('Sereth')).toContainText('casting sleep');

  await roll('5 2');
  await expect(phase).toHaveText('Spells');
  await roll('1 1');
  await expect(lanthorn.row('Hobgoblin 1')).toContainText('asleep');

  await lanthorn.button('Roll for the party').click();
  await expect(phase).not.toHaveText('Party');
  await lanthorn.unfoldLog();
  await expect(lanthorn.log.filter({ hasText: /^Aldith (hits|misses|slays|moves|charges)/ }).first()).toBeVisible();
});
