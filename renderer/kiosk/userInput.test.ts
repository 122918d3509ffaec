import { expect, test } from 'vitest';
import { Devices } from '../app/devices/devices.ts';
import { listenToUsers } from './userInput.ts';

function listening() {
  const devices = new Devices();
  const heard = [];
  listenToUsers(devices, ({ type }) => type !== 'up' && heard.push(type));
  return {
    heard,
    roll: (dx, at) =>
      devices.report({
        source: 'mouse',
        device: 'mouse-1',
        input: { type: 'move', dx, dy: 0, at },
      }),
    touch: (type, pointer, x, at) =>
      devices.report({
        source: 'pointer',
        event: { type, device: 'touch', pointer, position: { x, y: 300 }, at },
      }),
  };
}

test('a mouse that creeps by a count a second is nobody, and one that is moved is somebody', () => {
  const { heard, roll } = listening();
  for (let second = 0; second < 600; second++) roll(1, 1000 * second);
  expect(heard).toEqual([]);
  for (let step = 0; step < 15; step++) roll(1, 700_000 + 20 * step);
  expect(heard).toEqual(['move']);
});

test('two things that tremble on a touch screen are nobody, and a finger that drags is somebody', () => {
  const { heard, touch } = listening();
  for (let step = 0; step < 600; step++)
    for (const x of [200, 900]) touch('move', `thing at ${x}`, x + (step % 3), 100 * step);
  expect(heard).toEqual([]);
  for (const x of [500, 520]) touch('move', 'finger', x, 60_000);
  expect(heard).toEqual(['move']);
});

test('things that are felt again and again soon stop counting, and a tap elsewhere counts', () => {
  const { heard, touch } = listening();
  const flicker = (from) => {
    for (let step = from; step < from + 50; step++)
      for (const x of [200, 900])
        for (const type of ['down', 'up']) touch(type, `${step} ${x}`, x + (step % 3), 500 * step);
  };
  flicker(0);
  heard.length = 0;
  flicker(50);
  touch('down', 'finger', 500, 60_000);
  expect(heard).toEqual(['down']);
});
