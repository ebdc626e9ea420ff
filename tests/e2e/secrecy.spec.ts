import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { png, square, twoRooms } from '../support/maps';
import { type Lanthorn, test } from './app';
import { readPdf } from './pdf';

const ask = ({ page }: Lanthorn, name: string, request?: object) =>
  page.evaluate(async ([asked, given]) => (await window.lanthorn[asked](given)).value, [name, request] as const);
const run = (lanthorn: Lanthorn, command: object) => ask(lanthorn, 'execute', { command, faces: [] });

/** The words and the pictures of each copy of a map that is printed for the players. */
async function printed(lanthorn: Lanthorn, name: string, file: object, at: object) {
  const path = join(lanthorn.home, name);
  writeFileSync(path, JSON.stringify(file));
  const { mapId: id } = await ask(lanthorn, 'addMap', { path, forFight: false });
  const [[featureId, door] = []] = Object.entries((await lanthorn.state()).campaign.maps[id].features);
  if (door) await run(lanthorn, { type: 'map/set-feature', id, featureId, feature: { ...door, hidden: true } });
  await run(lanthorn, { type: 'map/reveal', id, area: { kind: 'room', at } });
  const copies = [];
  for (const copy of ['players', 'explored', 'tiles']) {
    await lanthorn.answerDialogs(`${path}.pdf`);
    await ask(lanthorn, 'exportMap', { id, copy, paper: 'A4' });
    const pictures = readFileSync(`${path}.pdf`, 'latin1').match(/\/DCTDecode[^]*?endstream/g);
    copies.push([(await readPdf(`${path}.pdf`)).text, createHash('sha1').update(pictures.join()).digest('hex')]);
  }
  return copies;
}

test('a room behind a secret door leaves no trace on a printed map', async ({ lanthorn }) => {
  test.slow();
  await lanthorn.create('Cellars', 'First Quest', ['Bryn, fighter 1, 8 hp']);
  const painted = (shade: number) => twoRooms(png(896, 512, (x, y) => (x < 452 ? x ^ y : shade)));
  expect(await printed(lanthorn, 'a.uvtt', painted(0), square(3, 3))).toEqual(
    await printed(lanthorn, 'b.uvtt', painted(255), square(3, 3)),
  );

  const [hall, wing] = [
    { x: 0, y: 0, w: 3, h: 6 },
    { x: 3, y: 4, w: 4, h: 2 },
  ];
  const [doorway, vault] = [
    { x: 3, y: 1, w: 1, h: 1 },
    { x: 4, y: 0, w: 3, h: 3 },
  ];
  const secret = { rects: [hall, wing, doorway, vault], doors: [{ ...doorway, dir: { x: 1, y: 0 }, type: 6 }] };
  expect(await printed(lanthorn, 'c.json', secret, square(2, 2))).toEqual(
    await printed(lanthorn, 'd.json', { rects: [hall, wing], doors: [] }, square(2, 2)),
  );
});

test('Freeze outlasts a restored backup, and both screens then give a monster one name', async ({ lanthorn }) => {
  await lanthorn.create('Cellars', 'First Quest', ['Bryn, fighter 1, 8 hp']);
  const opened = lanthorn.app.waitForEvent('window');
  await lanthorn.button('Players’ view').click();
  const order = (await opened).getByRole('complementary');
  await expect(order).toContainText('Bryn');
  await lanthorn.choose('Players: live', 'Freeze');
  await run(lanthorn, {
    type: 'fight/improvise',
    monster: { id: 'goblin', name: 'Goblin', hitDice: { count: 1 } },
    count: '3',
  });
  const [{ foes }] = Object.values((await lanthorn.state()).campaign.fights);
  await run(lanthorn, { type: 'map/edit-tokens', ids: Object.keys(foes).slice(0, 2), changes: { hidden: true } });
  await ask(lanthorn, 'backUp');
  const backups = await ask(lanthorn, 'listBackups');
  await ask(lanthorn, 'restoreBackup', { id: backups.find(({ reason }) => reason === 'asked').id });
  await expect(order.getByRole('listitem')).toHaveText([/Bryn/]);

  await lanthorn.choose('Players: frozen', 'Freeze');
  await expect(order.getByRole('listitem', { name: /Goblin/ })).toHaveAccessibleName('Goblin');
  await expect(lanthorn.row('Goblin')).toBeVisible();
});

test('opening the players’ window on a fight leaves what was undone to be redone', async ({ lanthorn }) => {
  await lanthorn.create('Halls', 'First Quest', ['Bryn, fighter 1, 8 hp']);
  await lanthorn.find('3 goblins');
  const [id] = Object.keys((await lanthorn.state()).campaign.characters);
  await run(lanthorn, { type: 'creature/set-hit-points', ids: [id], hp: 3 });
  await ask(lanthorn, 'undo');
  expect((await lanthorn.state()).campaign.characters[id].hp).toBe(8);
  const opened = lanthorn.app.waitForEvent('window');
  await lanthorn.button('Players’ view').click();
  await expect((await opened).getByText('Goblin 3')).toBeVisible();
  await ask(lanthorn, 'redo');
  expect((await lanthorn.state()).campaign.characters[id].hp).toBe(3);
});

test('the plan, and a hidden monster’s badges and body, change nothing in the players’ window', async ({
  lanthorn,
}) => {
  await lanthorn.create('Cellars', 'First Quest', ['Bryn, fighter 1, 8 hp']);
  const path = join(lanthorn.home, 'cellar.uvtt');
  writeFileSync(path, JSON.stringify(twoRooms()));
  const { mapId: id } = await ask(lanthorn, 'addMap', { path, forFight: false });
  await run(lanthorn, { type: 'clock/light', name: 'Lantern' });
  await run(lanthorn, { type: 'map/place-party', id, at: square(2, 3) });
  const monster = { id: 'goblin', name: 'Goblin', hitDice: { count: 1 } };
  await run(lanthorn, { type: 'fight/improvise', monster, count: '2' });
  const { characters, fights } = (await lanthorn.state()).campaign;
  const [seen, lurker] = Object.keys(Object.values(fights)[0].foes);
  await run(lanthorn, { type: 'map/move-tokens', id, places: { [seen]: square(4, 3), [lurker]: square(4, 4) } });
  await run(lanthorn, { type: 'map/edit-tokens', ids: [lurker], changes: { hidden: true } });
  await lanthorn.press('Control+1');
  const opened = lanthorn.app.waitForEvent('window');
  await lanthorn.button('Players’ view').click();
  const players = await opened;

  /** Bryn is hurt and healed first, which shows that the window has had all that came before. */
  const shown = async () => {
    for (const [hp, health] of [
      [1, 'badly wounded'],
      [8, 'unhurt'],
    ] as const) {
      await run(lanthorn, { type: 'creature/set-hit-points', ids: Object.keys(characters), hp });
      await expect(players.getByRole('listitem', { name: 'Bryn' })).toContainText(health);
    }
    return players.locator('aside, .stage > :not(.tile)').evaluateAll((parts) => parts.map((part) => part.outerHTML));
  };
  await expect(players.locator('.token')).toHaveCount(2);
  const before = await shown();

  await lanthorn.page.locator('.map-surface').focus();
  await lanthorn.press('m');
  await expect(lanthorn.page.locator('.ghost').first()).toBeVisible();
  expect(await shown()).toEqual(before);
  await lanthorn.press('Escape');

  await run(lanthorn, { type: 'creature/afflict', ids: [lurker], name: 'webbed', rounds: null });
  await expect(lanthorn.page.locator('.token[title*="webbed" i]')).toHaveCount(1);
  expect(await shown()).toEqual(before);
  await run(lanthorn, { type: 'creature/harm', ids: [lurker], amount: '99' });
  expect(await shown()).toEqual(before);

  await run(lanthorn, { type: 'creature/harm', ids: [seen], amount: '99' });
  await run(lanthorn, { type: 'fight/end' });
  await expect(lanthorn.page.locator('.remains')).toHaveCount(2);
  await expect(players.locator('.remains')).toHaveCount(1);
});
