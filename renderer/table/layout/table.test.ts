import { describe, expect, test } from 'vitest';
import { project } from './camera.ts';
import { overlaps, turnedRect } from './geometry.ts';
import { FLOOR, middleOf, rayAt, toPixels } from './mat.ts';
import { layOutKeepingEdges, layOutTable } from './table.ts';

const SEAT_COUNTS = [1, 2, 3, 4, 5];
const tileOf = (width, height, seats) => layOutTable({ width, height }, seats).seats[0].mat.tile;

/** The side of a tile for one to five seats, when mats were square and seen from above. */
const SQUARE_TILES = [
  [1280, 720, [146.6, 103.5, 87.6, 73, 64.5]],
  [1280, 800, [153.9, 107, 88.5, 73, 66.4]],
  [1024, 768, [133.6, 99.3, 70.8, 69.9, 59.6]],
  [3440, 1440, [300.9, 231, 190.4, 178.9, 149.1]],
  [5120, 1440, [300.9, 301.5, 231.4, 211.7, 180.8]],
  [1080, 1920, [225.7, 160.2, 111.5, 111.8, 94.8]],
  [768, 1024, [137.1, 93.9, 79.9, 67.3, 62.2]],
];

test.each(SQUARE_TILES)(
  'at %i×%i the farthest tile keeps 85%% of a square one',
  (width, height, sides) => {
    for (const count of SEAT_COUNTS)
      for (const { mat } of layOutTable({ width, height }, count).seats) {
        const [far, near] = [0, 1].map((y) => project(mat, { x: 0.5, y, z: FLOOR }));
        const area = ((far.tile + near.tile) / 2) * (near.y - far.y);
        expect(mat.view.tilt).toBeGreaterThan(0.6);
        expect(area / sides[count - 1] ** 2).toBeGreaterThan(0.85);
      }
  },
);

test('a screen that lies flat, and whoever asks for it, look straight down', () => {
  const window = { width: 1280, height: 720 };
  const layouts = [
    layOutTable(window, 5, true),
    layOutKeepingEdges(window, [0, 1]),
    layOutTable({ ...window, isOverhead: true }, 2),
  ];
  for (const { board, seats } of layouts)
    expect([board.view.tilt, ...seats.map(({ mat }) => mat.view.tilt)].filter(Boolean)).toEqual([]);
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

const WINDOWS = [
  [960, 540],
  [1280, 720],
  [3840, 2160],
  [1024, 768],
  [3440, 1440],
  [5120, 1440],
  [1080, 1920],
  [768, 1024],
];

describe.each(WINDOWS)('in a window of %i×%i', (width, height) => {
  const layouts = SEAT_COUNTS.flatMap((count) =>
    [false, true].map((isTableTop) => layOutTable({ width, height }, count, isTableTop)),
  );

  test('all seats are of one size, in sight, and clear of each other and of the board', () => {
    for (const { board, seats } of layouts) {
      const parts = seats.flatMap(({ header, mat, controls }) =>
        [header, mat.rect, controls].map((rect) => turnedRect(rect, mat.facing)),
      );
      expect(new Set(seats.map(({ mat, em }) => `${mat.tile} ${em}`)).size).toBe(1);
      for (const rect of [board.rect, ...parts]) {
        expect(
          Math.min(rect.x, rect.y, width - rect.x - rect.width, height - rect.y - rect.height),
        ).toBeGreaterThan(-0.01);
        expect([board.rect, ...parts].filter((other) => overlaps(rect, other))).toEqual([rect]);
      }
    }
  });

  test('a tile is at least a fourteenth of the window’s shorter side', () => {
    const smallest = Math.min(...layouts.map(({ seats }) => seats[0].mat.tile));
    expect(smallest / Math.min(width, height)).toBeGreaterThan(1 / 14);
  });

  test('around a screen that lies flat, each seat faces an edge with no other seat in between', () => {
    for (const count of SEAT_COUNTS) {
      const { seats } = layOutTable({ width, height }, count, true);
      for (const { mat, bounds } of seats) {
        const player = toPixels(mat, { x: 2, y: 100 });
        const middle = middleOf(mat);
        const [x, y] = [Math.min(player.x, middle.x), Math.min(player.y, middle.y)];
        const reach = {
          x,
          y,
          width: Math.abs(player.x - middle.x) + 1,
          height: Math.abs(player.y - middle.y) + 1,
        };
        expect(seats.map((seat) => seat.bounds).filter((other) => overlaps(reach, other))).toEqual([
          bounds,
        ]);
      }
    }
  });
});

test('pixels and tiles convert both ways on a turned mat and on a tilted one', () => {
  const seats = [true, false].flatMap(
    (isFlat) => layOutTable({ width: 1280, height: 720 }, 3, isFlat).seats,
  );
  for (const { mat } of seats) {
    expect(rayAt(mat, toPixels(mat, { x: 1, y: 3.5, z: 0.4 }))(0.4)).toEqual({
      x: expect.closeTo(1),
      y: expect.closeTo(3.5),
    });
  }
});

test.each([1, 2, 3, 4, 5])(
  'larger text is a quarter larger at each of %i seats, beside tiles of 58 pixels or more',
  (count) => {
    const window = { width: 1280, height: 720 };
    const [usual] = layOutTable(window, count).seats;
    const [large] = layOutTable({ ...window, textScale: 1.25 }, count).seats;
    expect(large.em).toBeGreaterThanOrEqual(1.25 * usual.em);
    expect(large.mat.tile).toBeGreaterThanOrEqual(58);
  },
);
