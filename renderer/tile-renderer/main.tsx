import '../state/bundled-files';
import '../ui/fonts.css';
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
  // Rock is painted dark, because pale rock would show wherever the fog's edge passes a slanting wall.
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
