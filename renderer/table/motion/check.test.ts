import { expect, test } from 'vitest';
import { parseCloth } from '../../../engine/cloth/notation.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { project } from '../layout/camera.ts';
import { middleOf } from '../layout/mat.ts';
import { layOutTable } from '../layout/table.ts';
import { liftMs, STAR_FALL_MS, shownCamera, turnOf, VERDICT_MS } from './check.ts';

test('the longest check is over in under three seconds', () => {
  // With a token for everybody nobody loses a star, and a star that is earned takes no longer.
  expect(liftMs(MOST_SEATS - 1) + VERDICT_MS + STAR_FALL_MS).toBeLessThan(3000);
});

test('cloches lift in the order of serving, and the rest come after', () => {
  const round = { serves: [{ seat: 2 }, { seat: 0 }] };
  expect([0, 1, 2, 3].map((seat) => turnOf(round, seat))).toEqual([1, 2, 0, 2]);
});

test('a cloth in a corner is shown in the middle of its mat, and larger', () => {
  const [{ mat }] = layOutTable({ width: 1280, height: 720 }, 5).seats;
  const camera = shownCamera(mat, { cloth: parseCloth('E2+ S2+'), place: { x: 2, y: 0 } });
  expect(project(camera, { x: 3, y: 1 })).toMatchObject(middleOf(mat));
  expect(camera.tile).toBeGreaterThan(1.4 * mat.tile);
});
