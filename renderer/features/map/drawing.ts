import type { Command } from '@shared/commands';
import { rotunda } from '@shared/engine/map/floors';
import { feetIn, pixelsIn, snapToCorner, snapToGrid } from '@shared/engine/map/grid';
import { placeOf } from '@shared/engine/map/plan';
import { boxAround, circle, cornersOf, distance, type Point, strip } from '@shared/geometry/shapes';
import type { Grid, NewFeature } from '@shared/model/campaign/map';
import { run, send } from '../../state/requests';
import { pick, type Stroke, type StrokeResult, takeTool, type ToolContext } from './tool';

const LIGHT_FEET = 30;

/** The side of a square that is nearest to a point. */
function nearestEdge(grid: Grid, point: Point): [Point, Point] {
  const middle = snapToGrid(grid, point);
  const corner = snapToCorner(grid, point);
  const upright = Math.abs(point.x - middle.x) > Math.abs(point.y - middle.y);
  return [corner, upright ? { x: corner.x, y: 2 * middle.y - corner.y } : { x: 2 * middle.x - corner.x, y: corner.y }];
}

function sendAndPick(command: Command): void {
  void run(command).then((done) => pick(done?.created ?? null));
}

function nextRoomNumber({ campaign, map }: ToolContext): string {
  const here = Object.values(campaign.rooms).filter(({ place }) => place?.mapId === map.id);
  return String(1 + Math.max(0, ...here.map(({ number }) => parseInt(number) || 0)));
}

function eraseStroke({ map }: ToolContext, { to, dragged }: Stroke, corners: Point[]): StrokeResult {
  const { id, grid, features } = map;
  if (dragged) return { shapes: [corners], finish: () => send({ type: 'map/erase', id, corners }) };
  const featureId = Object.entries(features).find(
    ([, feature]) => distance(placeOf(feature), to) < grid.size * 0.45,
  )?.[0];
  return {
    finish: () =>
      send(
        featureId
          ? { type: 'map/set-feature', id, featureId, feature: null }
          : { type: 'map/erase-wall', id, at: to, reach: grid.size / 6 },
      ),
  };
}

export function drawStroke(toolContext: ToolContext, stroke: Stroke): StrokeResult {
  const { map, toolbox } = toolContext;
  const { from, to, dragged } = stroke;
  const { id } = map;
  const grid: Grid = { ...map.grid, kind: 'square' };
  const snaps = toolbox.snap && map.grid.kind === 'square';
  const middle = (point: Point): Point => (toolbox.snap ? snapToGrid(map.grid, point) : point);
  const [start, end] = [middle(from), middle(to)];
  const box = snaps ? boxAround([start, end], grid.size / 2) : boxAround([from, to], dragged ? 0 : grid.size / 2);
  const feet = (pixels: number): number => Math.round(feetIn(grid, pixels));
  const dig = (shapes: Point[][], words: string): StrokeResult => ({
    shapes,
    words,
    finish: () => send({ type: 'map/dig', id, shapes }),
  });
  const add = (feature: NewFeature, look: StrokeResult, deliver = send): StrokeResult => ({
    ...look,
    finish: () => deliver({ type: 'map/add-feature', id, feature }),
  });
  const corner = (point: Point): Point => (snaps ? snapToCorner(grid, point, 2) : point);
  const line =
    distance(corner(from), corner(to)) > 0 && dragged ? ([corner(from), corner(to)] as const) : nearestEdge(grid, to);
  const spot = { shapes: [circle(start, grid.size / 3)] };

  switch (toolbox.pen) {
    case 'Room':
      return dig([cornersOf(box)], `${feet(box.width)} × ${feet(box.height)} ft`);
    case 'Round room': {
      const across = Math.max(box.width, box.height);
      return dig([rotunda(box, grid.size)], `${feet(across)} ft across`);
    }
    case 'Corridor': {
      const sideways = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
      const bend = sideways ? { x: end.x, y: start.y } : { x: start.x, y: end.y };
      if (!snaps && dragged) return dig([strip(from, to, grid.size)], `${feet(distance(from, to))} ft`);
      const legs = [start, end].map((point) => cornersOf(boxAround([point, bend], grid.size / 2)));
      return dig(legs, `${feet(distance(start, bend) + distance(bend, end) + grid.size)} ft`);
    }
    case 'Wall':
      return { line, finish: () => send({ type: 'map/draw-wall', id, from: line[0], to: line[1] }) };
    case 'Door':
    case 'Secret door':
      return add({ kind: 'door', from: line[0], to: line[1], hidden: toolbox.pen === 'Secret door' }, { line });
    case 'Stairs': {
      const turns = dragged ? (Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 2)) + 4) % 4 : 0;
      return add({ kind: 'stairs', at: start, way: 'down', turns }, { ...spot, line: [start, to] }, sendAndPick);
    }
    case 'Trap':
      return add({ kind: 'trap', at: start, hidden: true }, spot, sendAndPick);
    case 'Light': {
      const radius = dragged ? distance(start, to) : pixelsIn(grid, LIGHT_FEET);
      return add(
        { kind: 'light', at: start, radius },
        { shapes: [circle(start, radius)], words: `${feet(radius)} ft` },
      );
    }
    case 'Label':
      return add({ kind: 'label', at: start, text: 'Label' }, spot, sendAndPick);
    case 'Room number': {
      const place = { mapId: id, ...start };
      const waiting = toolContext.campaign.rooms[toolbox.picked ?? ''];
      if (waiting) {
        const finish = (): void => {
          send({ type: 'room/edit', id: waiting.id, changes: { place } });
          takeTool('Move');
        };
        return { ...spot, finish };
      }
      const number = nextRoomNumber(toolContext);
      const room = { number, name: `Room ${number}`, place };
      return { ...spot, finish: () => send({ type: 'room/add', room }) };
    }
    case 'Erase':
      return eraseStroke(toolContext, stroke, cornersOf(box));
  }
}
