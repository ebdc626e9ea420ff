import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { computeViewport } from 'visibility-polygon';
import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { Obstacles } from '@shared/engine/map/sight';
import { planSide } from '@shared/engine/map/tactics/plan-side';
import { readUniversalVtt } from '@shared/import/maps/universal-vtt';
import { Lanthorn } from '../e2e/app';
import { AXE, BOW, raider } from '../support/arena';
import { line, png, square } from '../support/maps';
import { monster, Table } from '../support/table';

const [SQUARES, SIDE, WALLS] = [128, 8192, 5000];
const FRAMES = 240;
const dice = seededDice(1);
const anywhere = () => dice.roll(SQUARES * 100 - 1) / 100;

/** Halls of 16 squares a side with wide doorways, strewn with short walls at any angle. None crosses another. */
function dungeon() {
  const walls: number[][] = [];
  for (let at = 0; at <= SQUARES; at += 16)
    for (let step = 0; step < SQUARES; step++)
      if (step % 16 < 6 || step % 16 > 9) walls.push([at, step, at, step + 1], [step, at, step + 1, at]);
  const used = new Set();
  while (walls.length < WALLS) {
    const [x, y] = [dice.roll(SQUARES) - 1, dice.roll(SQUARES) - 1];
    const inside = () => dice.roll(98) / 100;
    if (!used.has(`${x} ${y}`)) walls.push([x + inside(), y + 0.1, x + inside(), y + 0.2 + inside() * 0.7]);
    used.add(`${x} ${y}`);
  }
  return walls;
}
const walls = dungeon();

function millisecondsEach(work: (eye: { x: number; y: number }) => unknown, eyes) {
  // The best of several tries for each place, so that another program's work is not counted.
  const best = eyes.map(() => Infinity);
  for (let round = 0; round < 8; round++) {
    eyes.forEach((eye, index) => {
      const start = performance.now();
      work(eye);
      best[index] = Math.min(best[index], performance.now() - start);
    });
  }
  return best.reduce((sum, time) => sum + time) / eyes.length;
}

test.each([3, 12, 64])('sight to %i squares, against computeViewport', (squares) => {
  const pixels = walls.map((wall) => wall.map((value) => value * 64));
  const segments = pixels.map(([x1, y1, x2, y2]) => [
    [x1, y1],
    [x2, y2],
  ]);
  const obstacles = new Obstacles(pixels);
  const range = squares * 64;
  const eyes = Array.from({ length: squares > 20 ? 20 : 200 }, () => ({
    x: anywhere() * 64 + 0.3,
    y: anywhere() * 64 + 0.3,
  }));
  const ours = millisecondsEach((eye) => obstacles.sightFrom(eye, range), eyes);
  const theirs = millisecondsEach(
    ({ x, y }) => computeViewport([x, y], segments, [x - range, y - range], [x + range, y + range]),
    eyes,
  );
  console.log(
    `Sight to ${squares} squares: ${ours.toFixed(3)} ms against ${theirs.toFixed(3)} ms, ${(theirs / ours).toFixed(1)} times as fast`,
  );
  expect(theirs / ours).toBeGreaterThan(2);
});

const FRAME = 1000 / 60;

test.each([
  ['all over the map', SQUARES],
  ['within 30 squares', 60],
])('planning the moves of 100 monsters %s, against a frame', (where, spread) => {
  const party = ['Bryn', 'Dorn', 'Pell', 'Ide', 'Wick', 'Maud'].map((name) => `${name}, fighter 1, 8 hp`);
  const table = new Table('first-quest', party);
  const file = {
    resolution: { map_size: { x: SQUARES, y: SQUARES }, pixels_per_grid: 64 },
    line_of_sight: walls.map((wall) => line(...wall)),
  };
  table.run({ type: 'map/import', draft: readUniversalVtt(file, 'Halls', null).draft, picture: null });
  const [id] = Object.keys(table.campaign.maps);
  table.run({ type: 'map/edit', id, grid: { feet: 5 } });
  table.run({ type: 'map/place-party', id, at: square(56, 56) });
  table.run({ type: 'fight/improvise', monster: monster('orc'), count: '70' });
  table.run({ type: 'fight/reinforce', monster: raider({ routines: [AXE, BOW] }), count: '30' });
  const somewhere = () => (SQUARES - spread) / 2 + dice.roll(spread) - 1;
  const places = Object.keys(table.fight.foes).map((foe) => [foe, square(somewhere(), somewhere())]);
  table.run({ type: 'map/move-tokens', id, places: Object.fromEntries(places) });
  const plan = (campaign) => planSide(table.rules, campaign, 'monsters');
  // A copy of the walls has none of its indexes yet.
  const unindexed = () => ({ ...table.campaign, plans: { [id]: { ...table.campaign.plans[id] } } });
  const first = millisecondsEach(() => plan(unindexed()), [null]) / FRAME;
  const later = millisecondsEach(() => plan({ ...table.campaign }), [null]) / FRAME;
  const movers = plan(table.campaign).filter(({ feet }) => feet > 0).length;
  console.log(
    `Planning 100 monsters ${where}, of whom ${movers} move: ${later.toFixed(1)} frames, or ${first.toFixed(1)} with the walls yet to be indexed`,
  );
  expect(movers).toBeGreaterThan(80);
  expect(first).toBeLessThan(6);
});

/** Runs in the page. With `from`, the held pointer moves on every frame, as a real one is reported. */
async function framesPerSecond({ frames, from, by }) {
  const surface = document.querySelector('.map-surface');
  const start = performance.now();
  for (let frame = 1; frame <= frames; frame++) {
    await new Promise(requestAnimationFrame);
    if (!from) continue;
    const [clientX, clientY] = [from.x + (by.x * frame) / frames, from.y + (by.y * frame) / frames];
    surface.dispatchEvent(
      new PointerEvent('pointermove', { bubbles: true, buttons: 1, altKey: true, clientX, clientY }),
    );
  }
  return (frames * 1000) / (performance.now() - start);
}

test('dragging a torch-bearer, against an empty window', async () => {
  const lanthorn = new Lanthorn(mkdtempSync(join(tmpdir(), 'lanthorn-')));
  const page = await lanthorn.launch();
  try {
    const run = (command: object) =>
      page.evaluate((sent) => window.lanthorn.execute({ command: sent, faces: [] }), command);
    await lanthorn.resize(1366, 768);
    await lanthorn.create(
      'Bench',
      'First Quest',
      ['Bryn', 'Dorn', 'Pell', 'Ide', 'Wick', 'Maud'].map((name) => `${name}, fighter 1, 8 hp`),
    );
    const path = join(lanthorn.home, 'halls.dd2vtt');
    const file = {
      resolution: { map_size: { x: SQUARES, y: SQUARES }, pixels_per_grid: 64 },
      line_of_sight: walls.map((wall) => line(...wall)),
      lights: Array.from({ length: 10 }, (_, index) => ({
        position: { x: 10.3 + index * 12, y: 12.3 + index * 11 },
        range: 8,
      })),
      image: png(SIDE, SIDE, (x, y) => 90 + ((x ^ y) & 63)).toString('base64'),
    };
    writeFileSync(path, JSON.stringify(file));
    await lanthorn.drop(path);
    await page.locator('.map-surface').waitFor();
    const [id] = Object.keys((await lanthorn.state()).campaign.maps);
    await run({ type: 'clock/light', name: 'Torch' });
    await run({ type: 'map/place-party', id, at: square(20, 20) });
    await run({ type: 'fight/improvise', monster: monster('orc'), count: '94' });
    const { foes } = Object.values((await lanthorn.state()).campaign.fights)[0];
    await run({
      type: 'map/move-tokens',
      id,
      places: Object.fromEntries(Object.keys(foes).map((foe) => [foe, { x: anywhere() * 64, y: anywhere() * 64 }])),
    });
    expect(await page.locator('.token').count()).toBe(100);

    const drag = async (by: { x: number; y: number }) => {
      const token = lanthorn.button('Bryn token');
      await token.focus();
      const before = await token.boundingBox();
      const from = { x: before.x + before.width / 2, y: before.y + before.height / 2 };
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      const work = () =>
        lanthorn.app.evaluate(({ app }) => app.getAppMetrics().map(({ type, cpu }) => [type, cpu.cumulativeCPUUsage]));
      const worked = await work();
      const rate = await page.evaluate(framesPerSecond, { frames: FRAMES, from, by });
      const spent = (await work()).map(
        ([type, seconds], index) => `${type} ${(((seconds - worked[index][1]) * 1000) / FRAMES).toFixed(1)}`,
      );
      console.log(`Processor time for each frame, in ms: ${spent.join(', ')}`);
      expect((await token.boundingBox()).x - before.x).toBeCloseTo(by.x, -1);
      await page.mouse.up();
      await lanthorn.saved();
      return rate;
    };
    const [bryn] = Object.keys((await lanthorn.state()).campaign.characters);
    await run({ type: 'map/move-tokens', id, places: { [bryn]: square(8, 8) } });
    await page.waitForTimeout(3000);
    const whole = await drag({ x: 560, y: 560 });
    await run({ type: 'map/move-tokens', id, places: { [bryn]: square(56, 59) } });
    for (let step = 0; step < 8; step++) await lanthorn.button('Zoom in').click();
    await page.waitForTimeout(1000);
    const close = await drag({ x: 700, y: 400 });

    await page.evaluate(() => document.body.replaceChildren());
    await page.waitForTimeout(1000);
    const empty = await page.evaluate(framesPerSecond, { frames: FRAMES });
    for (const [view, rate] of Object.entries({ 'the whole map in view': whole, 'close up': close }))
      console.log(
        `Drag, ${view}: ${rate.toFixed(1)} frames a second against ${empty.toFixed(1)}, ${Math.round((rate / empty) * 100)}%`,
      );
    expect(Math.min(whole, close) / empty).toBeGreaterThan(0.8);
  } finally {
    await lanthorn.app.close();
    rmSync(lanthorn.home, { recursive: true, force: true, maxRetries: 5 });
  }
});
