import { expect, test } from 'vitest';
import { MiceListeners } from './listeners.ts';

const ready = { type: 'ready', backEnd: 'evdev' };
const added = (device) => ({ type: 'added', device, name: 'Mouse' });
const removed = (device) => ({ type: 'removed', device });

function subscribe(listeners) {
  const received = [];
  return { received, unsubscribe: listeners.subscribe((events) => received.push(...events)) };
}

test('a mouse that a new reader does not find is removed', () => {
  const listeners = new MiceListeners();
  const { received } = subscribe(listeners);
  listeners.emit([ready, added(1), added(2)]);
  listeners.emit([ready, added(2)]);
  expect(received.slice(3)).toEqual([ready, added(2), removed(1)]);
});

test('a late subscriber learns of the mice that are there, without waiting for an event', async () => {
  const listeners = new MiceListeners();
  subscribe(listeners);
  listeners.emit([ready, added(1), added(2), removed(1)]);
  const { received } = subscribe(listeners);
  await expect.poll(() => received).toEqual([ready, added(2)]);
});

test('once all have left, the next listener begins afresh', () => {
  const listeners = new MiceListeners();
  const first = subscribe(listeners);
  listeners.emit([ready, added(1)]);
  first.unsubscribe();
  const { received } = subscribe(listeners);
  listeners.emit([ready]);
  expect(received).toEqual([ready]);
  expect(first.received).toEqual([ready, added(1)]);
});
