import { expect } from '@playwright/test';
import { test } from './app';

test('a room is keyed, searched and fought in, and what was slain or taken stays so', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.create('The Weir', 'First Quest', ['Bryn, fighter 1, hp 20, AC 5', 'Pell, thief 2, hp 9, AC 8']);
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('2 orcs');
  await page.getByRole('option', { name: 'Prepare an encounter with 2 Orcs' }).click();
  await lanthorn.saved();
  await lanthorn.find('new room');
  await expect(page.getByLabel('Room name')).toBeFocused();
  await lanthorn.enter('Eel loft');
  await page.getByLabel('Read-aloud text').fill('Eels hang from every beam.');
  await page.getByRole('textbox', { name: 'Treasure', exact: true }).fill('A jar of 30 silver');
  await lanthorn.choose('Add a trap', 'Falling block');
  await lanthorn.button('The party takes it').click();
  await lanthorn.choose('Roll a hoard', 'Type O');
  await lanthorn.button('Share out').click();

  await page.getByLabel('Real dice for the next roll').fill('25');
  await lanthorn.button('Search for traps').click();
  await expect(lanthorn.log.first()).toContainText('found Falling block');
  await page.getByLabel('Real dice for the next roll').fill('1 3 4');
  await lanthorn.choose('Spring', 'Bryn');
  await expect(lanthorn.log.first()).toContainText('Bryn is hurt for 7');

  await lanthorn.choose('Add an encounter', /Orc/i);
  await lanthorn.button('Start the fight').click();
  await lanthorn.row('Orc 1').click();
  await lanthorn.enter('99');
  await lanthorn.find('end the fight');
  await lanthorn.find('room eel');
  await expect(lanthorn.region('Monsters')).toContainText(/1 Orc.*1 slain/);
  await expect(lanthorn.region('Treasure').getByText('Taken', { exact: true })).toBeVisible();
  await expect(lanthorn.region('Treasure of 1. Eel loft').last()).toContainText('nothing here');

  const opened = lanthorn.app.waitForEvent('window');
  await lanthorn.button('Show to the players').click();
  await expect((await opened).getByText('Eels hang from every beam.')).toBeVisible();

  await lanthorn.page.getByRole('tab', { name: 'Journal' }).click();
  await expect(lanthorn.region('The night’s log')).toContainText('Falling block is sprung on Bryn');
  await lanthorn.button('Begin a night').click();
  await expect(lanthorn.region('The night’s log')).toContainText('Nothing yet');
});

test('a pasted table becomes the wandering table, and its result a fight', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.create('The Weir', 'The Rat Hack', ['Bryn, fighter 1, hp 9, str 14, dex 13']);
  await lanthorn.find('new table');
  await expect(page.getByLabel('Table title')).toBeFocused();
  await lanthorn.enter('Under the weir');
  await page.getByLabel('Rows').fill('d6\tEncounter\n1-6\t3 goblins');
  await lanthorn.region('Your table').getByRole('button', { name: /^Roll/ }).click();
  await expect(lanthorn.log.first()).toContainText('Under the weir: 3 goblins');
  await lanthorn.button('Let them pass').click();
  await expect(lanthorn.region('As it reads')).toContainText('Ready to fight: Goblin');
  await lanthorn.button('Use as the wandering table').click();
  await lanthorn.page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByLabel('Chance of a wandering monster').fill('4');
  await lanthorn.press('Enter');

  await page.clock.install();
  await lanthorn.button('Start the encounter timer').click();
  await page.clock.runFor('10:00');
  await expect(lanthorn.log.first()).toContainText('comes next turn');
  await lanthorn.button('Pause the encounter timer').click();
  await lanthorn.press('t');
  await expect(lanthorn.log.first()).toContainText('Reactions:');
  await lanthorn.resize(1280, 720);
  await expect(page.getByTestId('save-state')).toBeInViewport({ ratio: 1 });
  await lanthorn.press('w');
  await expect(lanthorn.row('Goblin 3')).toBeVisible();
});

test('a rule or spell is found in the Rules view and by Ctrl+K', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.openSample();
  await lanthorn.press('Control+7');
  await page.getByLabel('Search the rules').fill('swim');
  await expect(lanthorn.region('Swimming')).toContainText('Metal armour sinks');
  await lanthorn.find('magic missile');
  await expect(page.getByRole('dialog')).toContainText('Wizard 1');
});
