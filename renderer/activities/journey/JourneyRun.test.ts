import { expect, test, vi } from 'vitest';
import { chapterAt, journey } from '../../../engine/practice/journey.ts';
import { medalOn } from '../../../engine/practice/progress.ts';
import { foldAndServe, testApp } from '../../app/testing/testApp.ts';
import { registerControl } from '../../input/controls.ts';
import { JourneyMap } from './JourneyMap.tsx';

function setOut(isUntimed = false) {
  const world = testApp();
  const { app, clock } = world;
  app.changePreferences({ isUntimed });
  const map = new JourneyMap(app);
  app.stack.open(map);
  map.startAt(0);
  const [card] = journey().cards;
  const run = app.stack.top;
  const fill = () => foldAndServe(run.cloth, card.solution, clock.now());
  return { ...world, map, run, card, fill, medal: () => medalOn(app.saved.progress, card) };
}

test('a hint leaves only the first medal, and a fresh start makes up for it', () => {
  const { run, clock, fill, medal } = setOut();
  run.cloth.askForHint();
  fill();
  expect(medal()).toBe('filled');

  run.goTo(0);
  clock.advance(20_000);
  fill();
  expect([medal(), run.prize]).toEqual(['par', { medal: 'par', ms: 20_000 }]);
});

test('in untimed play, par wins every medal', () => {
  const { clock, fill, medal } = setOut(true);
  clock.advance(600_000);
  fill();
  expect(medal()).toBe('fast');
});

test('the map opens again at the order that was played last', () => {
  const { map, run, pressEscape } = setOut();
  run.goTo(100);
  pressEscape();
  expect([run.index, map.chapter.getState()]).toEqual([100, chapterAt(100)]);
});

test('the Enter that serves an order does not press what has the focus', () => {
  const { app, run, card, listeners } = setOut();
  for (const move of card.solution) run.cloth.act({ type: 'move', move }, 0);
  const onPress = vi.fn();
  const button = {
    isConnected: true,
    closest: () => button,
    matches: () => false,
    toggleAttribute: () => {},
  };
  registerControl(button, { onPress, accepts: () => true });
  app.sources.focus.get = () => button;
  const enter = () =>
    [true, false].map((isDown) => listeners.keyboard.onButton('serve', isDown, 0));

  enter();
  expect([run.cloth.round.getState().status, onPress.mock.calls.length]).toEqual(['filled', 0]);
  enter();
  expect(onPress).toHaveBeenCalledOnce();
});
