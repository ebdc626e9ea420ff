import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Lanthorn, test } from './app';

async function newSoloGame(lanthorn: Lanthorn) {
  await lanthorn.button('Play solo').click();
  await lanthorn.button(/^Tobias Wren/).waitFor();
}

/** Makes a choice by its number key. Every die that it needs is typed, so the app rolls none. */
async function choose(lanthorn: Lanthorn, words: string, dice = '') {
  const choice = lanthorn.page.getByRole('list', { name: 'Choices' }).getByRole('button', { name: words });
  const key = await choice.getAttribute('aria-keyshortcuts');
  if (dice) {
    await lanthorn.press('r');
    await lanthorn.enter(dice);
  }
  await lanthorn.press(key);
}

test('a character dies in the solo adventure, and the next finds the skeleton', async ({ lanthorn }) => {
  const { page } = lanthorn;
  const entry = lanthorn.region('Entry');
  await newSoloGame(lanthorn);
  await lanthorn.button(/^Tobias Wren/).click();
  await choose(lanthorn, 'oyster beds');
  await expect(entry).toContainText('A boar has come down');
  await page.getByLabel('Journal at S3').fill('Do not stab the pig.');
  const paper = page.getByRole('application');
  await paper.focus();
  await lanthorn.press('ArrowUp', 'ArrowUp', 'Enter', 'ArrowRight', 'ArrowUp', 'Enter');
  await choose(lanthorn, 'Roll initiative', '1 6');
  await choose(lanthorn, 'Roll the boar’s attack', '20 4 4');
  await choose(lanthorn, 'Attack with your dagger', '1');
  await choose(lanthorn, 'Roll initiative', '1 6');
  await choose(lanthorn, 'Roll the boar’s attack', '20 4 4');
  await expect(entry).toContainText('Tobias Wren goes no further');

  await lanthorn.app.close();
  await lanthorn.launch();
  await lanthorn.region('Entry').waitFor();
  await lanthorn.clickNativeMenu('File', 'Close Campaign');
  await lanthorn.button('Play solo').click();
  await choose(lanthorn, 'Choose another character');
  await expect(lanthorn.button(/^Tobias Wren/)).toBeDisabled();
  await lanthorn.button(/^Odile Marsh/).click();
  await expect(lanthorn.region('Magic journal')).toContainText('S3 Skeleton of Tobias Wren. Do not stab the pig.');
  await expect(lanthorn.region('Map').getByText('S3')).toBeVisible();
  await choose(lanthorn, 'oyster beds');
  await expect(lanthorn.region('Entry')).toContainText('Here lies the skeleton of Tobias Wren');
  await choose(lanthorn, 'Roll initiative', '6 1');
  await choose(lanthorn, 'Cast sleep', '4 4');
  await choose(lanthorn, 'Take what Tobias Wren carried');
  await expect(lanthorn.region('Character')).toContainText('wand of paralysation');
  await expect(lanthorn.region('Entry')).toContainText('skeleton of Tobias Wren, with: spell book.');
  await choose(lanthorn, 'Take: pearl');
  await expect(lanthorn.region('Entry').getByRole('deletion')).toContainText('a pearl');
});

test('an adventure is written, mended, exported and read back, and a bad file is refused', async ({ lanthorn }) => {
  const { page } = lanthorn;
  const faults = lanthorn.region('Faults');
  await newSoloGame(lanthorn);
  await lanthorn.find('write a solo adventure');
  await lanthorn.region('Entries').getByRole('button', { name: 'A1' }).click();
  await lanthorn.button('Add a choice').click();
  await page.getByLabel('Where choice 1 leads').fill('l21');
  await lanthorn.press('Enter');
  await expect(faults).toContainText('Dead link: there is no entry L21.');
  await lanthorn.button('Write L21').click();
  await lanthorn.region('Entry L21').getByLabel('An ending').click();
  await expect(faults).toContainText('No faults');
  await lanthorn.button('New entry').click();
  await expect(faults).toContainText('L1 Unreachable');
  await lanthorn.press('Control+z');

  const path = join(lanthorn.home, 'mine.json');
  await lanthorn.answerDialogs(path);
  await lanthorn.find('export the solo adventure');
  await expect(page.getByText(`Saved ${path}`)).toBeVisible();
  await lanthorn.find('import a solo adventure');
  await expect(page.getByText('Imported A new adventure: 2 entries.')).toBeVisible();
  writeFileSync(path, readFileSync(path, 'utf8').replace('"to": "L21"', '"to": 21'));
  await lanthorn.find('import a solo adventure');
  await expect(page.getByText('mine.json was not imported. At entry A1, choice 1, to:')).toBeVisible();
});
