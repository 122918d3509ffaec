import { readFileSync } from 'node:fs';
import { createStore } from 'zustand/vanilla';
import { FakeClock } from '../../platform/testing/fakeClock.ts';
import { createApp } from '../createApp.ts';

const FRAME_MS = 16;

/** An app with a fake clock and no window. `files` are its saved texts, by name. */
export function testApp({ files = {}, tellsMiceApart = true, launchLanguage = null } = {}) {
  const clock = new FakeClock();
  const sounds = [];
  const listeners = {};
  const output = { volumes: null, padUses: 0, toPhones: [] };
  const pointerLock = fakePointerLock();
  const system = createStore(() => ({
    width: 1280,
    height: 720,
    isHidden: false,
    languages: ['en'],
    wantsLessMotion: false,
    wantsMoreContrast: false,
    keyLabels: {},
  }));
  const listenToMice = (listener) => {
    listeners.mice = listener;
    return () => delete listeners.mice;
  };
  let seed = 0;

  const app = createApp({
    clock,
    frames: { inNextFrame: (_phase, task) => clock.after(FRAME_MS, task) },
    storage: memoryStorage(files),
    onStorageChange: (name, listener) => Object.assign(listeners, { [`saved ${name}`]: listener }),
    sound: {
      play: (cue) => sounds.push({ ...cue, at: clock.now() }),
      setVolumes: (volumes) => Object.assign(output, { volumes }),
    },
    sources: {
      listenToPointers: (listener) => Object.assign(listeners, { pointers: listener }),
      listenToKeyboard: (listener) => Object.assign(listeners, { keyboard: listener }),
      listenToGamepads: (listener) => Object.assign(listeners, { pads: listener }),
      listenToMice: tellsMiceApart ? listenToMice : undefined,
      pointerLock,
      focus: { get: () => null, set: () => {} },
      onControlsChange: () => {},
    },
    phoneLink: {
      tell: (message) => {
        output.toPhones.push(message);
        output.onToPhones?.(message);
      },
      listen: (listener) => Object.assign(listeners, { phones: listener }),
    },
    system,
    window: {
      toggleFullScreen: async () => {},
      quit: null,
      notePadUse: async () => void output.padUses++,
    },
    launchLanguage,
    newSeed: () => ++seed,
  });

  return {
    app,
    clock,
    files,
    sounds,
    output,
    listeners,
    system,
    pointerLock,
    pressEscape: () => listeners.keyboard.onEscape(null),
    /** The classes of the activities, from the root up. */
    stackNow: () => app.stack.all.map((activity) => activity.constructor.name),
  };
}

function fakePointerLock() {
  const isHeld = createStore(() => false);
  return {
    isHeld: isHeld.getState,
    hold: async () => isHeld.setState(true),
    free: () => isHeld.setState(false),
    onChange: isHeld.subscribe,
  };
}

function memoryStorage(files) {
  const calls = {
    readSaved: (name) => files[name] ?? null,
    writeSaved: (name, text) => void Object.assign(files, { [name]: text }),
    eraseSaved: (name) => void delete files[name],
  };
  return async (call, ...args) => ({ fault: null, value: calls[call]?.(...args) ?? null });
}

/** The text of one of the engine's sample files. */
export function sampleFile(name) {
  return readFileSync(
    new URL(`../../../engine/formats/testing/${name}.json`, import.meta.url),
    'utf8',
  );
}

export function foldAndServe(cloth, moves, at) {
  for (const move of moves) cloth.act({ type: 'move', move }, at);
  cloth.act({ type: 'serve' }, at);
}
