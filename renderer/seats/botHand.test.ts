import { expect, test } from 'vitest';
import { lineupWith, openMatch } from '../activities/match/testing/testMatch.ts';

test('a bot is seen to carry the very flap that it then folds', async () => {
  const { clock, table, deal, handAt } = openMatch({ lineup: lineupWith(['pad-0', null]) });
  deal();
  const { animation } = table().cloths[1];
  let carried = null;
  while (handAt(1).history.length === 0) {
    carried = animation.preview;
    await clock.advanceAsync(20);
  }
  expect(carried.angle).toBeGreaterThan(Math.PI / 2);
  expect(handAt(1).history[0].step.move).toEqual(carried.step.move);
  expect(animation.preview).toBeNull();
});
