import { expect, test } from 'vitest';
import { ClockOffset } from './clockOffset.ts';

function ping(offset, { ahead, at, there, back }) {
  offset.add({ askedAt: at, answeredAt: at + there - ahead }, at + there + back);
}

test('the quickest way there and the quickest way back count, even from different trips', () => {
  const offset = new ClockOffset();
  ping(offset, { ahead: -5000, at: 0, there: 0.1, back: 30 });
  expect(offset.doubt).toBeCloseTo(15.05);
  ping(offset, { ahead: -5000, at: 100, there: 9, back: 0.1 });
  ping(offset, { ahead: -5000, at: 200, there: 4, back: 20 });
  expect(offset.value).toBeCloseTo(-5000);
  expect(offset.doubt).toBeCloseTo(0.1);
});

test.each([60_000, -60_000])('a clock that jumps by %i ms is followed at once', (ahead) => {
  const offset = new ClockOffset();
  ping(offset, { ahead: 0, at: 0, there: 0.1, back: 0.1 });
  ping(offset, { ahead, at: 500, there: 0.2, back: 0.2 });
  expect(offset.value).toBeCloseTo(ahead);
});
