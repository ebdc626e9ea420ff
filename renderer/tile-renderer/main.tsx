import '../ui/fonts.css';
import { APP_ORIGIN, FULL_SIZE, PICTURES_ROUTE } from '@shared/ipc/channels';
import type { Picture } from '@shared/model/campaign/map';
import { type Ground, masked, type Tile, TILE_PIXELS } from '@shared/player-view/tiles';
import { LABEL_FONT } from '../canvas/features';
import { paintGround } from '../canvas/ground';
import { INKS, penFor } from '../canvas/pen';
import { loadPicture } from '../canvas/picture';

// This page is never shown. It has the whole map, and gives main only the parts that the players know.

const JPEG_QUALITY = 0.92;
let held: { ground: Ground; image: HTMLImageElement | null } | null = null;
const pen = penFor({ width: TILE_PIXELS, height: TILE_PIXELS });

window.setGround = async (json) => {
  const ground = JSON.parse(json) as Ground;
  await document.fonts.load(`700 20px ${LABEL_FONT}`);
  held = { ground, image: ground.map.picture && (await loadPicture(ground.map.picture.file)) };
};

window.renderTile = (json) => {
  if (!held) throw new Error('there is no map to draw');
  const tile = JSON.parse(json) as Tile;
  const { x, y, width } = tile.box;
  // Pale rock would glint through wherever the fog's edge strays past a slanting wall.
  const rock = held.ground.plan.floors.length > 0 ? INKS.ink : INKS.rock;
  pen.reset();
  pen.fillRect(0, 0, TILE_PIXELS, TILE_PIXELS);
  // At half size each pixel comes from four that lie in one cell of the fog, so none is smeared across its edge.
  pen.scale(TILE_PIXELS / width, TILE_PIXELS / width);
  pen.translate(-x, -y);
  paintGround(pen, { ...held.ground, image: held.image, features: tile.features, secrets: false, rock }, tile.box);
  const { data } = pen.getImageData(0, 0, TILE_PIXELS, TILE_PIXELS);
  pen.putImageData(new ImageData(masked(data, tile), TILE_PIXELS), 0, 0);
  return held.image ? pen.canvas.toDataURL('image/jpeg', JPEG_QUALITY) : pen.canvas.toDataURL();
};

window.halvePicture = async (json) => {
  const { file, width, height, isTurned } = JSON.parse(json) as Picture & { isTurned: boolean };
  const [desiredWidth, desiredHeight] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  const source = await (await fetch(APP_ORIGIN + PICTURES_ROUTE + file + FULL_SIZE)).blob();
  // A JPEG is decoded straight to half size. A PNG or WebP comes out whole, whatever is asked.
  const decoder = new ImageDecoder({ data: source.stream(), type: source.type, desiredWidth, desiredHeight });
  const { image } = await decoder.decode();
  decoder.close();
  const isSideways = image.displayWidth > image.displayHeight !== width > height;
  const [resizeWidth, resizeHeight] = isSideways ? [desiredHeight, desiredWidth] : [desiredWidth, desiredHeight];
  const half = await createImageBitmap(image, { resizeWidth, resizeHeight, resizeQuality: 'low' });
  image.close();
  const canvas = new OffscreenCanvas(resizeWidth, resizeHeight);
  // Handing the bitmap over saves a copy, but only drawing it turns a photograph upright.
  if (isTurned) canvas.getContext('2d')?.drawImage(half, 0, 0);
  else canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(half);
  const type = file.endsWith('jpg') ? 'image/jpeg' : 'image/png';
  const blob = await canvas.convertToBlob({ type, quality: JPEG_QUALITY });
  return new Uint8Array(await blob.arrayBuffer());
};
