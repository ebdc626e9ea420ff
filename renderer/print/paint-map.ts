import { perRecord } from '@shared/base/memo';
import { eachRun, regionOfBox, without } from '@shared/geometry/region';
import type { Box, Size } from '@shared/geometry/shapes';
import type { MapPart, MapPrint } from '@shared/ipc/printing';
import { LABEL_FONT } from '../canvas/features';
import { paintGrid, paintGround } from '../canvas/ground';
import { INKS, type Pen, penFor } from '../canvas/pen';
import { loadPicture } from '../canvas/picture';
import { spareInk } from './spare-ink';

const DOTS_AN_INCH = 220;
const LINES_AN_INCH = 130;
const PAPER = '#fff';

function paperOf(size: Size): Pen {
  const pen = penFor(size);
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, size.width, size.height);
  return pen;
}

function outlineOf({ cell, region: { top, rows } }: MapPart): Path2D {
  const path = new Path2D();
  rows.forEach((runs, row) =>
    eachRun(runs, (from, to) => path.rect(from * cell, (top + row) * cell, (to - from) * cell, cell)),
  );
  return path;
}

/** Hidden parts are blanked before the picture is scaled, because scaling would smear them into the rest. */
const pictureOf = perRecord(async ({ map, only }: MapPrint): Promise<CanvasImageSource | null> => {
  // An encounter's page is still worth having when its map's picture has been lost.
  const image = map.picture && (await loadPicture(map.picture.file).catch(() => null));
  if (!image || !only) return image;
  const pen = paperOf(image);
  pen.scale(image.width / map.width, image.height / map.height);
  pen.clip(outlineOf(only));
  pen.drawImage(image, 0, 0, map.width, map.height);
  return pen.canvas;
});

/** Fills part of a map in whole dots, so that no seam shows. A `spill` of 0.5 covers every dot that it touches. */
function cover(pen: Pen, { cell, region: { top, rows } }: MapPart, colour: string, spill: number): void {
  const { a: scale, e: left, f: above } = pen.getTransform();
  const dot = (cells: number, origin: number, nudge: number): number =>
    Math.round(cells * cell * scale + origin + nudge);
  pen.save();
  pen.resetTransform();
  pen.fillStyle = colour;
  rows.forEach((runs, row) =>
    eachRun(runs, (from, to) => {
      const [x, y] = [dot(from, left, -spill), dot(top + row, above, -spill)];
      pen.fillRect(x, y, dot(to, left, spill) - x, dot(top + row + 1, above, spill) - y);
    }),
  );
  pen.restore();
}

/** Part of a map as one flat picture, so many inches wide. The PDF then holds no hidden layer to extract. */
export async function paintMap(print: MapPrint, box: Box, inches: number, gridded: boolean): Promise<string> {
  const { map, plan, features, secrets, only, rock } = print;
  await document.fonts.load(`700 20px ${LABEL_FONT}`);
  const image = await pictureOf(print);
  const scale = (inches * DOTS_AN_INCH) / box.width;
  const pen = paperOf({ width: Math.ceil(box.width * scale), height: Math.ceil(box.height * scale) });
  pen.imageSmoothingQuality = 'high';
  pen.setTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale);
  if (image) {
    pen.drawImage(image, 0, 0, map.width, map.height);
    spareInk(pen, map.grid.size * scale);
  }
  paintGround(pen, { map, plan, features, secrets, image: null }, box);
  if (rock) cover(pen, rock, INKS.rock, 0);
  if (gridded)
    paintGrid(pen, map.grid, box, (inches * LINES_AN_INCH) / box.width, map.picture ? '#00000080' : undefined);
  if (only) cover(pen, { ...only, region: without(regionOfBox(box, only.cell), only.region) }, PAPER, 0.5);
  return pen.canvas.toDataURL('image/jpeg', 0.88);
}
