import { expect, test } from 'vitest';
import { EvdevDecoder, parseRecords } from './decoder.ts';

// The numbers are written out as <linux/input-event-codes.h> has them.
const [SYN, KEY, REL, ABS] = [0, 1, 2, 3].map((type) => (code, value) => ({
  at: 7,
  type,
  code,
  value,
}));

function device(kind, { relativeAxes = [], keysDown = [] } = {}) {
  const decoder = new EvdevDecoder(
    { kind, hasRelativeAxis: (axis) => relativeAxes.includes(axis) },
    { axis: () => ({ min: 100, max: 1100, value: 600 }), isDown: (key) => keysDown.includes(key) },
  );
  return (...records) => [...records, SYN(0, 0)].flatMap((record) => decoder.take(record));
}

const button = (button, down) => ({ type: 'button', at: 7, button, down });

test('a report’s move comes whole, and before its buttons', () => {
  expect(device('mouse')(KEY(0x111, 1), KEY(30, 1), REL(0, 4), REL(1, -2))).toEqual([
    { type: 'move', at: 7, dx: 4, dy: -2 },
    button('right', true),
  ]);
});

test('a wheel counts once, in fine steps if it has them', () => {
  const turn = [REL(8, 1), REL(11, 30), REL(6, 1)];
  expect(device('mouse')(...turn)).toEqual([{ type: 'wheel', at: 7, dx: 1, dy: -1 }]);
  expect(device('mouse', { relativeAxes: [11] })(...turn)).toMatchObject([{ dx: 1, dy: -0.25 }]);
});

test('a pen gives its position, and its tip is the left button', () => {
  expect(device('pen')(ABS(0, 350), KEY(0x14a, 1))).toEqual([
    { type: 'move', at: 7, dx: -250, dy: 0, x: 0.25, y: 0.5 },
    button('left', true),
  ]);
});

test('a touchpad moves like a mouse, and does not leap to where a finger lands', () => {
  const report = device('touchpad');
  expect(report(KEY(0x14a, 1), ABS(0, 900), ABS(1, 200))).toEqual([]);
  expect(report(ABS(0, 910))).toEqual([{ type: 'move', at: 7, dx: 10, dy: 0 }]);
  expect(report(KEY(0x110, 1))).toEqual([button('left', true)]);
});

test('after an overflow the broken report is dropped, and the buttons are asked for', () => {
  const report = device('mouse', { keysDown: [0x112] });
  report(KEY(0x110, 1));
  expect(report(SYN(3, 0), REL(0, 9))).toEqual([button('left', false), button('middle', true)]);
});

test('the release that the kernel makes up at an unplugging is left out', () => {
  const report = device('mouse');
  report(KEY(0x110, 1));
  expect(report(KEY(0x110, 0), SYN(0, 1))).toEqual([]);
});

test.each([
  [8, '0a00000000000000 c409000000000000 0200 0100 fdffffff'],
  [4, '0a000000 c4090000 0200 0100 fdffffff'],
])('struct input_event is read where a long has %i bytes', (longBytes, hex) => {
  const bytes = Buffer.from(hex.replaceAll(' ', '').repeat(2), 'hex');
  const record = { at: 10_002.5, type: 2, code: 1, value: -3 };
  expect(parseRecords(bytes, longBytes)).toEqual([record, record]);
});
