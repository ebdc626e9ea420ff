import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { test } from './app';

async function seriousFaults(page: Page) {
  // Axe otherwise opens a blank page to work in, which Electron cannot do.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

for (const theme of ['Dark', 'Light'])
  test(`no place has a serious fault of accessibility in the ${theme.toLowerCase()} theme`, async ({ lanthorn }) => {
    test.slow();
    const { page } = lanthorn;
    await lanthorn.clickNativeMenu('View', `${theme} Theme`);
    await page.waitForFunction(
      (scheme) => matchMedia(`(prefers-color-scheme: ${scheme})`).matches,
      theme.toLowerCase(),
    );
    expect.soft(await seriousFaults(page), 'Welcome').toEqual([]);
    await lanthorn.openSample();
    await lanthorn.button('Run The dipping room').click();
    await expect(lanthorn.region('Fight')).toContainText('Round 1');

    const places = page.getByRole('navigation', { name: 'Places' }).getByRole('button').filter({ hasNotText: 'Keys' });
    for (const place of await places.all()) {
      await place.click();
      await expect(place).toHaveAttribute('aria-current', 'page');
      await page.getByRole('main').waitFor();
      expect.soft(await seriousFaults(page), await place.innerText()).toEqual([]);
    }
  });
