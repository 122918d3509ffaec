import { expect, test } from 'vitest';
import { FakeClock } from '../platform/testing/fakeClock.ts';
import { UnheardPointer } from './unheardPointer.ts';

function listening() {
  const clock = new FakeClock();
  const inputs = [];
  const pointer = new UnheardPointer(clock, (input) => inputs.push(input));
  const system = (event) => pointer.take({ button: 'primary', ...event, at: clock.now() });
  /** The reader's report of it arrives this much later. */
  const hear = (input, lateMs = 5) => {
    const at = clock.now();
    clock.after(lateMs, () => pointer.noteHeard({ ...input, at }));
  };
  const click = ({ heardAfterMs, button = 'primary' } = {}) => {
    for (const down of [true, false]) {
      system({ type: down ? 'down' : 'up', button });
      if (heardAfterMs) hear({ type: 'button', button: 'left', down }, heardAfterMs);
      clock.advance(80);
    }
  };
  /** What has come out since the last call. */
  const emitted = () => {
    clock.advance(1000);
    return inputs.splice(0);
  };
  return { pointer, system, hear, click, emitted };
}

function found() {
  const world = listening();
  world.click();
  world.emitted();
  return world;
}

const clickOf = (button) => [true, false].map((down) => ({ type: 'button', button, down }));

test('a click that the reader does not report is the unheard pointer’s, at its own time', () => {
  const { click, emitted } = listening();
  click();
  expect(emitted()).toEqual([
    { type: 'button', button: 'left', down: true, at: 50_000 },
    { type: 'button', button: 'left', down: false, at: 50_080 },
  ]);
  click({ button: 'secondary' });
  expect(emitted()).toMatchObject(clickOf('right'));
});

test('heard clicks find nobody, even from a slow reader, and neither do moves alone', () => {
  const { system, click, emitted } = listening();
  for (const heardAfterMs of [1, 50, 450]) click({ heardAfterMs });
  system({ type: 'move', movement: { x: 9, y: 0 } });
  expect(emitted()).toEqual([]);
});

test('the end of the click that locked the pointer finds nobody', () => {
  const { system, emitted } = listening();
  system({ type: 'up' });
  expect(emitted()).toEqual([]);
});

test('once it is found, a heard press explains one press and no more', () => {
  const { system, hear, click, emitted } = found();
  click({ heardAfterMs: 20 });
  expect(emitted()).toEqual([]);
  hear({ type: 'button', button: 'left', down: true });
  system({ type: 'down' });
  system({ type: 'down' });
  expect(emitted()).toMatchObject([{ down: true }]);
});

test.each([
  ['alone', null, { x: 6, y: -2 }, [{ dx: 6, dy: -2 }]],
  ['as a heard mouse moves it, however much sped up', { dx: 4, dy: 0 }, { x: 11, y: 1 }, []],
  ['across a heard mouse’s way', { dx: 4, dy: 0 }, { x: 8, y: 7 }, [{ dx: 0, dy: 7 }]],
])('the system’s pointer, moving %s', (_, heard, movement, moves) => {
  const { system, hear, emitted } = found();
  if (heard) hear({ type: 'move', ...heard });
  system({ type: 'move', movement });
  expect(emitted()).toMatchObject(moves);
});

test('its wheel is its own, unless one was heard', () => {
  const { system, hear, emitted } = found();
  system({ type: 'wheel', notches: 2 });
  expect(emitted()).toMatchObject([{ type: 'wheel', dy: 2 }]);
  hear({ type: 'wheel', dx: 0, dy: 2 });
  system({ type: 'wheel', notches: 2 });
  expect(emitted()).toEqual([]);
});

test('once forgotten, it has to click again', () => {
  const { pointer, system, emitted } = found();
  system({ type: 'down' });
  pointer.forget();
  system({ type: 'move', movement: { x: 9, y: 0 } });
  expect(emitted()).toEqual([]);
});
