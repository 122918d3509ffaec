import { describe, expect, test } from 'vitest';
import { PadReader } from './gamepads.ts';

const HAT_AT_REST = 9 / 7;

function newPad(index, mapping, axes = [0, 0, 0, 0], id = `Pad ${index}`) {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  return { index, id, mapping, axes, buttons, timestamp: 0 };
}

/** Pads that are polled every 4 ms. */
class Desk {
  events = [];
  now = 0;
  reader = new PadReader({
    onButton: (device, button, isDown, at) => this.events.push({ device, button, isDown, at }),
    onGone: (device) => this.events.push({ device, button: 'gone', isDown: true }),
  });

  constructor(...pads) {
    this.pads = pads;
    this.wait(4);
  }

  get presses() {
    return this.events.filter(({ isDown }) => isDown).map(({ button }) => button);
  }

  get pressers() {
    return this.events.filter(({ isDown }) => isDown).map(({ device }) => device);
  }

  wait(ms) {
    for (const end = this.now + ms; this.now < end; this.now += 4)
      this.reader.read(structuredClone(this.pads), this.now);
    return this;
  }

  /** These pads report one press, each 8 ms after the one before. */
  tap(button, ...pads) {
    for (const pressed of [true, false]) {
      for (const pad of pads) {
        pad.buttons[button] = { pressed };
        pad.timestamp = this.now;
        this.wait(8);
      }
      this.wait(100);
    }
    return this;
  }
}

/** The directions that a pad presses as its axes go through these states. */
function directionsOf(mapping, ...states) {
  const desk = new Desk(newPad(0, mapping, states[0]));
  for (const axes of states) {
    desk.pads[0].axes = axes;
    desk.wait(4);
  }
  return desk.presses.join('');
}

// biome-ignore format: paths of a stick
describe.each(['standard', ''])('the stick of a pad with the mapping "%s"', (mapping) => {
  test.each([
    ['points four ways', [[0, -1], [0, 0], [1, 0], [0, 0], [0, 0.7], [0, 0], [-0.7, 0.2]], 'NESW'],
    ['may drift', [[0.3, 0], [0.5, -0.4]], ''],
    ['presses once while it trembles', [[0.65, 0], [0.5, 0], [0.65, 0], [0.4, 0], [0.7, 0]], 'E'],
    ['presses once while it rolls', [[0.9, 0.1], [0.7, 0.7], [0.5, 0.85], [0, 0]], 'E'],
    ['picks no side of a true diagonal', [[1, 1], [0, 1]], 'S'],
  ])('%s', (_, path, directions) => {
    expect(directionsOf(mapping, [0, 0], ...path)).toBe(directions);
  });
});

test.each([4, 6, 8])('a cross on the last two of %i axes points four ways', (count) => {
  // biome-ignore format: a path
  const path = [[0, 0], [0, -1], [0, 0], [1, 0], [1, 1], [0, 1], [0, 0], [-1, 0]];
  const states = path.map((cross) => [...new Array(count - 2).fill(0), ...cross]);
  expect(directionsOf('', ...states)).toBe('NESW');
});

// biome-ignore format: paths of two axes
test.each([
  ['triggers', [[-1, -1], [1, -1], [-1, -1], [-1, 1]]],
  ['a second stick', [[0, 0], [0.4, 0], [1, 0], [0, 0], [0, 1]]],
])('%s on the last two axes are no cross', (_, path) => {
  expect(directionsOf('', ...path.map((last) => [0, 0, ...last]))).toBe('');
});

test.each([
  [9, 10, HAT_AT_REST],
  [9, 10, 0],
  [9, 10, 23 / 7],
  [9, 12, HAT_AT_REST],
  [4, 5, HAT_AT_REST],
])('a hat on axis %i of %i that begins at %d points four ways', (axis, count, first) => {
  const eighths = [0, 1, 8, 2, 8, 3, 4, 5, 8, 6, 8, 7, 8];
  const values = [first, ...eighths.map((eighth) => -1 + (2 * eighth) / 7)];
  const states = values.map((value) => new Array(count).fill(0).with(axis, value));
  expect(directionsOf('', ...states)).toBe('NESW');
});

test('a standard pad’s buttons have their actions, and an unknown pad’s only their numbers', () => {
  const pressesOf = (pad) =>
    [0, 6, 7, 9, 12].reduce((desk, button) => desk.tap(button, pad), new Desk(pad)).presses;
  expect(pressesOf(newPad(0, 'standard'))).toEqual(['over', 'hint', 'serve', 'pause', 'N']);
  expect(pressesOf(newPad(0, 'standard', [0, 0], 'Joy-Con (L) (STANDARD GAMEPAD)'))[1]).toBe(
    'serve',
  );
  expect(pressesOf(newPad(0, ''))).toEqual(
    [0, 6, 7, 9, 12].map((index) => ({ padId: 'Pad 0', index })),
  );
});

test('a kind of fold comes before a direction that arrives in the same poll', () => {
  const pad = newPad(0, 'standard');
  const desk = new Desk(pad);
  Object.assign(pad, { axes: [1, 0], buttons: pad.buttons.with(2, { pressed: true }) });
  expect(desk.wait(4).presses).toEqual(['half', 'E']);
});

test.each([
  ['standard', 'standard', 'pad-0'],
  ['', 'standard', 'pad-1'],
  ['standard', '', 'pad-0'],
])('a pad listed as "%s" and as "%s" plays only as %s', (first, second, kept) => {
  const twins = [newPad(0, first), newPad(1, second)];
  for (const order of [twins, twins.toReversed()]) {
    const desk = new Desk(...twins);
    for (let press = 0; press < 5; press++) desk.tap(0, ...order);
    // One of the two may have a button that the other lacks.
    desk.tap(1, twins[kept === 'pad-0' ? 1 : 0]).tap(0, ...order);
    expect(desk.pressers).toEqual(new Array(6).fill(kept));
    expect(desk.events).toHaveLength(12);
  }
});

test('two players who happen to begin together each have their pad from the next press on', () => {
  const pads = [newPad(0, 'standard'), newPad(1, 'standard')];
  const desk = new Desk(...pads)
    .tap(0, ...pads)
    .tap(0, pads[1])
    .tap(0, ...pads);
  expect(desk.pressers).toEqual(['pad-0', 'pad-1', 'pad-0', 'pad-1']);
});

test('a second pad’s first press is held back for a moment, but keeps its time', () => {
  const pads = [newPad(0, 'standard'), newPad(1, 'standard')];
  const { events } = new Desk(...pads).tap(7, pads[1]);
  expect(events[0]).toEqual({ device: 'pad-1', button: 'serve', isDown: true, at: 4 });
});

test('a pad is gone when its slot is empty, or another pad’s', () => {
  const desk = new Desk(newPad(0, 'standard'), newPad(1, 'standard'));
  desk.pads = [newPad(1, '', [0, 0], 'Another')];
  expect([desk.wait(20).presses, desk.pressers]).toEqual([
    ['gone', 'gone'],
    ['pad-0', 'pad-1'],
  ]);
});
