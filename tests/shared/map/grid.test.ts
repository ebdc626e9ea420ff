import { freeSquaresNear, gridThrough, guessGrid, snapToSquare } from '@shared/map/grid';
import { expect, test } from 'vitest';

const picture = { file: '', width: 1500, height: 1000 };

test('a size in the file’s name gives the grid', () => {
  expect(guessGrid(picture, 'crypt 12x8').size).toBe(125);
  expect(guessGrid(picture, 'crypt').size).toBe(100);
});

test('a box over three squares, dragged either way, gives their size and offset', () => {
  expect(gridThrough({ x: 280, y: 255 }, { x: 130, y: 105 }, 3)).toEqual({ size: 50, x: 30, y: 5 });
});

test('a token snaps to the middle of its square', () => {
  expect(snapToSquare({ size: 50, x: 30, y: 5 }, { x: 129, y: 106 })).toEqual({ x: 105, y: 130 });
});

test('tokens are put down on free squares of the picture, even in a corner', () => {
  const squares = freeSquaresNear({ picture, grid: guessGrid(picture, '') }, { x: 0, y: 0 }, 9, [{ x: 50, y: 50 }]);
  expect(new Set([...squares.map(({ x, y }) => `${x},${y}`), '50,50']).size).toBe(10);
  expect(squares.every(({ x, y }) => x > 0 && y > 0)).toBe(true);
});
