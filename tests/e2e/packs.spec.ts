import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { EXAMPLE_PACK } from '../support/example-pack';
import { test } from './app';

const MAB = 'Mab, reedling marsh witch 1, 6 hp';

test('a pack is imported, played, edited, used in a second campaign and exported', async ({ lanthorn }) => {
  const { page } = lanthorn;
  const [source, exported] = [join(lanthorn.home, 'reed.json'), join(lanthorn.home, 'out.json')];
  const castAtAnOrc = async (spell: string) => {
    await lanthorn.find('1 orc');
    await lanthorn.row('Mab').getByRole('button', { name: 'Mab', exact: true }).click();
    await lanthorn.press('c');
    await page.getByRole('dialog').getByRole('combobox').first().fill(spell);
    await lanthorn.button('Cast now').click();
    await expect(lanthorn.log.filter({ hasText: new RegExp(spell, 'i') }).first()).toBeVisible();
  };

  await lanthorn.create('Marsh', 'Basic The Basic', ['Bryn, fighter 1, 8 hp']);
  writeFileSync(source, EXAMPLE_PACK);
  await lanthorn.drop(source);
  await expect(page.getByRole('dialog')).toContainText(/2 spells.*1 class, 1 race.*no problems/);
  await lanthorn.button('Import the pack').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByLabel('A character in one line').fill(MAB);
  await lanthorn.press('Enter');
  await page.getByRole('tab', { name: 'Treasure' }).click();
  await page.getByLabel('Treasure types').fill('Witch hoard');
  await lanthorn.press('Enter');
  await expect(page.getByRole('listitem', { name: /bog pearl/i }).first()).toBeVisible();
  const { characters } = (await lanthorn.state()).campaign;
  expect(Object.values(characters).at(-1)).toMatchObject({ classId: 'marsh-witch', race: 'reedling' });
  await castAtAnOrc('leech dart');

  await lanthorn.button('Rules').click();
  await page.getByLabel('Search the rules').fill('leech');
  await lanthorn.button('Change Leech dart in Packs').click();
  await lanthorn.button('Edit').click();
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Eel dart');
  await lanthorn.button('Keep the changes').click();
  await expect(lanthorn.region('Entry')).toContainText('Eel dart');

  await lanthorn.answerDialogs(exported);
  await lanthorn.choose('Export', 'Lanthorn pack');
  await expect(page.getByText(/^Saved .*out\.json/)).toBeVisible();
  expect(JSON.parse(readFileSync(exported, 'utf8'))).toMatchObject({
    version: 2,
    spells: [{ id: 'witch/leech-dart', name: 'Eel dart' }, {}],
    classes: [{ id: 'marsh-witch' }],
    monsters: [{ name: 'Bog Imp' }],
  });

  await lanthorn.clickNativeMenu('File', 'Close Campaign');
  await lanthorn.create('Second', 'Basic The Basic', [MAB]);
  await castAtAnOrc('eel dart');
});
