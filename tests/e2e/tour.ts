import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Lanthorn, ROOT } from './app';

/** Called at each stop, once it is on the screen. */
type Look = (stop: string) => Promise<void>;

const ODDS_SETTLE = { timeout: 60_000 };

async function goTo(lanthorn: Lanthorn, name: string) {
  const place = lanthorn.page.getByRole('navigation', { name: 'Places' }).getByRole('button', { name });
  await place.click();
  await expect(place).toHaveAttribute('aria-current', 'page');
  await lanthorn.page.getByRole('main').waitFor();
}

/** Every place of an open sample campaign, with each of its tabs. */
export async function tourPlaces(lanthorn: Lanthorn, look: Look) {
  const { page } = lanthorn;
  await look('Table');
  await lanthorn.button(/^Run /).first().click();
  await expect(lanthorn.region('Fight')).toContainText('Round 1');
  await lanthorn.press('a', 'ArrowDown');
  await look('Fight');
  await lanthorn.find('pause the fight');
  await lanthorn.press('s');
  await look('DM screen');
  await lanthorn.press('s');

  await goTo(lanthorn, 'Packs');
  await look('Packs');

  await goTo(lanthorn, 'Encounters');
  await expect(lanthorn.region('Odds').getByText('Who goes down')).toBeVisible(ODDS_SETTLE);
  await look('Encounters');
  for (const place of ['Map', 'Monsters', 'Party', 'Adventure', 'Rules']) {
    await goTo(lanthorn, place);
    const tabs = await page.getByRole('tab').all();
    if (tabs.length === 0) await look(place);
    for (const tab of tabs) {
      await tab.click();
      await expect(tab).toHaveAttribute('aria-selected', 'true');
      await look(`${place}, ${await tab.innerText()}`);
    }
  }
  await lanthorn.button(/^House rules/).click();
  await look('House rules');
}

/** Gives the function that waits for a dialog to show some words, looks at it, and closes it. */
function stopsOf({ page }: Lanthorn, look: Look) {
  const dialog = page.getByRole('dialog');
  return async (name: string, shows: string | RegExp) => {
    await expect(dialog.getByText(shows).first()).toBeVisible(ODDS_SETTLE);
    await look(name);
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  };
}

/** The main dialogs of the First Quest sample. */
export async function tourDialogs(lanthorn: Lanthorn, look: Look) {
  const dialog = lanthorn.page.getByRole('dialog');
  const stop = stopsOf(lanthorn, look);

  await lanthorn.find('new house rule modifier');
  await dialog.getByLabel('Name', { exact: true }).fill('Old grudge');
  await look('A new house rule');
  await lanthorn.button('Add the rule').click();
  await expect(dialog).toBeHidden();

  await goTo(lanthorn, 'Encounters');
  await lanthorn.button('Suggest…').click();
  await dialog.getByRole('button', { name: /^Use / }).first().waitFor(ODDS_SETTLE);
  await stop('Suggest', 'Suggest');
  await lanthorn.button('Compare…').click();
  await stop('Compare', /\d%/);
  await lanthorn.button('Room by room…').click();
  await stop('Delve', /of 2,000 tries/);

  await goTo(lanthorn, 'Monsters');
  await lanthorn.button('Copy and change').click();
  await stop('Monster editor', 'Add to the library');
  await lanthorn.drop(join(ROOT, 'tests/fixtures/packs/fen-folk.json'));
  await stop('Import', 'Import 1 monster');
  await goTo(lanthorn, 'Packs');
  await lanthorn.button('Copy and change').click();
  await stop('Entry editor', 'Add the spell');

  await lanthorn.find('1 orc');
  await lanthorn.press('o');
  await stop('Odds from here', 'Who goes down');
  await lanthorn.row('Tamsin').getByRole('button', { name: 'Tamsin', exact: true }).click();
  await lanthorn.press('c');
  await stop('Cast', 'Orc');
  await lanthorn.press('Control+k');
  await stop('Finder', 'Run The ossuary');

  for (const [phrase, shows] of [
    ['ghoul', '175 XP'],
    ['create a character step', 'Alignment'],
    ['make a villain', 'Level'],
    ['restore a backup', /backup/i],
    ['about lanthorn', /unofficial/],
    ['list the keys', 'Anywhere'],
    ['print the booklet', /^\d+ pages/],
  ] as const) {
    await lanthorn.find(phrase);
    await stop(phrase, shows);
  }
}

/** The lesser dialogs, in the first-edition sample. It leaves the players' window open. */
export async function tourSmallDialogs(lanthorn: Lanthorn, look: Look) {
  const { page } = lanthorn;
  const stop = stopsOf(lanthorn, look);
  for (const [phrase, shows] of [
    ['rename the campaign', 'Rename'],
    ['new campaign', 'Create campaign'],
    ['roll treasure type a', 'Share out'],
    ['potion of healing', /healing/i],
    ['find familiar', /familiar/i],
    ['gems', 'Moonstone'],
  ] as const) {
    await lanthorn.find(phrase);
    await stop(phrase, shows);
  }
  await lanthorn.choose(/^Day 1/, 'Set the time');
  await stop('Set the time', /time/);

  await goTo(lanthorn, 'Monsters');
  await lanthorn.choose('Import', 'Paste');
  await stop('Paste', 'Preview');

  await goTo(lanthorn, 'Party');
  await page.getByRole('tab', { name: 'Sheet' }).click();
  await lanthorn
    .button(/^Level up/)
    .first()
    .click();
  await stop('Level up', 'Gain the level');
  await lanthorn.button('Dual-class…').click();
  await stop('Dual-class', /class/);

  await lanthorn.find('house rules');
  for (const name of ['Twenties', 'Carnage']) {
    await lanthorn.choose('Add a rule', 'Critical hits');
    await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(name);
    await lanthorn.button('Add the rule').click();
  }
  await stop('Conflict', 'Play these');

  await lanthorn.button('Players’ view').click();
  for (const [item, shows] of [
    ['One-inch grid', /inch/],
    ['Show text', 'Show'],
  ] as const) {
    await lanthorn.choose(/^Players/, item);
    await stop(item, shows);
  }
}
