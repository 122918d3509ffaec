import { expect, test, vi } from 'vitest';
import { ControlPresser } from './controlPresser.ts';
import { registerControl } from './controls.ts';
import { FakePage } from './testing/fakePage.ts';

function onScreen(isLate = () => false) {
  const page = new FakePage(vi).show('Got it', 'Help');
  const presser = new ControlPresser(isLate);
  const click = (x, at, device = 'mouse-1') => {
    const event = { pointer: device, device, position: { x, y: 50 }, button: 'primary', at };
    for (const type of ['down', 'up']) presser.handle({ ...event, type }, page.at(x));
  };
  return { page, click };
}

test.each([
  ['a double click', [50, 200], []],
  ['a slow one, by a hand that strays', [70, 499], []],
  ['a click after half a second', [50, 500], ['Next round']],
  ['a quick click elsewhere', [150, 200], ['Show me']],
  ['another player’s click', [50, 200, 'mouse-2'], ['Next round']],
])('on the screen that a click has brought up, %s (%j) presses %j', (_, second, pressed) => {
  const { page, click } = onScreen();
  click(50, 0);
  page.show('Next round', 'Show me');
  click(...second);
  expect(page.pressed).toEqual(['Got it', ...pressed]);
});

test('a third click falls through no more than the second, and does not prolong the wait', () => {
  const { page, click } = onScreen();
  click(50, 0);
  page.show('Next round');
  for (const at of [200, 400, 600]) click(50, at);
  expect(page.pressed).toEqual(['Got it', 'Next round']);
});

test('on a screen that stays, a control and its neighbour take clicks at any speed', () => {
  const { page, click } = onScreen();
  for (const [index, x] of [95, 95, 105].entries()) click(x, 100 * index);
  expect(page.pressed).toEqual(['Got it', 'Got it', 'Help']);
});

test('a click that was meant for a cloth presses nothing', () => {
  const { page, click } = onScreen(({ at }) => at < 1000);
  click(50, 900);
  click(150, 1000);
  expect(page.pressed).toEqual(['Help']);
});

function withDraggable() {
  const page = new FakePage(vi).show('Photo', 'Done');
  const [onDrag, onWheel] = [vi.fn(), vi.fn()];
  registerControl(page.at(0), { accepts: () => true, onPress: () => {}, onDrag, onWheel });
  const presser = new ControlPresser(() => false);
  const send = (type, x, pointer = 'touch-0') => {
    const event = { type, pointer, device: 'touch', button: 'primary', notches: -1, at: 0 };
    presser.handle({ ...event, position: { x, y: 50 } }, page.at(x));
  };
  return { page, send, onWheel, steps: () => onDrag.mock.calls.map(([{ x }]) => x) };
}

test.each(['up', 'cancel'])(
  'a drag goes on beyond its control until %s, and presses nothing',
  (end) => {
    const { page, send, steps } = withDraggable();
    send('move', 40);
    send('down', 50);
    send('move', 60);
    send('move', 150);
    send(end, 150);
    send('move', 70);
    expect(steps()).toEqual([10, 90]);
    expect(page.pressed).toEqual([]);
  },
);

test('only the first of two fingers drags', () => {
  const { send, steps } = withDraggable();
  send('down', 10);
  send('down', 80, 'touch-1');
  send('move', 85, 'touch-1');
  send('move', 17);
  expect(steps()).toEqual([7]);
});

test('the wheel goes to the control under it', () => {
  const { send, onWheel } = withDraggable();
  for (const x of [50, 150]) send('wheel', x);
  expect(onWheel.mock.calls).toEqual([[-1]]);
});
