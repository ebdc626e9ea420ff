import { expect } from '@playwright/test';
import { test } from './app';

test('turning from the DM screen waits for the party’s turn, and drives the undead off', async ({ lanthorn }) => {
  const roll = async (faces: string) => {
    await lanthorn.page.getByLabel(/^Real dice: /).fill(faces);
    await lanthorn.press('Enter');
  };
  await lanthorn.create('Crypt', 'First Quest', ['Odo, cleric 1, 8 hp']);
  await lanthorn.find('2 skeletons');
  await lanthorn.button('Turn them with Odo').click();
  await expect(lanthorn.row('Odo')).toContainText('will use turn undead');

  await roll('9 1');
  await lanthorn.choose('Fight menu', 'Go past');
  await expect(lanthorn.log.first()).toContainText('lose the turn');
  await roll('10');
  await expect(lanthorn.row('Skeleton 2')).toContainText('fled; back in');
  await expect(lanthorn.button('Won: end the fight')).toBeVisible();
});
