import { expect, test } from 'vitest';
import { freeSquaresNear, gridThrough, guessGrid, plainGrid, snapToGrid } from '@shared/engine/map/grid';
import { Obstacles } from '@shared/engine/map/sight';
import { distance } from '@shared/geometry/shapes';
import fc from 'fast-check';

const picture = { width: 1500, height: 1000 };
const map = { ...picture, grid: plainGrid(100) };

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

test('tokens are put down on free squares of the map, even in a corner', () => {
  const corner = { x: 0, y: 0 };
  const squares = freeSquaresNear(map, new Obstacles([]), { near: corner, room: corner }, 9, [{ x: 50, y: 50 }]);
  expect(new Set([...squares.map(({ x, y }) => `${x},${y}`), '50,50']).size).toBe(10);
  expect(squares.every(({ x, y }) => x > 0 && y > 0)).toBe(true);
});

test('tokens are not put down on the far side of a wall', () => {
  const near = { x: 550, y: 550 };
  const squares = freeSquaresNear(map, new Obstacles([[600, 0, 600, 1000]]), { near, room: near }, 12, []);
  expect(squares.filter(({ x }) => x < 600)).toHaveLength(12);
});

test('those who do not fit in a room spill into the next, not into the rock', () => {
  const near = { x: 550, y: 550 };
  const cell = new Obstacles([
    [500, 500, 600, 500],
    [600, 500, 600, 600],
    [600, 600, 500, 600],
    [500, 600, 500, 500],
  ]);
  const floors = [
    [
      [
        [500, 200],
        [600, 200],
        [600, 600],
        [500, 600],
        [500, 200],
      ],
    ],
  ];
  const squares = freeSquaresNear(map, cell, { near, room: near, floors }, 4, []);
  expect(squares).toEqual([550, 450, 350, 250].map((y) => ({ x: 550, y })));
});
