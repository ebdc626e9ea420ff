import { expect, test } from 'vitest';
import { withFloorAdded, withFloorErased, rotunda } from '@shared/engine/map/floors';
import { plainGrid } from '@shared/engine/map/grid';
import { Obstacles } from '@shared/engine/map/sight';
import { caughtIn } from '@shared/engine/map/templates';
import { covers, grown, overlap, packRegion, regionOfBox, union, unpackRegion, without } from '@shared/geometry/region';
import { cornersOf, inPolygon } from '@shared/geometry/shapes';
import { square } from '../../support/maps';
import fc from 'fast-check';

const upTo = (max: number) => fc.integer({ min: 0, max });
const box = fc.record({ x: upTo(30), y: upTo(30), width: upTo(12), height: upTo(12) });
const region = fc.array(box, { maxLength: 5 }).map((boxes) => union(boxes.map((each) => regionOfBox(each, 1))));

test('regions combine as sets of cells do, and survive being stored', () => {
  fc.assert(
    fc.property(region, region, fc.array(fc.tuple(upTo(42), upTo(42)), { minLength: 30 }), (first, second, cells) => {
      for (const [x, y] of cells) {
        const has = (set, dx = 0, dy = 0) => covers(set, 1, { x: x + dx + 0.5, y: y + dy + 0.5 });
        expect(has(union([first, second]))).toBe(has(first) || has(second));
        expect(has(overlap(first, second))).toBe(has(first) && has(second));
        expect(has(without(first, second))).toBe(has(first) && !has(second));
        expect(has(grown(first))).toBe([-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => has(first, dx, dy))));
      }
      expect(unpackRegion(packRegion(first))).toEqual(first);
    }),
  );
});

test('a point is in sight exactly when no wall lies between, even where walls cross, touch or overlap', () => {
  const place = upTo(20).map((step) => step * 50);
  const side = (x1, y1, x2, y2, { x, y }) => Math.sign((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
  const point = (dx: number, dy: number) =>
    fc.record({ x: upTo(999).map((x) => x + dx), y: upTo(999).map((y) => y + dy) });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(place, place, place, place), { maxLength: 30, size: 'max' }),
      point(Math.PI / 10, Math.E / 10),
      fc.array(point(Math.SQRT1_2, Math.LN2), { minLength: 40 }),
      (walls, eye, targets) => {
        const outline = new Obstacles(walls).sightFrom(eye, 1200);
        for (const to of targets) {
          const blocked = walls.some(
            ([x1, y1, x2, y2]) =>
              side(x1, y1, x2, y2, eye) !== side(x1, y1, x2, y2, to) &&
              side(eye.x, eye.y, to.x, to.y, { x: x1, y: y1 }) !== side(eye.x, eye.y, to.x, to.y, { x: x2, y: y2 }),
          );
          expect(inPolygon(outline, to)).toBe(!blocked);
        }
      },
    ),
    { numRuns: 300 },
  );
});

test('whatever was last dug is floor, and whatever was last erased is rock', () => {
  const stroke = fc.record({ box, pen: fc.constantFrom('room', 'round room', 'erase') });
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 6 }), (strokes) => {
      let floors = [];
      for (const { box, pen } of strokes) {
        const drawn = {
          x: (box.x % 6) * 64,
          y: (box.y % 6) * 64,
          width: (1 + (box.width % 5)) * 64,
          height: (1 + (box.height % 5)) * 64,
        };
        floors =
          pen === 'erase'
            ? withFloorErased(floors, cornersOf(drawn))
            : withFloorAdded(floors, [pen === 'room' ? cornersOf(drawn) : rotunda(drawn, 64)]);
        const middle = { x: drawn.x + drawn.width / 2 + 0.123, y: drawn.y + drawn.height / 2 + 0.321 };
        const around = floors.flat().filter((ring) =>
          inPolygon(
            ring.map(([x, y]) => ({ x, y })),
            middle,
          ),
        );
        expect(around.length % 2).toBe(pen === 'erase' ? 0 : 1);
      }
    }),
    { numRuns: 30 },
  );
});

test.each([
  [{ shape: 'circle', feet: 20 }, ['5,5', '7,5', '6,6', '4,5']],
  [{ shape: 'square', feet: 20 }, ['5,5', '6,6', '4,5']],
  [{ shape: 'cone', feet: 30 }, ['7,5', '8,6']],
  [{ shape: 'line', feet: 60 }, ['7,5', '11,5']],
])('%o, laid at 5,5 and aimed east, catches %o', (template, caught) => {
  const tokens = ['5,5', '7,5', '6,6', '4,5', '8,6', '11,5', '12,5'].map((name) => ({
    name,
    squares: 1,
    at: square(...name.split(',').map(Number)),
  }));
  const lie = { origin: square(5, 5), aim: square(9, 5) };
  expect(caughtIn(plainGrid(64), template, lie, tokens).map(({ name }) => name)).toEqual(caught);
});
