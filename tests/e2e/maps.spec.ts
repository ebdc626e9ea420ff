import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { png, square, twoRooms } from '../support/maps';
import { type Lanthorn, test } from './app';
import { readPdf } from './pdf';

const PARTY = ['Bryn, fighter 1, 8 hp', 'Pell, thief 1, 5 hp'];

async function dropMap(lanthorn: Lanthorn, name: string, content: object, ending = 'dd2vtt') {
  const path = join(lanthorn.home, `${name}.${ending}`);
  writeFileSync(path, JSON.stringify(content));
  await lanthorn.drop(path);
  await lanthorn.page.getByRole('group', { name, exact: true }).waitFor();
}

/** The pointer, in squares of a map that is shown whole. */
function pointerOn({ page }: Lanthorn, columns: number, rows: number) {
  const on = async ([column, row]: number[]) => {
    const { x, y, width, height } = await page.locator('.map-surface').boundingBox();
    const side = Math.min(width / (columns + 1), height / (rows + 1));
    return [
      x + width / 2 + (column + 0.5 - columns / 2) * side,
      y + height / 2 + (row + 0.5 - rows / 2) * side,
    ] as const;
  };
  return async (from: number[], to = from) => {
    await page.mouse.move(...(await on(from)));
    await page.mouse.down();
    await page.mouse.move(...(await on(to)), { steps: 3 });
    await page.mouse.up();
  };
}

async function openPlayers(lanthorn: Lanthorn) {
  const opened = lanthorn.app.waitForEvent('window');
  await lanthorn.button('Players’ view').click();
  const players = await opened;
  players.on('pageerror', (error) => lanthorn.errors.push(error.message));
  await players.getByRole('main').waitFor();
  return players;
}

const pictures = (players: Page) =>
  players.locator('img.tile').evaluateAll((tiles) => tiles.map(({ src }) => src).sort());
const command = ({ page }: Lanthorn, given: object) =>
  page.evaluate((sent) => window.lanthorn.execute({ command: sent, faces: [] }), given);

test('the players’ window shows what the party can see, and obeys the referee', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.create('Cellars', 'First Quest', PARTY);
  await dropMap(lanthorn, 'cellar', twoRooms());
  const stroke = pointerOn(lanthorn, 14, 8);
  await command(lanthorn, { type: 'clock/light', name: 'Lantern' });
  await lanthorn.button('Place party').click();
  await stroke([6, 3]);
  const players = await openPlayers(lanthorn);
  const order = players.getByRole('complementary');
  await expect(players.locator('.token')).toHaveCount(2);
  await expect(players.locator('img.tile')).toHaveCount(1);
  expect(await players.evaluate(() => [typeof window.lanthorn, Object.keys(window.players)])).toEqual([
    'undefined',
    ['listen'],
  ]);

  await test.step('an orc behind a door is unknown until it opens', async () => {
    await lanthorn.find('1 orc');
    await lanthorn.button('Map').click();
    const { campaign } = await lanthorn.state();
    const [orc] = Object.keys(campaign.fights[campaign.activeFightId].foes);
    await command(lanthorn, { type: 'map/move-tokens', id: campaign.exploringMapId, places: { [orc]: square(8, 3) } });
    await expect(order).not.toContainText(/Orc|Round/);
    await lanthorn.button('Shut door').click();
    await expect(order).toContainText(/Round 1.*Orcunhurt/);
    await lanthorn.press('Control+z');
    await expect(order).not.toContainText('Orc');
  });

  await test.step('freeze holds the picture while a room is revealed', async () => {
    await lanthorn.choose('Players: live', 'Freeze');
    await lanthorn.button('Reveal').click();
    await stroke([11, 5]);
    await lanthorn.saved();
    await expect(players.locator('.token')).toHaveCount(2);
    await lanthorn.choose('Players: frozen', 'Freeze');
    await expect(players.locator('.token')).toHaveCount(3);
    await expect(players.locator('img.tile')).toHaveCount(2);
  });

  await test.step('the ruler measures, and a template harms whoever is inside', async () => {
    await lanthorn.button('Measure').click();
    await stroke([2, 2], [5, 6]);
    await expect(page.locator('.map-words')).toHaveText('50 ft');
    await lanthorn.button('Template').click();
    await stroke([9, 3]);
    await expect(page.locator('.token[aria-pressed=true]')).toHaveAccessibleName('Orc token');
    await page.getByLabel('Damage to all inside').fill('40');
    await lanthorn.button('Save for half').click();
    await expect(order).toContainText('Orcslain');
  });

  await test.step('ping, one-inch grid, text and blackout', async () => {
    await lanthorn.button('Move').click();
    await page.locator('.map-surface').dblclick({ position: { x: 200, y: 200 } });
    await expect(players.locator('.ping')).toBeAttached();
    await lanthorn.choose('Players: live', 'One-inch');
    await page.getByRole('spinbutton').fill('20');
    await page.keyboard.press('Enter');
    const inch = await players.evaluate(() => Math.hypot(screen.width, screen.height) / 20);
    await expect
      .poll(async () => Math.abs((await players.locator('img.tile').first().boundingBox()).width - 8 * inch))
      .toBeLessThan(1);
    await lanthorn.choose('Players: live', 'Show text');
    await page.getByLabel('Text to show').fill('<b>Cold</b> air rises.');
    await lanthorn.button('Show').click();
    await expect(players.getByRole('article')).toHaveText('<b>Cold</b> air rises.');
    await lanthorn.choose('Players: handout', 'Blackout');
    await expect(players.locator('img, .token, article, aside')).toHaveCount(0);
  });

  await players.close();
  await expect(lanthorn.button('Players’ view')).toBeVisible();
});

test('pixels under the fog and secret doors leave no trace in the pictures that are sent', async ({ lanthorn }) => {
  await lanthorn.create('Cellars', 'First Quest', PARTY);
  const players = await openPlayers(lanthorn);
  const latest = async () => Object.values((await lanthorn.state()).campaign.maps).at(-1);
  const revealed = async (at: object) => {
    const { id } = await latest();
    await command(lanthorn, { type: 'map/reveal', id, area: { kind: 'room', at } });
    await command(lanthorn, { type: 'map/put-on-table', id });
    await expect(players.locator('img.tile')).toHaveCount(1);
    const sent = await pictures(players);
    await command(lanthorn, { type: 'map/put-on-table', id: null });
    await expect(players.locator('img.tile')).toHaveCount(0);
    return sent;
  };
  const seen = async (name: string, file: object, secretDoor: boolean) => {
    await dropMap(lanthorn, name, file);
    const { id, features } = await latest();
    const [[featureId, door]] = Object.entries(features);
    await command(lanthorn, {
      type: 'map/set-feature',
      id,
      featureId,
      feature: secretDoor ? { ...door, hidden: true } : null,
    });
    if (!secretDoor) await command(lanthorn, { type: 'map/draw-wall', id, from: door.from, to: door.to });
    return revealed(square(3, 3));
  };
  const painted = (shade: number, from: number) => twoRooms(png(896, 512, (x, y) => (x < from ? x ^ y : shade)));
  const plain = await seen('a', painted(0, 452), false);
  expect(await seen('b', painted(255, 452), true)).toEqual(plain);
  expect(await seen('c', painted(255, 440), false)).not.toEqual(plain);
  expect(await seen('d', twoRooms(null), true)).toEqual(await seen('e', twoRooms(null), false));

  // In a generated dungeon, a secret door fills a whole square of the rock.
  const room = { x: 0, y: 0, w: 3, h: 3 };
  const tomb = async (name: string, rects: object[], doors: object[]) => {
    await dropMap(lanthorn, name, { rects: [room, { ...room, x: 4 }, ...rects], doors }, 'json');
    return revealed(square(2, 2));
  };
  const doorway = { x: 3, y: 1, w: 1, h: 1 };
  expect(await tomb('f', [doorway], [{ ...doorway, dir: { x: 1, y: 0 }, type: 6 }])).toEqual(await tomb('g', [], []));

  const { file } = Object.values((await lanthorn.state()).campaign.maps)[0].picture;
  const loads = (name) =>
    Object.assign(new Image(), { src: `/pictures/${name}` })
      .decode()
      .then(
        () => true,
        () => false,
      );
  expect([await lanthorn.page.evaluate(loads, file), await players.evaluate(loads, file)]).toEqual([true, false]);
});

test('the players’ window takes a second display, and gives way when that is unplugged', async ({ lanthorn }) => {
  await lanthorn.create('Cellars', 'First Quest', PARTY);
  // A test cannot pull a cable, so it says what the system would.
  await lanthorn.app.evaluate(({ screen }) => {
    const own = screen.getPrimaryDisplay();
    screen.getAllDisplays = () => [own, { ...own, id: -7, bounds: { x: 40, y: 30, width: 700, height: 500 } }];
  });
  const players = await openPlayers(lanthorn);
  await expect.poll(() => players.evaluate(() => innerWidth)).not.toBe(1024);
  await lanthorn.app.evaluate(({ screen }) => screen.emit('display-removed', {}, { id: -7 }));
  await expect(lanthorn.page.getByRole('alert')).toContainText('unplugged');
  const window = await lanthorn.app.browserWindow(players);
  await expect.poll(() => window.evaluate((own) => own.isFullScreen())).toBe(false);
  await expect(players.getByRole('complementary')).toContainText('Bryn');
});

test('a map is drawn on graph paper, keyed, and printed three ways', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.create('Cellars', 'First Quest', PARTY);
  await lanthorn.button('Map').click();
  await lanthorn.button('Graph paper').click();
  const stroke = pointerOn(lanthorn, 40, 30);
  const draw = async (pen: string, from: number[], to?: number[]) => {
    await lanthorn.button(pen).click();
    await stroke(from, to);
    await lanthorn.saved();
  };
  await draw('Room', [4, 6], [9, 10]);
  await draw('Corridor', [10, 8], [15, 12]);
  await draw('Round room', [13, 13], [17, 17]);
  await draw('Secret door', [9.4, 8]);
  await draw('Door', [15, 11.4]);
  await draw('Stairs', [4, 6]);
  await draw('Label', [15, 15]);
  await expect(page.getByLabel('Label text')).toBeFocused();
  await lanthorn.enter('Well');
  await draw('Room number', [6, 8]);
  const { plans, maps } = (await lanthorn.state()).campaign;
  expect(Object.values(plans)[0].floors).toHaveLength(1);
  expect(Object.values(Object.values(maps)[0].features)).toMatchObject([
    { hidden: true, from: { x: 640 } },
    { hidden: false, from: { y: 768 } },
    { kind: 'stairs' },
    { text: 'Well' },
  ]);

  const print = async (copy: string, name = copy) => {
    const path = join(lanthorn.home, `${name}.pdf`);
    await lanthorn.answerDialogs(path);
    await lanthorn.choose('Export PDF', copy);
    await expect(page.getByText(`Saved ${path}`)).toBeVisible({ timeout: 60_000 });
    return readPdf(path);
  };
  expect((await print('Referee')).text).toContain('1 Room 1');
  expect((await print('Players')).text).not.toContain('Room 1');
  // The corridor and the well lie behind the secret door, until it is found.
  expect((await print('Tiled')).pages).toHaveLength(2);
  const [{ id, features }] = Object.values(maps);
  const [[featureId, door]] = Object.entries(features);
  await command(lanthorn, { type: 'map/set-feature', id, featureId, feature: { ...door, hidden: false } });
  expect((await print('Tiled', 'found')).pages).toHaveLength(6);
});

test('when the map cannot be drawn, the players get black and the referee is told', async ({ lanthorn }) => {
  await lanthorn.openSample();
  const { folder, campaign } = await lanthorn.state();
  const [{ id, picture }] = Object.values(campaign.maps);
  await command(lanthorn, { type: 'map/put-on-table', id });
  await command(lanthorn, { type: 'map/reveal', id, area: { kind: 'everything' } });
  writeFileSync(join(folder, 'images', picture.file), 'spoilt');
  const players = await openPlayers(lanthorn);
  await expect(lanthorn.page.getByRole('alert').filter({ hasText: 'their window is black' })).toBeVisible();
  await expect(players.locator('img, canvas, .token')).toHaveCount(0);
});

test('a keyed room opens its notes and starts its fight, with the party where it stood', async ({ lanthorn }) => {
  await lanthorn.openSample();
  await lanthorn.button('Map').click();
  await lanthorn.button('Maud token').focus();
  await lanthorn.press('ArrowUp');
  const { partyTokens } = (await lanthorn.state()).campaign;
  await lanthorn.button('Room 1').click();
  await expect(lanthorn.region('Map')).toContainText('vats');
  await lanthorn.button('Start the fight').click();
  await expect(lanthorn.button('Ogre token')).toBeVisible();
  expect((await lanthorn.state()).campaign.partyTokens).toEqual(partyTokens);
});
