import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { PICTURES_ROUTE } from '../../shared/ipc/channels';
import { test } from './app';

/** A JPEG's EXIF segment, holding only how the picture is turned. */
const exif = (orientation: number) =>
  Buffer.from(`ffe100224578696600004d4d002a0000000800010112000300000001000${orientation}000000000000`, 'hex');

test('a very large photograph is halved, and stays the right way up', async ({ lanthorn }) => {
  const { page } = lanthorn;
  await lanthorn.create('Halls', 'First Quest', ['Bryn, fighter 1, 8 hp']);
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 9000, height: 8000 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'white' }).fillRect(0, 0, 1000, 1000);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(url.split(',')[1], 'base64');

  for (const [orientation, expected] of [
    [1, { width: 4500, height: 4000, whiteAt: 'left' }],
    [6, { width: 4000, height: 4500, whiteAt: 'right' }],
  ] as const) {
    const name = `turn ${orientation}`;
    const path = join(lanthorn.home, `${name}.jpg`);
    writeFileSync(path, Buffer.concat([jpeg.subarray(0, 2), exif(orientation), jpeg.subarray(2)]));
    await lanthorn.drop(path);
    await page.getByRole('group', { name, exact: true }).waitFor();
    const { picture } = Object.values((await lanthorn.state()).campaign.maps).find((map) => map.name === name);
    const shown = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await new Promise((resolve) => image.addEventListener('load', resolve));
      const pen = new OffscreenCanvas(100, 100).getContext('2d');
      pen.drawImage(image, 0, 0, 100, 100);
      const isWhite = (x: number) => pen.getImageData(x, 3, 1, 1).data[0] > 200;
      return { width: image.width, height: image.height, whiteAt: isWhite(3) ? 'left' : isWhite(96) && 'right' };
    }, PICTURES_ROUTE + picture.file);
    expect(shown).toEqual(expected);
  }
});
