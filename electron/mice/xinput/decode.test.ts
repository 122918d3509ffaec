import { expect, test } from 'vitest';
import { decoderFor, devicesGone, eventTime } from './decode.ts';

const axes = (mode) => [0, 1].map((number) => ({ type: 2, number, mode, min: 0, max: 1000 }));
const slave = (...classes) => ({ use: 3, enabled: 1, classes });
const motion = (rawValuators) => ({ name: 'XIRawMotion', flags: 0, rawValuators });
const touch = { type: 8 };

test('masters, keyboards, touch screens and disabled devices are not read, but touchpads are', () => {
  const mouse = slave(...axes(0));
  const unread = [
    { ...mouse, use: 1 },
    { ...mouse, use: 4 },
    { ...mouse, enabled: 0 },
    slave(),
    slave(...axes(1), touch),
  ];
  expect(unread.map(decoderFor)).toEqual(unread.map(() => null));
  expect(decoderFor(slave(...axes(0), touch))(motion({ 1: 2.5 }), 9)).toEqual([
    { type: 'move', at: 9, dx: 0, dy: 2.5 },
  ]);
});

test('an absolute device gives positions, and the distance between them', () => {
  const decode = decoderFor(slave(...axes(1)));
  expect(decode(motion({ 0: 500, 1: 250 }), 1)).toMatchObject([{ dx: 0, dy: 0, x: 0.5, y: 0.25 }]);
  expect(decode(motion({ 0: 1200 }), 2)).toMatchObject([{ dx: 700, dy: 0, x: 1, y: 0.25 }]);
});

test('a smooth wheel gives fractions, and its copy as a button is dropped', () => {
  const decode = decoderFor(
    slave(...axes(0), { type: 3, number: 3, scrollType: 1, increment: 120 }),
  );
  expect(decode(motion({ 3: 60 }), 1)).toEqual([{ type: 'wheel', at: 1, dx: 0, dy: 0.5 }]);
  expect(decode({ name: 'XIRawButtonPress', detail: 5, flags: 0x10000 }, 1)).toEqual([]);
});

test('a hierarchy event names the devices that were removed or disabled', () => {
  const header = '0b00 0000 00000000 00000000 0300 0000 00000000 00000000';
  const infos =
    '0800 0200 03 01 0000 04000000  0900 0000 00 00 0000 08000000  0a00 0200 03 00 0000 80000000';
  expect(devicesGone(Buffer.from((header + infos).replaceAll(' ', ''), 'hex'))).toEqual([9, 10]);
});

test.each([
  ['that arrives at once has its arrival', 5000, 5000.3, 5000.3],
  ['that was kept waiting has the server’s time', 5000, 5020.3, 5001],
  ['has it also after the server’s 32 bits wrap', 2 ** 32 - 2, 2 ** 32 + 10.5, 2 ** 32 - 1],
  ['from another clock has its arrival', 9_000_000, 5020.3, 5020.3],
])('an event %s', (_name, serverTime, arrival, at) => {
  expect(eventTime(serverTime, arrival)).toBe(at);
});
