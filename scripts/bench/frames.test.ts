import { expect, test } from 'vitest';
import { scriptTimeByFrame } from './frames.ts';

const PAGE = { pid: 1, tid: 1 };

const span = (name, from, to, more = {}) => ({
  ...PAGE,
  name,
  ts: 1000 * from,
  dur: 1000 * (to - from),
  tdur: 500 * (to - from),
  ...more,
});

const endOfFrame = (at) => [
  span('FunctionCall', at, at + 2, { args: { data: { functionName: 'endOfFrame' } } }),
  { ...PAGE, name: 'TimeStamp', ts: 1000 * (at + 1), args: { data: { message: 'frame drawn' } } },
];

test('a frame has all script since the one before, but not the probe’s', () => {
  const events = [
    span('FunctionCall', 0, 9),
    ...endOfFrame(10),
    span('FunctionCall', 13, 14),
    span('RunMicrotasks', 14, 17),
    ...endOfFrame(20),
    span('FunctionCall', 23, 25),
    ...endOfFrame(30),
    span('FunctionCall', 33, 39),
  ];
  expect(scriptTimeByFrame(events)).toEqual([
    { ms: 4, cpuMs: 2 },
    { ms: 2, cpuMs: 1 },
  ]);
});

test('nested script counts once, and painting and other threads not at all', () => {
  const events = [
    ...endOfFrame(0),
    span('FunctionCall', 2, 9, { tid: 2 }),
    span('RunMicrotasks', 3, 7),
    span('FunctionCall', 4, 6),
    span('Paint', 7, 9),
    ...endOfFrame(10),
  ];
  expect(scriptTimeByFrame(events)).toEqual([{ ms: 4, cpuMs: 2 }]);
});
