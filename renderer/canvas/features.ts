import { placeOf } from '@shared/engine/map/plan';
import {
  along,
  boxAround,
  circle,
  cornersOf,
  distance,
  edgesOf,
  type Point,
  strip,
  type Wall,
  wallBetween,
} from '@shared/geometry/shapes';
import type { Door, Feature } from '@shared/model/campaign/map';
import { fillShape, INKS, type Pen, strokeWalls, WALL_WIDTH } from './pen';

export const LABEL_FONT = 'Alegreya, serif';

interface PaintOptions {
  readonly square: number;
  readonly rock: string;
  /** Whether this is the referee's copy. */
  readonly secrets: boolean;
  /** Whether the ground has its own walls painted on it. */
  readonly onPicture: boolean;
}

function paintText(pen: Pen, text: string, { x, y }: Point, height: number, colour: string): void {
  Object.assign(pen, { font: `700 ${height}px ${LABEL_FONT}`, textAlign: 'center', textBaseline: 'middle' });
  Object.assign(pen, { strokeStyle: INKS.floor, fillStyle: colour, lineWidth: height / 4, lineJoin: 'round' });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** Paints a secret door as plain wall, for the players. */
function paintAsWall(pen: Pen, { from, to, depth, passage = [] }: Door, width: number, rock: string): void {
  if (depth === 0) {
    strokeWalls(pen, [wallBetween(from, to)], INKS.ink, width);
    return;
  }
  for (const corners of passage) {
    fillShape(pen, corners, rock);
    // Rounded, so that no corner juts out of the wall.
    Object.assign(pen, { strokeStyle: INKS.ink, lineWidth: width, lineJoin: 'round' });
    pen.stroke();
  }
  const past = (width * 0.7) / distance(from, to);
  fillShape(pen, strip(along(from, to, -past), along(from, to, 1 + past), depth - width), rock);
  const faces = edgesOf(strip(from, to, depth)).filter((_edge, index) => index % 2 === 1);
  strokeWalls(pen, faces, INKS.ink, width);
}

function paintDoor(pen: Pen, door: Door, { square, secrets, onPicture, rock }: PaintOptions): void {
  const { from, to, style, open, hidden, locked } = door;
  const width = square * WALL_WIDTH;
  const at = (share: number): Point => along(from, to, share);
  if (hidden) {
    if (secrets) strokeWalls(pen, [wallBetween(at(0.06), at(0.94))], INKS.secret, width);
    else if (!onPicture) paintAsWall(pen, door, width, rock);
    if (secrets) paintText(pen, 'S', at(0.5), square * 0.62, INKS.secret);
    return;
  }
  if (!onPicture) strokeWalls(pen, [wallBetween(from, at(0.08)), wallBetween(at(0.92), to)], INKS.ink, width);
  if (style === 'arch') return;
  if (style === 'window') {
    if (onPicture) return;
    const pane = strip(at(0.08), at(0.92), width);
    fillShape(pen, pane, INKS.water);
    strokeWalls(pen, edgesOf(pane), INKS.ink, width / 4);
    return;
  }
  if (style === 'portcullis') {
    for (const share of [0.3, 0.5, 0.7]) fillShape(pen, circle(at(share), width * (open ? 0.22 : 0.5)), INKS.ink);
    return;
  }
  const [hinge, latch] = [at(0.14), at(0.86)];
  const swung = { x: hinge.x + (hinge.y - latch.y) * 0.7, y: hinge.y + (latch.x - hinge.x) * 0.7 };
  // A picture has its door painted shut, so an open one is first covered over.
  if (open && onPicture) fillShape(pen, strip(at(0.03), at(0.97), width * 2.4), '#3a342b');
  const leaf = strip(hinge, open ? swung : latch, width * (open ? 1.1 : 1.9));
  fillShape(pen, leaf, INKS.door);
  strokeWalls(pen, edgesOf(leaf), INKS.ink, width / 3.5);
  if (secrets && locked && !open) fillShape(pen, circle(at(0.5), width * 0.55), INKS.ink);
}

/** The treads narrow towards the foot of the stairs. */
function treadsOf({ at, turns, way }: Extract<Feature, { kind: 'stairs' }>, square: number): Wall[] {
  const [cos, sin] = [Math.cos((turns * Math.PI) / 2), Math.sin((turns * Math.PI) / 2)];
  return [-2, -1, 0, 1, 2].map((step) => {
    const half = square * (0.27 + step * (way === 'up' ? 0.075 : -0.075));
    const [x, y] = [at.x + cos * step * square * 0.18, at.y + sin * step * square * 0.18];
    return [x - sin * half, y + cos * half, x + sin * half, y - cos * half];
  });
}

export function paintFeature(pen: Pen, feature: Feature, options: PaintOptions): void {
  const { square, secrets, onPicture } = options;
  if (feature.kind === 'door') {
    paintDoor(pen, feature, options);
    return;
  }
  if (feature.kind === 'light' || (feature.hidden && !secrets)) return;
  const colour = feature.hidden ? INKS.secret : feature.kind === 'trap' ? INKS.harm : INKS.ink;
  if (feature.kind === 'label') {
    paintText(pen, feature.text, feature.at, square * 0.5, colour);
    return;
  }
  const plate = cornersOf(boxAround([placeOf(feature)], square * (feature.kind === 'trap' ? 0.3 : 0.45)));
  if (onPicture) fillShape(pen, plate, `${INKS.floor}c0`);
  if (feature.kind === 'stairs') {
    strokeWalls(pen, treadsOf(feature, square), colour, square / 16);
    return;
  }
  const cross = plate.slice(0, 2).map((corner) => wallBetween(corner, along(corner, feature.at, 2)));
  strokeWalls(pen, [...edgesOf(plate), ...cross], colour, square / 22);
}
