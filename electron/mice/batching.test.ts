import { expect, test } from 'vitest';
import { batched, joinMoves } from './batching.ts';

test('the first items go at once, the next ones together, and when idle at once again', async () => {
  const sent = [];
  let finish = () => {};
  const pass = batched((items) => {
    sent.push(items);
    return new Promise((resolve) => {
      finish = resolve;
    });
  });
  for (const item of [1, 2, 3]) pass([item]);
  expect(sent).toEqual([[1]]);
  await finish();
  await finish();
  pass([4]);
  expect(sent).toEqual([[1], [2, 3], [4]]);
});

const move = (device, at, dx, dy) => ({ type: 'move', device, at, dx, dy });

test('each mouse’s moves are joined, and take the time of the last', () => {
  const events = [move(1, 1, 2, 0), move(2, 2, -1, -1), move(1, 3, 3, -4), move(2, 4, 0, -1)];
  expect(joinMoves(events)).toEqual([move(1, 3, 5, -4), move(2, 4, -1, -2)]);
});

test('they are not joined across a turn, or across a button', () => {
  const press = { type: 'button', device: 1, at: 3, button: 'left', down: true };
  const events = [move(1, 1, 2, 1), move(1, 2, 2, -1), press, move(1, 4, 2, -1)];
  expect(joinMoves(events)).toEqual(events);
});
