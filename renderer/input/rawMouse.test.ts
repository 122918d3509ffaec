import { expect, test } from 'vitest';
import { RawMouse } from './rawMouse.ts';

function mouseWith(changes = {}) {
  const window = changes.window ?? { width: 1920, height: 1080 };
  const limits = {
    speed: 1,
    isLeftHanded: false,
    window,
    bounds: { x: 0, y: 0, ...window },
    home: { x: 100, y: 100 },
    turns: 0,
    ...changes,
  };
  const seen = { events: [], cursor: undefined, flares: 0 };
  const mouse = new RawMouse('mouse-1', {
    emit: (event) => seen.events.push(event),
    show: (position) => Object.assign(seen, { cursor: position }),
    flare: () => seen.flares++,
  });
  mouse.setLimits(limits);
  const move = (dx, dy, more = {}) => {
    mouse.take({ type: 'move', dx, dy, at: 0, ...more });
    mouse.flush();
    return seen.cursor;
  };
  const button = (name, down, at = 0) => mouse.take({ type: 'button', button: name, down, at });
  const actions = () =>
    seen.events
      .filter(({ type }) => type !== 'move')
      .map(({ type, button, notches }) => button ?? notches ?? type);
  return { mouse, limits, seen, move, button, actions };
}

test('an inch at 800 dpi and an inch at 3,200 dpi on a quarter of the speed go as far', () => {
  expect(mouseWith().move(800, 0)).toEqual({ x: 900, y: 100 });
  expect(mouseWith({ speed: 0.25 }).move(3200, 0)).toEqual({ x: 900, y: 100 });
});

test('on a scaled display the same push crosses the same share of the window', () => {
  expect(mouseWith({ window: { width: 960, height: 540 } }).move(800, 0).x).toBe(100 + 400);
});

test('slow moves are not lost to rounding', () => {
  const { move } = mouseWith({ speed: 0.125 });
  for (let count = 0; count < 79; count++) move(1, 0);
  expect(move(1, 0).x).toBe(110);
});

test('away from a player is toward the middle, at whichever edge they sit', () => {
  const pushes = [0, 1, 2, 3].map((turns) => mouseWith({ turns }).move(0, -10));
  expect(pushes).toEqual([
    { x: 100, y: 90 },
    { x: 110, y: 100 },
    { x: 100, y: 110 },
    { x: 90, y: 100 },
  ]);
});

test('an absolute device points where it says', () => {
  expect(mouseWith().move(0, 0, { x: 0.5, y: 0.25 })).toEqual({ x: 960, y: 270 });
});

test('a cursor stops at its bounds, and is fetched home from outside new ones', () => {
  const { mouse, limits, move, seen } = mouseWith();
  expect(move(9000, -9000)).toEqual({ x: 1919, y: 0 });
  mouse.setLimits({ ...limits, bounds: { x: 0, y: 0, width: 300, height: 300 } });
  expect(seen.cursor).toEqual(limits.home);
});

test('a click comes at the place and time where it happened, though moves are sent once a frame', () => {
  const { mouse, button, seen } = mouseWith();
  mouse.take({ type: 'move', dx: 5, dy: 0, at: 1 });
  button('left', true, 2);
  mouse.take({ type: 'move', dx: 50, dy: 0, at: 3 });
  expect(seen.events.at(-1)).toMatchObject({
    type: 'down',
    position: { x: 105, y: 100 },
    at: 2,
    device: 'mouse-1',
  });
});

test.each([
  [false, ['primary', 'up', 'secondary']],
  [true, ['secondary', 'up', 'primary']],
])('left-handed %s: the first button down keeps the pointer', (isLeftHanded, expected) => {
  const { button, actions } = mouseWith({ isLeftHanded });
  for (const [name, down] of [
    ['left', true],
    ['right', true],
    ['right', false],
    ['left', false],
    ['right', true],
  ])
    button(name, down);
  expect(actions()).toEqual(expected);
});

test('a smooth wheel’s fractions add up to notches', () => {
  const { mouse, actions } = mouseWith();
  for (let tick = 0; tick < 9; tick++) mouse.take({ type: 'wheel', dx: 0, dy: 0.25, at: 0 });
  expect(actions()).toEqual([1, 1]);
});

test('a cursor is pointed out on the middle button, and when it moves after a rest', () => {
  const { move, button, seen } = mouseWith();
  move(1, 0);
  const before = seen.flares;
  move(1, 0, { at: 100 });
  button('middle', true);
  move(1, 0, { at: 9000 });
  expect(seen.flares - before).toBe(2);
});

test('a mouse that is switched off drops what it holds, and does nothing more', () => {
  const { mouse, button, actions, seen } = mouseWith();
  button('left', true);
  mouse.setLimits(null);
  button('left', false);
  expect([actions(), seen.cursor]).toEqual([['primary', 'cancel'], null]);
});
