import { expect } from '@playwright/test';
import { test } from './app';

test.slow();

test('the odds sharpen, follow an edit, tune the encounter, and go on from the middle of a fight', async ({
  lanthorn,
}) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  await lanthorn.press('Control+2');
  const odds = page.getByRole('region', { name: 'Odds' });
  const settled = () => expect(odds.getByText('10,000 fights', { exact: true })).toBeVisible({ timeout: 60_000 });
  const monsters = async () =>
    Object.values((await lanthorn.state()).campaign.encounters)[0].groups.flatMap(({ members }) => members).length;
  await settled();
  await expect(odds.getByText('Who goes down')).toBeVisible();

  const before = await monsters();
  await odds.getByRole('button', { name: 'Run away' }).click();
  await expect(odds.getByRole('button', { name: 'Run away' })).toHaveAttribute('aria-pressed', 'true', {
    timeout: 60_000,
  });
  expect(await monsters()).toBeGreaterThan(before);

  // Undoing asks the first question again, which the cache answers with no worker at all.
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await lanthorn.press('Control+z');
  await expect(odds.getByRole('button', { name: 'Run away' })).toHaveAttribute('aria-pressed', 'false');
  await settled();
  await page.reload();

  await expect(page.getByRole('navigation')).toBeVisible();
  await lanthorn.find('1 orc');
  await lanthorn.press('o');
  const dialog = page.getByRole('dialog', { name: 'The odds from here' });
  await expect(dialog.getByText('10,000 fights', { exact: true })).toBeVisible({ timeout: 60_000 });
  await expect(dialog.locator('.odds-figures .value').first()).toHaveText(/100%|>99%/);
});

test('a suggestion becomes an encounter, and a delve names where the party breaks', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  await lanthorn.press('Control+2');
  await page.getByRole('button', { name: 'Suggest…' }).click();
  await page.getByRole('button', { name: /^Use / }).first().click({ timeout: 60_000 });
  await expect(page.getByRole('button', { name: 'Risky' })).toHaveAttribute('aria-pressed', 'true', {
    timeout: 60_000,
  });
  await page.getByRole('button', { name: 'Room by room…' }).click();
  await expect(page.getByText(/of 2,000 tries\. It is likeliest to be beaten at/)).toBeVisible({ timeout: 60_000 });
});
