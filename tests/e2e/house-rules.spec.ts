import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './app';
import { readPdf } from './pdf';

const ownRules = async (lanthorn) => (await lanthorn.state()).campaign.ownRules.rules;

test('a rule is written, shows in a fight’s log, is undone, and comes back from its file', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.create('Fen', 'First Quest', ['Maud, fighter 2, 16 hp, AC 4, long sword 1d8']);
  await lanthorn.find('new house rule modifier');
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Old grudge');
  await page.getByRole('dialog').getByLabel('Bonus').fill('2');
  await page.getByLabel('Only with or against', { exact: true }).fill('Ogre');
  await expect(page.getByRole('dialog')).toContainText('+2 to attack rolls for everyone, with or against ogre.');
  await lanthorn.press('Control+Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  const written = await ownRules(lanthorn);

  const [file, handout] = ['fen.json', 'fen.pdf'].map((name) => join(lanthorn.home, name));
  await lanthorn.find('old grudge');
  await expect(page.getByRole('checkbox', { name: 'Old grudge' })).toBeChecked();
  for (const [path, button] of [
    [file, 'Export file'],
    [handout, 'Handout PDF'],
  ]) {
    await lanthorn.answerDialogs(path);
    await lanthorn.button(button).click();
    await expect(page.getByText(`Saved ${path}`)).toBeVisible();
  }
  expect((await readPdf(handout)).text).toMatch(/Old grudge \+2 to attack rolls/);

  await lanthorn.find('1 ogre');
  await lanthorn.press('p');
  await expect(lanthorn.log.filter({ hasText: '+ 2 Old grudge' })).toHaveCount(1);
  await lanthorn.press('Control+z', 'Control+z', 'Control+z');
  await expect.poll(() => ownRules(lanthorn)).toEqual([]);

  const text = readFileSync(file, 'utf8');
  await lanthorn.answerDialogs(file);
  writeFileSync(file, text.replace('"attack"', '"luck"'));
  await lanthorn.find('import house rules');
  await expect(
    page.getByText(/fen\.json was not imported\. Line \d+, rules\[0\]\.roll: This must be one of attack/),
  ).toBeVisible();
  writeFileSync(file, `\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  await lanthorn.find('import house rules');
  await expect(page.getByRole('list', { name: 'Rules in the file' })).toContainText('Old grudge');
  await lanthorn.button('Add to my rules').click();
  await expect.poll(() => ownRules(lanthorn)).toEqual(written);
});

test('the referee settles a conflict, and edits a table where it is shown', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.create('Fen', 'First Quest', ['Maud, fighter 2, 16 hp']);
  await lanthorn.find('house rules');
  for (const name of ['Twenties', 'Carnage']) {
    await lanthorn.choose('Add a rule', 'Critical hits');
    await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(name);
    await lanthorn.button('Add the rule').click();
  }
  await expect(lanthorn.button('Play these')).toBeDisabled();
  await page.getByRole('radio', { name: /Carnage/ }).check();
  await lanthorn.button('Play these').click();
  await expect(page.getByRole('checkbox', { name: 'Carnage' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Twenties' })).not.toBeChecked();

  await lanthorn.button(/^Tables/).click();
  await lanthorn.button('Edit Turn undead').click();
  await page.getByLabel('Row 1, column 2').fill('often');
  await expect(page.getByRole('dialog')).toContainText(/often. must be a (whole )?number/);
  await page.getByLabel('Row 1, column 2').fill('2');
  await lanthorn.button('Add the rule').click();
  await lanthorn.region('Turn undead').getByRole('button', { name: '2', exact: true }).click();
  await expect(page.getByText(/House turn undead.*needed 2 or more/)).toBeVisible();
});
