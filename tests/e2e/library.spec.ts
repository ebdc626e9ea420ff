import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Lanthorn, ROOT, test } from './app';
import { readPdf } from './pdf';

const block = (name: string, armor: number, dice: string) =>
  `${name}\nArmor Class: ${armor}\nHit Dice: ${dice}\nAttacks: 1 bite\nDamage: 1d6\nMorale: 8\n\n`;
const FIRST = block('Bog Imp', 6, '1+1') + block('Reed Wight', 4, '3') + block('Orc', 5, '2');
const SECOND = block('Bog Imp', 3, '1+1') + block('Orc', 5, '2') + block('Peat Hound', 7, '2');

async function dropText(lanthorn: Lanthorn, text: string) {
  const path = join(lanthorn.home, 'Fenland.txt');
  writeFileSync(path, text);
  await lanthorn.drop(path);
}

async function confirm(lanthorn: Lanthorn) {
  await lanthorn.button(/^Import [\d,]+ monster/).click();
  await expect(lanthorn.page.getByRole('dialog')).toBeHidden();
}

async function search(lanthorn: Lanthorn, text: string) {
  await lanthorn.page.getByLabel('Search monsters').fill(text);
  await lanthorn.page.getByLabel('Search monsters').blur();
  return lanthorn.region('Monster reference').getByRole('listitem');
}

test.beforeEach(async ({ lanthorn }) => {
  await lanthorn.openSample();
  await lanthorn.button('Monsters').click();
});

test('a guess can be changed, and a re-import shows what is new, changed and gone', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await dropText(lanthorn, FIRST);
  await expect(lanthorn.region('Source text')).toContainText('Armor Class: 6');
  await expect(lanthorn.region('Guesses')).toContainText('Guess');
  const direction = lanthorn.region('Guesses').getByRole('combobox', { name: /armour class/i });
  await direction.selectOption('ascending');
  await expect(lanthorn.region('As read')).toContainText('6 ascending');
  await direction.selectOption('descending');
  await expect(lanthorn.region('As read')).not.toContainText('ascending');
  await confirm(lanthorn);
  await expect((await search(lanthorn, 'orc')).filter({ hasText: /^OrcHD/ })).toHaveText([/First Quest/, /Fenland/]);

  await dropText(lanthorn, SECOND);
  await expect(page.getByRole('radio', { name: 'Keep both' })).toBeChecked();
  await page.getByRole('checkbox', { name: 'Remove the pack’s 1 other monster' }).click();
  for (const pile of ['1 new', '1 changed', '1 gone', '1 same']) await expect(lanthorn.button(pile)).toBeVisible();
  await lanthorn.button('1 changed').click();
  await expect(page.getByLabel('Changes')).toHaveText('Armour class6 → 3');
  await confirm(lanthorn);
  await expect(await search(lanthorn, 'reed wight')).toHaveCount(0);
  await lanthorn.press('Control+z');
  await expect(await search(lanthorn, 'reed wight')).toHaveCount(1);
});

test('a monster that is renamed counts as what it did', async ({ lanthorn }) => {
  await dropText(lanthorn, block('Crag Giant', 4, '8'));
  await confirm(lanthorn);
  await expect(await search(lanthorn, 'crag giant')).toHaveCount(1);
  await lanthorn.button('Edit').click();
  await lanthorn.page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Grumbold');
  await lanthorn.page.getByRole('dialog').getByLabel('Hit dice', { exact: true }).fill('9');
  await lanthorn.button('Keep the changes').click();
  await expect(await search(lanthorn, 'grumbold')).toHaveCount(1);
  await expect(lanthorn.region('Stat card')).toContainText(/Grumbold.*Counts as\s*giant.*Size\s*large/i);
});

test('a pack changed outside is taken in, and a backup restores what it was', async ({ lanthorn }) => {
  await dropText(lanthorn, FIRST);
  await confirm(lanthorn);
  const file = join(lanthorn.home, 'packs', 'fenland-1.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"Reed Wight"', '"Sedge Wraith"'));
  await lanthorn.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('focus'));
  await expect(await search(lanthorn, 'sedge wraith')).toHaveCount(1);
  await lanthorn.button('Packs').click();
  await lanthorn.button(/^Fenland/).click();
  await lanthorn.button('Backups of Fenland').click();
  await lanthorn.button(/^Restore .*Import Fenland$/).click();
  await lanthorn.press('Escape');
  await lanthorn.button('Monsters').click();
  await expect(await search(lanthorn, 'reed wight')).toHaveCount(1);
});

test('removing a pack breaks no encounter, and Ctrl+Z brings it back after a restart', async ({ lanthorn }) => {
  await dropText(lanthorn, FIRST);
  await confirm(lanthorn);
  await expect(await search(lanthorn, 'bog imp')).toHaveCount(1);
  await lanthorn.choose('Add to', 'A new encounter');
  await lanthorn.saved();
  await lanthorn.button('Monsters').click();
  await lanthorn.button('Packs').click();
  await lanthorn.button(/^Fenland/).click();
  await lanthorn.button('Remove Fenland').click();
  await expect(lanthorn.button('Bring back Fenland')).toBeVisible();
  await lanthorn.kill();

  await lanthorn.launch();
  const { campaign } = await lanthorn.state();
  expect(Object.values(campaign.encounters).at(-1).groups[0].monster.name).toBe('Bog Imp');
  await lanthorn.button('Monsters').click();
  await expect(await search(lanthorn, 'goblin')).not.toHaveCount(0);
  await expect(await search(lanthorn, 'bog imp')).toHaveCount(0);
  await lanthorn.press('Control+z');
  await expect(await search(lanthorn, 'bog imp')).toHaveCount(1);
});

test('a paste that cannot be read stays to be mended, and a cancelled one brings nothing in', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.choose('Import', 'Paste');
  await page.getByLabel('Stat blocks', { exact: true }).fill('Dear diary');
  await lanthorn.button('Preview').click();
  await expect(page.getByText(/No monsters were found/)).toBeVisible();
  await expect(page.getByLabel('Stat blocks', { exact: true })).toHaveValue('Dear diary');
  await page.getByLabel('Stat blocks', { exact: true }).fill(FIRST);
  await lanthorn.button('Preview').click();
  await expect(lanthorn.button('Import 3 monsters')).toBeVisible();
  await lanthorn.button('Cancel').click();
  await lanthorn.button('Packs').click();
  const packs = page.getByRole('list', { name: 'Packs' }).getByRole('listitem');
  await expect(packs.filter({ hasText: 'First Quest' })).toBeVisible();
  await expect(packs.filter({ hasNotText: 'Comes with Lanthorn' })).toHaveCount(0);
});

test('a copy is changed beside a live card, given a picture and powers, and exported', async ({ lanthorn }) => {
  const { page } = lanthorn;
  const field = (label: string) => page.getByRole('dialog').getByLabel(label, { exact: true });
  await expect(await search(lanthorn, 'ogre')).not.toHaveCount(0);
  await lanthorn.button('Copy and change').click();
  await field('Name').fill('Fen Ogre');
  await field('Hit dice').fill('lots');
  await lanthorn.button('Add to the library').click();
  await expect(field('Hit dice')).toBeFocused();
  await field('Hit dice').fill('6+2');
  await lanthorn.button('On a hit').first().click();
  await page.getByRole('menuitem', { name: 'Paralysis' }).click();
  await field('For rounds').fill('3d4');
  await lanthorn.choose('Add a power', 'Fiery breath');
  await field('Immune to').fill('Fire, cold');
  await field('Flees, in a game with no morale rule').selectOption('When its side is losing');
  await field('Chance, %').fill('50');
  await page.locator('input[type=file]').setInputFiles(join(ROOT, 'assets/samples/tallow-undercroft.webp'));
  const card = lanthorn.region('Live card');
  await expect(card).toContainText(/Fen Ogre.*6\+2.*paralysed for 3d4 rounds.*6d6 damage.*immune to fire, cold/);
  await expect(card).toContainText('When its side is losing, 50% of the time');
  await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 192);

  await page.keyboard.press('Escape');
  await lanthorn.button('Copy and change').click();
  await expect(field('Name')).toHaveValue('Fen Ogre');
  await lanthorn.button('Add to the library').click();
  await expect(lanthorn.region('Stat card')).toContainText(/Fen Ogre.*From My monsters/);

  const exported = async (item: string, file: string) => {
    await lanthorn.answerDialogs(join(lanthorn.home, file));
    await lanthorn.choose(/^Export \d/, item);
    await expect(page.getByText(`Saved ${join(lanthorn.home, file)}`)).toBeVisible();
    return join(lanthorn.home, file);
  };
  await expect(await search(lanthorn, 'fen ogre')).toHaveCount(1);
  expect(readFileSync(await exported('One-line', 'mine.txt'), 'utf8')).toMatch(/^Fen Ogre: AC 5; HD 6\+2; .*\n$/);
  expect((await readPdf(await exported('PDF', 'mine.pdf'))).text).toMatch(/Fen Ogre[^]*paralysed/);
  await lanthorn.drop(await exported('Lanthorn pack', 'mine.json'));
  await expect(lanthorn.button('1 same')).toBeVisible();
});
