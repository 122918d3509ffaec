import { expect, test, vi } from 'vitest';
import { tilesOf } from '../../../engine/cloth/tiles.ts';
import { chapterAt, journey } from '../../../engine/practice/journey.ts';
import { medalOn } from '../../../engine/practice/progress.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import { foldAndServe, testApp } from '../../app/testing/testApp.ts';
import { DOUBLE_PRESS_MS, registerControl } from '../../input/controls.ts';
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
  const fill = () => foldAndServe(run.cloth, run.cloth.round.getState().card.solution, clock.now());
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

test('the Enter that serves after a key has been used does not press what had the focus', () => {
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
  let focused = button;
  Object.assign(app.sources.focus, {
    get: () => focused,
    set: (control) => {
      focused = control;
    },
  });
  listeners.keyboard.onButton('N', true, 0);
  const enter = (at) =>
    [true, false].map((isDown) => listeners.keyboard.onButton('serve', isDown, at));

  enter(0);
  expect([run.cloth.round.getState().status, onPress.mock.calls.length]).toEqual(['filled', 0]);
  focused = button;
  enter(2 * DOUBLE_PRESS_MS);
  expect(onPress).toHaveBeenCalledOnce();
});

test('folds that were learnt by heart do not fill an order that is dealt again', () => {
  const { run, clock } = setOut();
  const dishesOf = ({ card, menu = HOUSE_MENU }) =>
    tilesOf(card.order)
      .map((tile) => menu[tile])
      .sort();
  run.goTo(100);
  for (let deals = 0; deals < 10; deals++) {
    const studied = run.cloth.round.getState();
    run.goTo(100);
    foldAndServe(run.cloth, studied.card.solution, clock.now());
    const dealt = run.cloth.round.getState();
    expect([dealt.status, dealt.card.par, dishesOf(dealt)]).toEqual([
      'servedWrong',
      run.card.par,
      dishesOf(studied),
    ]);
  }
});

test('leaving for the map does not bring the plain cloth back', () => {
  const { app, map, card, pressEscape } = setOut();
  pressEscape();
  map.startAt(0);
  expect(app.stack.top.cloth.round.getState().card.order).not.toBe(card.order);
});
