import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ButtonPlayer } from '../../input/buttonPlayer.ts';
import { showMenu, useGame } from '../game.ts';
import { openLobby, sitDown } from '../lobby.ts';
import { startFirstLesson, startRush, startTrip } from '../practice/practice.ts';
import { changePreferences } from '../preferences.ts';
import { isRoundOn, placesFor, turnsOf } from './whereabouts.ts';

const pressed = vi.hoisted(() => []);

vi.mock('../../platform/frames.ts', () => ({}));
vi.mock('../../platform/launch.ts', () => ({ launch: { isKiosk: false } }));
vi.mock('../viewport.ts', () => ({
  useViewport: { getState: () => ({ width: 1280, height: 720 }), subscribe: () => {} },
}));
vi.mock('../../input/controls.ts', () => ({
  controlAround: (element) => element,
  pressControl: (control) => pressed.push(control),
}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  showMenu('practice');
  vi.useRealTimers();
});

test('the Enter that serves an order of the journey does not press what has the focus', () => {
  startTrip(0);
  const { desk } = useGame.getState().practice.activity;
  for (const move of desk.card.solution) desk.act({ type: 'move', move }, 0);
  const focus = { get: () => 'Start again', set: () => {} };
  const surroundings = {
    hands: () => placesFor('keyboard')[0].hands,
    turns: () => 0,
    isRoundOn,
    showTap: () => {},
  };
  const keyboard = new ButtonPlayer('keyboard', 'serve', focus, surroundings);
  keyboard.press('serve', 0);
  keyboard.release('serve', 0);
  expect([desk.state, pressed]).toEqual(['filled', []]);
});

test('buttons are for the cloth from a rush’s count on, and for the menu in its pause', () => {
  startRush('today');
  expect(isRoundOn()).toBe(true);
  useGame.getState().practice.activity.pause();
  expect(isRoundOn()).toBe(false);
});

test('a mouse at the far side of a flat screen stays turned during a lesson', () => {
  changePreferences({ isTableTop: true });
  openLobby();
  sitDown('mouse-1', 2);
  startFirstLesson();
  expect([turnsOf('mouse-1'), turnsOf('mouse-2')]).toEqual([2, 0]);
});
