import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { square, twoRooms } from '../support/maps';
import { type Lanthorn, test } from './app';

const RAIDER = {
  id: 'raider',
  name: 'Raider',
  hitDice: { count: 1 },
  hitPoints: '60',
  routines: [[{ name: 'axe', damage: '1d2' }]],
};

const command = ({ page }: Lanthorn, given: object) =>
  page.evaluate((sent) => window.lanthorn.execute({ command: sent, faces: [] }), given);

/** Two raiders stand in the east room, behind a shut door from the party. */
async function setOut(lanthorn: Lanthorn) {
  await lanthorn.create('Cellars', 'First Quest', ['Bryn, fighter 3, 90 hp', 'Dorn, fighter 3, 90 hp']);
  const path = join(lanthorn.home, 'cellar.dd2vtt');
  writeFileSync(path, JSON.stringify(twoRooms()));
  await lanthorn.drop(path);
  await lanthorn.page.locator('.map-surface').waitFor();
  const [id] = Object.keys((await lanthorn.state()).campaign.maps);
  await command(lanthorn, { type: 'clock/light', name: 'Lantern' });
  await command(lanthorn, { type: 'map/edit', id, grid: { feet: 5 } });
  await command(lanthorn, { type: 'map/place-party', id, at: square(4, 3) });
  await command(lanthorn, { type: 'fight/improvise', monster: RAIDER, count: '2' });
  const fight = async () => Object.values((await lanthorn.state()).campaign.fights)[0];
  const foes = Object.keys((await fight()).foes);
  const places = Object.fromEntries(foes.map((foe, index) => [foe, square(9, 2 + 2 * index)]));
  await command(lanthorn, { type: 'map/move-tokens', id, places });
  await lanthorn.press('Control+1');
  await lanthorn.button('Raider 1 token').waitFor();
  const where = async () => {
    const { seats } = await fight();
    return foes.map((foe) => seats[foe].token);
  };
  return { fight, where, start: Object.values(places) };
}

test('the monsters move and attack in two actions, which one undo takes back', async ({ lanthorn }) => {
  const { page } = lanthorn;
  const { where, start } = await setOut(lanthorn);
  const opened = lanthorn.app.waitForEvent('window');
  await lanthorn.button('Players’ view').click();
  const players = await opened;
  await players.locator('.token').first().waitFor();
  await page.locator('.map-surface').focus();

  await lanthorn.press('m');
  await expect(page.getByRole('group', { name: 'Plan' })).toContainText('2 strike');
  await expect(page.locator('.ghost').first()).toHaveAccessibleName(/Raider 1 moves \d+ ft, opens a door.* strikes/);
  await expect(players.locator('.ghost, .plan')).toHaveCount(0);
  expect(await where()).toEqual(start);

  await lanthorn.press('m');
  await expect(page.locator('.ghost')).toHaveCount(0);
  expect((await where()).every(({ x }) => x < 7 * 64)).toBe(true);
  const { log } = await lanthorn.state();
  expect(log.filter(({ kind }) => kind === 'attack')).toHaveLength(2);

  await lanthorn.press('Control+z');
  await expect.poll(where).toEqual(start);
});

test('a ghost can be dragged, a monster held still, and the plan dropped', async ({ lanthorn }) => {
  const { page } = lanthorn;
  const { where, start } = await setOut(lanthorn);
  await lanthorn.press('m');
  await expect(page.locator('.ghost')).toHaveCount(2);
  await lanthorn.press('Escape');
  await expect(page.locator('.ghost')).toHaveCount(0);

  await lanthorn.press('m');
  await lanthorn.button(/^Raider 2 moves/).click();
  await lanthorn.button('Hold still').click();
  await expect(page.locator('.ghost')).toHaveCount(1);
  const [one, other] = await Promise.all(
    [1, 2].map((number) => lanthorn.button(`Raider ${number} token`).boundingBox()),
  );
  await page.locator('.ghost').hover();
  await page.mouse.down();
  await page.mouse.move(one.x + one.width / 2, (one.y + other.y + one.height) / 2, { steps: 4 });
  await page.mouse.up();
  await lanthorn.button(/^Accept/).click();
  await expect.poll(where).toEqual([square(9, 3), start[1]]);
});

test('with the app rolling for both sides, a round on the map takes three keys', async ({ lanthorn }) => {
  const { fight, where } = await setOut(lanthorn);
  await command(lanthorn, { type: 'turn/who-rolls', app: true });
  while ((await fight()).round === 1) await lanthorn.press('Space');
  let keys = 0;
  for (; (await fight()).round === 2; keys++) await lanthorn.press('Space');
  expect(keys).toBeLessThanOrEqual(3);
  const { seats } = await fight();
  const party = Object.values(seats).filter(({ side }) => side === 'party');
  const gaps = (await where()).map(({ x, y }) =>
    Math.min(...party.map(({ token }) => Math.hypot(token.x - x, token.y - y))),
  );
  expect(Math.min(...gaps)).toBeLessThan(1.5 * 64);
});
