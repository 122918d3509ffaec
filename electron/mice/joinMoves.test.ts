import { expect, test } from 'vitest';
import { joinMoves } from './joinMoves.ts';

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
