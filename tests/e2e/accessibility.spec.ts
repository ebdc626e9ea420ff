import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Lanthorn, test } from './app';
import { tourDialogs, tourPlaces, tourSmallDialogs } from './tour';
import AxeBuilder from '@axe-core/playwright';

async function seriousFaults({ page }: Pick<Lanthorn, 'page'>, rules?: string[]) {
  // Loading axe takes as long as a check, so a page that has it is given an empty script.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // Axe otherwise opens a blank page to work in, which Electron cannot do.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  if (await page.getByRole('dialog').isVisible()) axe.include('[role=dialog]');
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Checks every rule in the theme that is showing, and in the other only what a theme can change. */
function inBothThemes(lanthorn: Lanthorn) {
  const { page } = lanthorn;
  const isDark = () => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  return async (stop: string) => {
    const dark = await isDark();
    const [showing, other] = dark ? ['Dark', 'Light'] : ['Light', 'Dark'];
    expect.soft(await seriousFaults(lanthorn), `${stop}, ${showing}`).toEqual([]);
    await lanthorn.clickNativeMenu('View', `${other} Theme`);
    await expect.poll(isDark).toBe(!dark);
    expect
      .soft(await seriousFaults(lanthorn, ['color-contrast', 'link-in-text-block']), `${stop}, ${other}`)
      .toEqual([]);
  };
}

test.describe.configure({ timeout: 480_000 });
// More has to scroll in the smallest window.
test.beforeEach(({ lanthorn }) => lanthorn.resize(1280, 720));

test('no place or tab has a serious fault of accessibility in either theme', async ({ lanthorn }) => {
  const check = inBothThemes(lanthorn);
  await check('Welcome');
  await lanthorn.openSample();
  await tourPlaces(lanthorn, check);
});

test('nor has any dialog', async ({ lanthorn }) => {
  await lanthorn.openSample();
  await tourDialogs(lanthorn, inBothThemes(lanthorn));
});

test('nor have the lesser dialogs, or the players’ window', async ({ lanthorn }) => {
  await lanthorn.button(/sample of First edition/).click();
  await lanthorn.saved();
  await tourSmallDialogs(lanthorn, inBothThemes(lanthorn));
  await lanthorn.press('Control+1');
  await lanthorn.button(/^Run /).first().click();
  const players = lanthorn.app.windows().find((window) => window !== lanthorn.page);
  await expect(players.getByRole('complementary')).toContainText('Round 1');
  expect(await seriousFaults({ page: players })).toEqual([]);
});

test('nor have printed house rules and solo play', async ({ lanthorn }) => {
  const check = inBothThemes(lanthorn);
  await lanthorn.button(/sample of Basic/).click();
  await lanthorn.button('Rules').click();
  await lanthorn.button(/^House rules/).click();
  await check('House rules');
  await lanthorn.find('play solo');
  await lanthorn.button(/^Tobias Wren/).waitFor();
  await check('Solo heroes');
  await lanthorn.button(/^Tobias Wren/).click();
  await lanthorn.page.getByRole('list', { name: 'Choices' }).waitFor();
  await check('Solo entry');
  await lanthorn.find('edit the solo adventure');
  await check('Solo editor');
});

test('nor have the dialogs of imported rules, an opposed check and a failed save', async ({ lanthorn }) => {
  const { page } = lanthorn;
  const check = inBothThemes(lanthorn);
  await lanthorn.create('Fen', 'First edition', ['Wren, fighter 1, 9 hp, Str 14']);
  await lanthorn.find('house rules');
  await lanthorn
    .button(/Jason Vey/)
    .first()
    .click();
  await lanthorn.saved();
  await lanthorn.answerDialogs(join(lanthorn.home, 'rules.json'));
  await lanthorn.button('Export file').click();
  await expect(page.getByText(/^Saved .*rules\.json/)).toBeVisible();
  await lanthorn.find('import house rules');
  await page.getByRole('list', { name: 'Rules in the file' }).waitFor();
  await check('Imported rules');
  await lanthorn.press('Escape');

  await lanthorn.button('Party').click();
  await page.getByRole('tab', { name: 'Sheet' }).click();
  await lanthorn.button('Opposed check…').click();
  await check('Opposed check');
  await lanthorn.button('Roll for both').click();
  await expect(page.getByText(/wins an opposed check/)).toBeVisible();

  const { folder } = await lanthorn.state();
  rmSync(folder, { recursive: true });
  await lanthorn.button(/^Pass a turn/).click();
  await lanthorn.button('Not saved').click();
  await check('Not saved');
  await lanthorn.answerDialogs(join(lanthorn.home, 'stick'));
  await lanthorn.button('Save elsewhere…').click();
  await page.getByRole('dialog', { name: 'Saved in a new place' }).waitFor();
  await check('Report');
});
