import { expect, test } from 'vitest';
import { NO_IDS, Roster } from './roster.ts';

const mouse = (key, isDoubtful = false) => ({ key, name: key, isDoubtful });
const move = { type: 'move', at: 5, dx: 1, dy: 2 };

function start(givenIds = NO_IDS) {
  const events = [];
  return { events, roster: new Roster((event) => events.push(event), givenIds) };
}

test('a mouse of several parts counts once, and is there until the last is gone', () => {
  const { events, roster } = start();
  roster.plugged('a', mouse('gaming'));
  roster.plugged('b', mouse('gaming'));
  roster.unplugged('a');
  roster.input('a', move);
  roster.input('b', move);
  roster.unplugged('b');
  expect(events).toEqual([
    { type: 'added', device: 1, name: 'gaming' },
    { ...move, device: 1 },
    { type: 'removed', device: 1 },
  ]);
});

test('an id is not used again, though the system’s name is', () => {
  const { events, roster } = start();
  roster.plugged(8, mouse('one'));
  roster.unplugged(8);
  roster.plugged(8, mouse('one'));
  expect(events.map(({ device }) => device)).toEqual([1, 1, 2]);
});

test('a doubtful device counts only once it acts, and then also for the next reader', () => {
  const { events, roster } = start();
  roster.plugged(1, mouse('idle', true));
  roster.plugged(2, mouse('used', true));
  roster.unplugged(1);
  roster.input(2, move);
  expect(events).toEqual([
    { type: 'added', device: 1, name: 'used' },
    { ...move, device: 1 },
  ]);

  const next = start(roster.givenIds);
  next.roster.plugged(2, mouse('used', true));
  expect(next.events).toEqual([events[0]]);
});

test('the next reader keeps the ids of the mice that it finds at its start, and no others', () => {
  const first = start().roster;
  for (const key of ['left', 'stayed']) first.plugged(key, mouse(key));
  const { events, roster } = start(first.givenIds);
  for (const key of ['new', 'stayed']) roster.plugged(key, mouse(key));
  roster.forgetAbsent();
  roster.plugged('left', mouse('left'));
  expect(events.map(({ device }) => device)).toEqual([3, 2, 4]);
});
