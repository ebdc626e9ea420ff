import { expect } from '@playwright/test';
import { test } from './app';

test('treasure is rolled and shared, spent in the store, and worn', async ({ lanthorn }) => {
  const { page } = lanthorn;
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  await lanthorn.create('Loot', 'First Quest', ['Maud, fighter 1, 9 hp']);

  await tab('Treasure');
  await page.getByLabel('Treasure types').fill('100 gp');
  await lanthorn.press('Enter');
  await page.getByLabel('Add an item').fill('ring of protection');
  await lanthorn.press('Enter');
  await expect(lanthorn.row('ring of protection')).toContainText('seems: ring');
  await lanthorn.choose('More for ring of protection', 'Maud');
  await lanthorn.button('Share out').click();
  await expect(lanthorn.region('Treasure 100 gp')).toContainText('100 gp taken');

  await tab('Town');
  await lanthorn.button('Buy chain mail').click();
  await expect(page.getByLabel('Coins of gold')).toHaveValue('25');

  await tab('Sheet');
  await expect(page.getByLabel('AC', { exact: true })).toHaveValue('5');
  await page.getByLabel('Wear ring of protection').click();
  await expect(page.getByLabel('AC', { exact: true })).toHaveValue('2');
  await lanthorn.choose('More for ring of protection', 'Identify');
  await expect(lanthorn.row('ring of protection')).not.toContainText('seems');
});

test('a stat card rolls its treasure type, without closing a dialog that it stands in', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  await lanthorn.find('ogre');
  await lanthorn.button('Roll treasure B').click();
  await expect(page.getByText(/^Ogre holds/)).toBeVisible();
  await expect(page.getByRole('article', { name: 'Ogre stat card' })).toBeVisible();
  await lanthorn.press('Escape');

  await lanthorn.button('Monsters').click();
  await page.getByRole('button', { name: /^Roll treasure/ }).click();
  await expect(page.getByRole('dialog', { name: 'Treasure' })).toBeVisible();
});
