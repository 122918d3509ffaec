import { expect, test, vi } from 'vitest';
import { PAD_ACTIONS } from '../../../engine/formats/pads.ts';
import { Home } from '../../activities/home/Home.tsx';
import { Tabletop } from '../../input/testing/tabletop.ts';
import { testApp } from '../testing/testApp.ts';

/** A lobby whose page has nothing on it but the canvas. */
async function inLobby(files = {}) {
  Tabletop.stubPage(vi);
  document.querySelectorAll = () => [];
  const world = testApp({ files });
  const { app, clock, listeners } = world;
  await app.saved.pads.load();
  const lobby = new Home(app).newLobby();
  app.stack.open(lobby);
  listeners.mice([{ type: 'ready' }, { type: 'added', device: 1, name: 'Mouse' }]);

  const names = [];
  app.devices.listen(({ name, isDown }) => isDown && name && names.push(name));
  const tap = (device, button) => {
    for (const isDown of [true, false])
      listeners.pads.onButton(device, button, isDown, clock.now());
  };
  return {
    ...world,
    tap,
    seated: () => lobby.seats.getState().flatMap((player) => player?.controller.device ?? []),
    questions: () => app.input.buttons.padLayouts.questions.getState(),
    /** Taps an unknown pad's buttons, and says what they were taken for. */
    tapUnknown: (indices, device = 'pad-0', padId = 'Retro') => {
      names.length = 0;
      for (const index of indices) tap(device, { padId, index });
      return [...names];
    },
    click: ({ isHeard }) => {
      for (const down of [true, false]) {
        const at = clock.now();
        const pointer = { pointer: 'systemMouse', device: 'systemMouse', position: { x: 0, y: 0 } };
        listeners.pointers({ ...pointer, type: down ? 'down' : 'up', button: 'primary', at });
        if (isHeard) listeners.mice([{ type: 'button', device: 1, button: 'left', down, at }]);
      }
      clock.advance(1000);
    },
  };
}

const SHUFFLED = [2, 1, 3, 7, 4, 5, 0, 9, 8, 6];

test('an unknown pad sits down, is asked for its buttons, and no answer does anything', async () => {
  const { tapUnknown, seated, questions } = await inLobby();
  expect(tapUnknown([9])).toEqual([]);
  expect([seated(), questions()]).toMatchObject([['pad-0'], [{ device: 'pad-0', buttons: [] }]]);
  expect([tapUnknown(SHUFFLED), questions()]).toEqual([[], []]);
  expect(tapUnknown([...SHUFFLED, 11])).toEqual(PAD_ACTIONS);
});

test('the answers hold for that model, in any slot and after a restart, but for no other', async () => {
  const { tapUnknown, files } = await inLobby();
  tapUnknown([0, ...SHUFFLED]);
  const later = await inLobby(files);
  expect([later.tapUnknown([2, 7], 'pad-3'), later.questions()]).toEqual([['over', 'serve'], []]);
  expect(later.tapUnknown([2], 'pad-0', 'Other')).toEqual([]);
  expect(later.questions()).toMatchObject([{ padId: 'Other' }]);
});

test('a small pad ends the questions by a button it has named, once it can fold and serve', async () => {
  const { tapUnknown, questions } = await inLobby();
  tapUnknown([0, 3, 2, 2, 1, 3]);
  expect(questions()).toMatchObject([{ buttons: [3, 2, 1] }]);
  tapUnknown([0, 3]);
  expect([tapUnknown([3, 2, 1, 0, 4]), questions()]).toEqual([PAD_ACTIONS.slice(0, 4), []]);
});

test('one player’s answers end the questions for a second pad of that model', async () => {
  const { tapUnknown, questions } = await inLobby();
  tapUnknown([0, 5], 'pad-1');
  tapUnknown([0, ...SHUFFLED]);
  expect([questions(), tapUnknown([7], 'pad-1')]).toEqual([[], ['serve']]);
});

test('questions that are left unanswered or unplugged go, and the old answers stand', async () => {
  const { app, clock, listeners, tapUnknown, questions } = await inLobby();
  tapUnknown([0, ...SHUFFLED]);
  for (const leave of [() => clock.advance(30_000), () => listeners.pads.onGone('pad-0')]) {
    app.input.buttons.padLayouts.ask('pad-0');
    expect(tapUnknown([7])).toEqual([]);
    leave();
    expect([questions(), tapUnknown([7])]).toEqual([[], ['serve']]);
  }
});

test('a pad in use holds the screen saver off, with a call every 20 seconds', async () => {
  const { clock, tap, output } = await inLobby();
  expect(output.padUses).toBe(0);
  for (let second = 0; second < 60; second++) {
    tap('pad-0', 'N');
    clock.advance(1000);
  }
  expect(output.padUses).toBe(3);
});

test('a click that the reader did not report seats the system’s pointer beside the mice', async () => {
  const { click, seated, pointerLock } = await inLobby();
  click({ isHeard: true });
  expect([seated(), pointerLock.isHeld()]).toEqual([['mouse-1'], true]);
  click({ isHeard: false });
  click({ isHeard: true });
  expect(seated()).toEqual(['mouse-1', 'systemMouse']);
});

test('a click that was missed while the reader was being replaced keeps no seat', async () => {
  const { click, seated, listeners, clock } = await inLobby();
  click({ isHeard: false });
  listeners.mice([{ type: 'ready' }]);
  expect(seated()).toEqual([]);
  click({ isHeard: false });
  clock.advance(60_000);
  listeners.mice([{ type: 'ready' }]);
  expect(seated()).toEqual(['systemMouse']);
});
