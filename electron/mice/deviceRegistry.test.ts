import { expect, test } from 'vitest';
import { DeviceRegistry, NO_IDS } from './deviceRegistry.ts';

const mouse = (key, isUnconfirmed = false) => ({ key, name: key, isUnconfirmed });
const move = { type: 'move', at: 5, dx: 1, dy: 2 };

function start(assignedIds = NO_IDS) {
  const events = [];
  return { events, registry: new DeviceRegistry((event) => events.push(event), assignedIds) };
}

test('a mouse of several parts counts once, and is there until the last is gone', () => {
  const { events, registry } = start();
  registry.plugged('a', mouse('gaming'));
  registry.plugged('b', mouse('gaming'));
  registry.unplugged('a');
  registry.input('a', move);
  registry.input('b', move);
  registry.unplugged('b');
  expect(events).toEqual([
    { type: 'added', device: 1, name: 'gaming' },
    { ...move, device: 1 },
    { type: 'removed', device: 1 },
  ]);
});

test('an id is not used again, though the system’s name is', () => {
  const { events, registry } = start();
  registry.plugged(8, mouse('one'));
  registry.unplugged(8);
  registry.plugged(8, mouse('one'));
  expect(events.map(({ device }) => device)).toEqual([1, 1, 2]);
});

test('an unconfirmed device counts only once it acts, and then also for the next reader', () => {
  const { events, registry } = start();
  registry.plugged(1, mouse('idle', true));
  registry.plugged(2, mouse('used', true));
  registry.unplugged(1);
  registry.input(2, move);
  expect(events).toEqual([
    { type: 'added', device: 1, name: 'used' },
    { ...move, device: 1 },
  ]);

  const next = start(registry.assignedIds);
  next.registry.plugged(2, mouse('used', true));
  expect(next.events).toEqual([events[0]]);
});

test('the next reader keeps the ids of the mice that it finds at its start, and no others', () => {
  const first = start().registry;
  for (const key of ['left', 'stayed']) first.plugged(key, mouse(key));
  const { events, registry } = start(first.assignedIds);
  for (const key of ['new', 'stayed']) registry.plugged(key, mouse(key));
  registry.forgetAbsent();
  registry.plugged('left', mouse('left'));
  expect(events.map(({ device }) => device)).toEqual([3, 2, 4]);
});
