import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Lanthorn } from '../e2e/app';
import { png } from '../support/maps';

/** Follows the memory of all the app's processes, and their processor time, which other programs do not disturb. */
async function watch({ app }: Lanthorn) {
  await app.evaluate(({ app }) => {
    const watched = (globalThis.watched = { megabytes: 0, peak: 0, seconds: {} });
    setInterval(() => {
      const metrics = app.getAppMetrics();
      watched.megabytes = metrics.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024;
      watched.peak = Math.max(watched.peak, watched.megabytes);
      for (const { pid, cpu } of metrics) watched.seconds[pid] = cpu.cumulativeCPUUsage;
    }, 100);
  });
  let [spent, began] = [0, performance.now()];
  return async (stage: string) => {
    const waited = (performance.now() - began) / 1000;
    await new Promise((resolve) => setTimeout(resolve, 2000));
    const { megabytes, peak, seconds } = await app.evaluate(() => {
      const reading = { ...globalThis.watched };
      globalThis.watched.peak = 0;
      return reading;
    });
    const worked = Object.values<number>(seconds).reduce((sum, each) => sum + each) - spent;
    [spent, began] = [spent + worked, performance.now()];
    console.log(
      `  ${stage}: ${waited.toFixed(1)} s, ${worked.toFixed(1)} s of processor, ${Math.round(peak)} MB at most, then ${Math.round(megabytes)} MB`,
    );
    return { worked, peak };
  };
}

async function revealed(side: number) {
  console.log(`A picture of ${side} pixels a side`);
  const lanthorn = new Lanthorn(mkdtempSync(join(tmpdir(), 'lanthorn-')));
  const path = join(lanthorn.home, 'halls 128x128.png');
  writeFileSync(
    path,
    png(side, side, (x, y) => 90 + ((x ^ y) & 63)),
  );
  const page = await lanthorn.launch();
  try {
    const run = (command: object) =>
      page.evaluate((sent) => window.lanthorn.execute({ command: sent, faces: [] }), command);
    await lanthorn.create('Bench', 'First Quest', ['Bryn, fighter 1, 8 hp']);
    const opened = lanthorn.app.waitForEvent('window');
    await lanthorn.button('Players’ view').click();
    const players = await opened;
    const read = await watch(lanthorn);
    await read('Before');

    await lanthorn.drop(path);
    const isPainted = () => {
      const canvas = document.querySelector<HTMLCanvasElement>('canvas.map-layer');
      return canvas?.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] === 255;
    };
    await page.waitForFunction(isPainted, null, { polling: 250, timeout: 200_000 });
    await read('Adding it');

    const [id] = Object.keys((await lanthorn.state()).campaign.maps);
    await run({ type: 'map/put-on-table', id });
    await run({ type: 'map/reveal', id, area: { kind: 'everything' } });
    await players.waitForFunction(() => document.images.length === 256, null, { polling: 250, timeout: 200_000 });
    return await read('Revealing all of it');
  } finally {
    await lanthorn.app.close();
    rmSync(lanthorn.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

test('revealing the largest picture, against one of a quarter its area', async () => {
  const [quarter, largest] = [await revealed(8192), await revealed(16_384)];
  const [time, memory] = [largest.worked / quarter.worked, largest.peak / quarter.peak];
  console.log(
    `The largest takes ${time.toFixed(2)} times the processor time and ${memory.toFixed(2)} times the memory`,
  );
  expect(Math.max(time, memory)).toBeLessThan(1.3);
});
