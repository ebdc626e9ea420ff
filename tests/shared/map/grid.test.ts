import { expect, test } from 'vitest';
import { gridThrough, guessGrid, plainGrid, snapToGrid } from '@shared/engine/map/grid';
import { distance } from '@shared/geometry/shapes';
import fc from 'fast-check';

const picture = { width: 1500, height: 1000 };

test('a size in the file’s name gives the grid', () => {
  expect(guessGrid(picture, 'crypt 12x8').size).toBe(125);
  expect(guessGrid(picture, 'crypt').size).toBe(100);
});

test('a box over three squares, dragged either way, gives their size and offset', () => {
  expect(gridThrough('square', { x: 280, y: 255 }, { x: 130, y: 105 }, 3)).toEqual({ size: 50, x: 30, y: 5 });
});

test('a token snaps to the middle of its square, or to a corner if it is two wide', () => {
  const grid = { ...plainGrid(50), x: 30, y: 5 };
  expect(snapToGrid(grid, { x: 129, y: 106 })).toEqual({ x: 105, y: 130 });
  expect(snapToGrid(grid, { x: 129, y: 106 }, 2)).toEqual({ x: 130, y: 105 });
  expect(snapToGrid({ ...grid, kind: 'none' }, { x: 129, y: 106 })).toEqual({ x: 129, y: 106 });
});

test.each(['hex-rows', 'hex-columns'])('on %s a token snaps to the hex that it is in', (kind) => {
  const grid = { ...plainGrid(0), kind, ...gridThrough(kind, { x: 40, y: 70 }, { x: 220, y: 70 }, 3) };
  expect(snapToGrid(grid, { x: 45, y: 60 })).toEqual({ x: 40, y: 70 });
  const place = fc.integer({ min: -500, max: 500 });
  fc.assert(
    fc.property(fc.record({ x: place, y: place }), (point) => {
      expect(distance(point, snapToGrid(grid, point))).toBeLessThanOrEqual(60 / Math.sqrt(3) + 1e-9);
    }),
  );
});
