import { expect, test } from 'vitest';
import { Audience } from './audience.ts';

const ready = { type: 'ready', backEnd: 'evdev' };
const added = (device) => ({ type: 'added', device, name: 'Mouse' });
const removed = (device) => ({ type: 'removed', device });

function join(audience) {
  const heard = [];
  return { heard, leave: audience.join((events) => heard.push(...events)) };
}

test('a mouse that a new reader does not find is removed', () => {
  const audience = new Audience();
  const { heard } = join(audience);
  audience.tell([ready, added(1), added(2)]);
  audience.tell([ready, added(2)]);
  expect(heard.slice(3)).toEqual([ready, added(2), removed(1)]);
});

test('a latecomer hears of the mice that are there, without waiting for an event', async () => {
  const audience = new Audience();
  join(audience);
  audience.tell([ready, added(1), added(2), removed(1)]);
  const { heard } = join(audience);
  await expect.poll(() => heard).toEqual([ready, added(2)]);
});

test('once all have left, the next listener begins afresh', () => {
  const audience = new Audience();
  const first = join(audience);
  audience.tell([ready, added(1)]);
  first.leave();
  const { heard } = join(audience);
  audience.tell([ready]);
  expect(heard).toEqual([ready]);
  expect(first.heard).toEqual([ready, added(1)]);
});
