import { describe, expect, test } from 'vitest';
import { layOutTable } from './table.ts';

const SEAT_COUNTS = [1, 2, 3, 4, 5];
const tileOf = (width, height, seats) => layOutTable({ width, height }, seats).seats[0].mat.tile;

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('with five seats a tile is at least 64 px at 1280×720, and 96 px at 1920×1080', () => {
  expect(tileOf(1280, 720, 5)).toBeGreaterThanOrEqual(64);
  expect(tileOf(1920, 1080, 5)).toBeGreaterThanOrEqual(96);
});

test('each seat fewer makes the tiles larger', () => {
  for (const seats of [2, 3, 4, 5]) {
    expect(tileOf(1280, 720, seats - 1)).toBeGreaterThan(1.1 * tileOf(1280, 720, seats));
  }
});

test('five seats lie three by two, with the board at the top in the middle', () => {
  const { board, seats } = layOutTable({ width: 1200, height: 700 }, 5);
  const gridCell = ({ x, y }) => `${Math.floor(x / 400)},${Math.floor(y / 350)}`;
  expect(gridCell(board.rect)).toBe('1,0');
  expect(seats.map(({ header }) => gridCell(header)).sort()).toEqual([
    '0,0',
    '0,1',
    '1,1',
    '2,0',
    '2,1',
  ]);
});

describe.each([
  [960, 540],
  [1280, 720],
  [1024, 768],
  [3440, 1440],
  [1080, 1920],
])('in a window of %i×%i', (width, height) => {
  test.each(SEAT_COUNTS)('%i seats are of one size, in sight, and clear of each other', (count) => {
    const { board, seats } = layOutTable({ width, height }, count);
    const rects = [
      board.rect,
      ...seats.flatMap(({ header, mat, controls }) => [header, mat.rect, controls]),
    ];
    for (const { mat } of seats) expect(mat.tile).toBeCloseTo(seats[0].mat.tile);
    for (const rect of rects) {
      expect(
        Math.min(rect.x, rect.y, width - rect.x - rect.width, height - rect.y - rect.height),
      ).toBeGreaterThan(-0.01);
      expect(rects.filter((other) => overlap(rect, other))).toEqual([rect]);
    }
  });
});
