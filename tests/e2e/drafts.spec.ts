import { expect } from '@playwright/test';
import { type Lanthorn, test } from './app';

/** Two seconds is all that a crash may cost. */
async function crashAfterTwoSeconds(lanthorn: Lanthorn) {
  await lanthorn.page.waitForTimeout(2000);
  await lanthorn.kill();
  await lanthorn.launch();
}

test('forms, typed lines and a field in use all outlive a crash', async ({ lanthorn }) => {
  const inDialog = (label: string) => lanthorn.page.getByRole('dialog').getByLabel(label, { exact: true });
  await lanthorn.openSample();
  await lanthorn.button('Monsters').click();
  await lanthorn.button('New monster').click();
  await inDialog('Name').fill('Mire Eel');
  await inDialog('Hit dice').fill('lots');
  await lanthorn.page.keyboard.press('Escape');
  await lanthorn.button('Party').click();
  await lanthorn.page.getByLabel('A character in one line').fill('Odo, cleric 2');
  await lanthorn.button('Step by step…').click();
  await inDialog('Name').fill('Wren');
  await lanthorn.page.keyboard.press('Escape');
  await lanthorn.button('Encounters').click();
  await lanthorn.page.getByLabel('Encounter name').fill('Half a na');
  await crashAfterTwoSeconds(lanthorn);

  await lanthorn.button('Encounters').click();
  await expect(lanthorn.page.getByLabel('Encounter name')).toHaveValue('Half a na');
  await lanthorn.page.getByLabel('Encounter name').press('Enter');
  await lanthorn.saved();
  expect(Object.values((await lanthorn.state()).campaign.encounters).map(({ name }) => name)).toContain('Half a na');
  await lanthorn.button('Party').click();
  await expect(lanthorn.page.getByLabel('A character in one line')).toHaveValue('Odo, cleric 2');
  await lanthorn.button('Step by step…').click();
  await expect(inDialog('Name')).toHaveValue('Wren');
  await lanthorn.button('Create the character').click();
  await lanthorn.button('2 drafts').click();
  await lanthorn.row('Monster: Mire Eel').getByRole('button', { name: 'Go on with it' }).click();
  await expect(inDialog('Hit dice')).toHaveValue('lots');
  await lanthorn.button('Discard').click();
  await expect(lanthorn.button('1 draft')).toBeVisible();
});

test('a draft follows a monster that changes under it, and keeps a field that could not be read', async ({
  lanthorn,
}) => {
  const { page } = lanthorn;
  const inDialog = (label: string) => page.getByRole('dialog').getByLabel(label, { exact: true });
  await lanthorn.openSample();
  await lanthorn.button('Monsters').click();
  await lanthorn.button('New monster').click();
  await inDialog('Name').fill('Mire Eel');
  await page.getByRole('button', { name: 'Add to the library' }).click();
  await lanthorn.button('Edit').click();
  await inDialog('Hit dice').fill('9');
  await page.getByRole('button', { name: 'Keep the changes' }).click();
  await lanthorn.button('Edit').click();
  await inDialog('Kind').fill('fish');
  await inDialog('Morale').fill('lots');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await lanthorn.press('Control+z');
  await lanthorn.button('1 draft').click();
  await lanthorn.row('Monster: Mire Eel').getByRole('button', { name: 'Go on with it' }).click();
  await expect(inDialog('Morale')).toHaveValue('lots');
  await expect(inDialog('Kind')).toHaveValue('fish');
  await expect(inDialog('Hit dice')).toHaveValue('1');
});

test('unbroken typing is saved as it goes, and a paste is never cut', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  await lanthorn.button('Encounters').click();
  await page.locator('.prose-field').last().click();
  await page.keyboard.insertText('x'.repeat(120_000));
  await expect(page.getByText(/this field holds 100,000/)).toBeVisible();
  let isTyping = true;
  const typing = (async () => {
    while (isTyping) await page.keyboard.type('q', { delay: 50 });
  })();
  await expect.poll(async () => JSON.stringify((await lanthorn.state()).campaign)).toContain('qqq');
  isTyping = false;
  await typing;
  expect(JSON.stringify((await lanthorn.state()).campaign)).not.toContain('xxx');
});

test('Ctrl+Z in a dialog leaves the campaign behind it alone', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  await lanthorn.press('t');
  const { clock } = (await lanthorn.state()).campaign;
  await lanthorn.button('Monsters').click();
  await lanthorn.button('New monster').click();
  const name = page.getByRole('dialog').getByLabel('Name', { exact: true });
  await name.fill('Eel');
  await name.press('Control+a');
  await lanthorn.press('Delete', 'Control+z');
  await expect(name).toHaveValue('Eel');
  await lanthorn.button('Discard').focus();
  await lanthorn.press('Control+z');
  await expect(page.getByText(/nothing to undo in this dialog/)).toBeVisible();
  expect((await lanthorn.state()).campaign.clock).toBe(clock);
});
