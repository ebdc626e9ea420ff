import { expect } from '@playwright/test';
import { test } from './app';

for (const game of ['First Quest', 'The Rat Hack', 'Basic The Basic', 'First edition']) {
  test(`${game}: a round is three presses of Space, and the spoils are two more`, async ({ lanthorn }) => {
    const campaign = async () => (await lanthorn.state()).campaign;
    const round = async () => Object.values<{ round: number }>((await campaign()).fights)[0].round;
    const pressesInRound = async () => {
      const began = await round();
      let presses = 0;
      for (; (await round()) === began && presses < 9; presses++) await lanthorn.press('Space');
      return presses;
    };
    await lanthorn.create('One key', game, ['Bryn, fighter 1, 300 hp', 'Pell, thief 1, 300 hp']);
    await lanthorn.find('new room');
    await expect(lanthorn.page.getByLabel('Room name')).toBeFocused();
    await lanthorn.enter('Den');
    await lanthorn.page.getByRole('textbox', { name: 'Treasure', exact: true }).fill('600 silver under a stone');
    await lanthorn.page.keyboard.press('Control+k');
    await lanthorn.page.getByRole('combobox').fill('2 orcs');
    await lanthorn.page.getByRole('option', { name: 'Prepare an encounter with 2 Orcs' }).click();
    await lanthorn.find('room den');
    await lanthorn.choose('Add an encounter', /Orc/i);
    await lanthorn.button('Start the fight').click();
    await lanthorn.button('Roll for them').click();
    await lanthorn.button('monsters').click();
    await lanthorn.enter('=90');

    // The first round may also have surprise, and The Rat Hack's one roll for initiative.
    await pressesInRound();
    for (let plain = 0; plain < 2; plain++) expect(await pressesInRound()).toBeLessThanOrEqual(3);

    await lanthorn.enter('200');
    await lanthorn.press('Space');
    const slain = game.startsWith('Basic') ? '1 Orc slain, 1 Orc leader slain' : '2 Orcs slain';
    await expect(lanthorn.region('After the fight')).toContainText(new RegExp(`${slain}.*In the room`));
    const before = (await campaign()).characters;
    await lanthorn.press('Space');
    for (const { id, xp, coins } of Object.values<{ id; xp; coins }>((await campaign()).characters)) {
      expect(xp).toBeGreaterThan(before[id].xp);
      expect(coins.silver).toBeGreaterThan(before[id].coins.silver ?? 0);
    }
    await lanthorn.press('Control+z');
    expect((await campaign()).characters).toEqual(before);
  });
}
