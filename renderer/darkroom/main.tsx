import '../ui/fonts.css';
import { type Ground, masked, type Tile, TILE_PIXELS } from '@shared/player-view/tiles';
import { LABEL_FONT } from '../map/paint/features';
import { paintGround } from '../map/paint/ground';
import { INKS } from '../map/paint/pen';
import { loadPicture } from '../map/paint/picture';

// This page is never shown. It has the whole map, and gives main only the parts that the players know.

let held: { ground: Ground; image: HTMLImageElement | null } | null = null;

function penFor(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('there is no canvas to draw on');
  return pen;
}

window.setGround = async (json) => {
  const ground = JSON.parse(json) as Ground;
  await document.fonts.load(`700 20px ${LABEL_FONT}`);
  held = { ground, image: ground.map.picture && (await loadPicture(ground.map.picture.file)) };
};

window.developTile = (json) => {
  if (!held) throw new Error('there is no map to draw');
  const tile = JSON.parse(json) as Tile;
  const { x, y, width } = tile.box;
  // Pale rock would glint through wherever the fog's edge strays past a slanting wall.
  const rock = held.ground.plan.floors.length > 0 ? INKS.ink : INKS.rock;
  const whole = penFor(width);
  whole.fillRect(0, 0, width, width);
  whole.translate(-x, -y);
  paintGround(whole, { ...held.ground, image: held.image, features: tile.features, secrets: false, rock }, tile.box);
  whole.putImageData(new ImageData(masked(whole.getImageData(0, 0, width, width).data, tile), width), 0, 0);
  const result = penFor(TILE_PIXELS);
  result.drawImage(whole.canvas, 0, 0, TILE_PIXELS, TILE_PIXELS);
  return held.image ? result.canvas.toDataURL('image/jpeg', 0.92) : result.canvas.toDataURL();
};
