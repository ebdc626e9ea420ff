import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './app';
import { readPdf } from './pdf';

const tab = ({ page }, name: string) => page.getByRole('tab', { name, exact: true }).click();
const named = async (lanthorn, name: string) => {
  await lanthorn.saved();
  return Object.values<{ name: string }>((await lanthorn.state()).campaign.characters).find(
    (each) => each.name === name,
  );
};

test('a First Quest party is made, gains a level, visits the temple, meets a villain and is printed', async ({
  lanthorn,
}) => {
  const { page } = lanthorn;
  await lanthorn.create('Fen', 'First Quest', ['Bryn, fighter 1, -10/10 hp, CON 7']);
  await lanthorn.choose('Ready-made', 'All of them');
  await expect(page.getByRole('article')).toHaveCount(7);
  await page.getByLabel('Jack Lapwing is here tonight').click();
  await lanthorn.button('Move Hawise Thorn forward').click();
  await expect(page.getByRole('article').first()).toHaveAccessibleName('Hawise Thorn’s sheet');

  await page.getByRole('textbox', { name: 'Bonus for good play' }).fill('2500');
  await lanthorn.press('Enter');
  await lanthorn.button(/Back in town/).click();
  await lanthorn.button('Level up Odo Quill').click();
  await page.getByLabel('The player’s own hit dice').fill('3');
  await lanthorn.press('Enter');
  expect(await named(lanthorn, 'Odo Quill')).toMatchObject({ level: 2, maxHp: 7 });
  expect(await named(lanthorn, 'Jack Lapwing')).toMatchObject({ xp: 0 });

  await lanthorn.button('Open Odo Quill’s sheet').click();
  await lanthorn.button('Put back Sleep').click();
  await lanthorn.button('Prepare Magic missile').click();
  await expect(lanthorn.region('Level 1 spells')).toContainText('2 of 2 prepared');
  const path = join(lanthorn.home, 'odo.pdf');
  await lanthorn.answerDialogs(path);
  await lanthorn.button('Export PDF').click();
  await expect(page.getByText(`Saved ${path}`)).toBeVisible();
  const { pages } = await readPdf(path);
  expect(pages).toHaveLength(1);
  expect(pages[0]).toMatch(/Odo Quill[^]*Magic missile \(prepared\)/);

  await tab(lanthorn, 'Town');
  await page.getByLabel('For', { exact: true }).selectOption({ label: 'Bryn · dead' });
  await lanthorn.button('Raise the dead').click();
  expect(await named(lanthorn, 'Bryn')).toMatchObject({ hp: 9, debt: 1000, abilities: { con: 6 } });

  await tab(lanthorn, 'Progress');
  await expect(lanthorn.region('Experience over the campaign').locator('.recharts-line-curve')).toHaveCount(7);

  await lanthorn.find('make a villain');
  await page.getByLabel('Class', { exact: true }).selectOption('wizard');
  await page.getByLabel('Level', { exact: true }).selectOption('5');
  await lanthorn.button('Start an encounter').click();
  await lanthorn.saved();
  const [encounter] = Object.values((await lanthorn.state()).campaign.encounters);
  expect(encounter.groups[0].monster.spells.once).toHaveLength(7);
});

test('a Rat Hack character is made step by step, carouses, and finds an ally', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.create('Warren', 'The Rat Hack', ['Bryn, fighter 1, 8 hp']);
  await lanthorn.button('Step by step…').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('STR', { exact: true }).fill('17');
  await dialog.getByRole('button', { name: 'Swap STR' }).click();
  await dialog.getByRole('button', { name: 'Swap INT' }).click();
  await dialog.getByRole('button', { name: 'Elf' }).click();
  await dialog.getByRole('radio', { name: /^Fighter\/magic-user/ }).check();
  await dialog.getByLabel('Name').fill('Isaure');
  await lanthorn.button('Create the character').click();
  await expect(lanthorn.region('Character')).toContainText('Next level at 5,000 XP');
  expect(await named(lanthorn, 'Isaure')).toMatchObject({ race: 'elf', abilities: { int: 17 } });

  await tab(lanthorn, 'Town');
  await page.getByLabel('In a city: the sum').fill('20');
  await lanthorn.button('In a city').click();
  await expect(lanthorn.log.filter({ hasText: 'carousing d20' })).toHaveCount(1);
  expect(await named(lanthorn, 'Isaure')).toMatchObject({ xp: 20 });

  await lanthorn.find('2 orcs');
  await lanthorn.find('make an ally');
  await page.getByLabel('Class', { exact: true }).selectOption('cleric');
  await lanthorn.button('Join the fight').click();
  await expect(lanthorn.region('Party in the fight')).toContainText('the cleric');
});
