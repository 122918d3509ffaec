import { expect, test } from 'vitest';
import { layOutFree } from './free.ts';
import { overlaps } from './geometry.ts';

test.each([
  [1280, 720],
  [1024, 768],
  [900, 900],
  [720, 1280],
  [3440, 1440],
])('in a window of %i×%i all parts lie apart and in sight', (width, height) => {
  const { board, seats, slate } = layOutFree({ width, height });
  const [{ header, mat, controls }] = seats;
  const parts = [board.rect, slate, header, mat.rect, controls];
  for (const part of parts) {
    expect(
      Math.min(part.x, part.y, width - part.x - part.width, height - part.y - part.height),
    ).toBeGreaterThan(0);
    expect(parts.filter((other) => overlaps(part, other))).toEqual([part]);
  }
  expect(mat.tile).toBeGreaterThanOrEqual(64);
});
