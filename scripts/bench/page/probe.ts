// Runs in the page before any of its own scripts. It sees only what the page asks of the browser.

import { leaveOutStalls, speedUpClock } from '../../driver/inPage/fastClock.ts';
import { FrameWatcher, spyOnGl } from '../../driver/inPage/frames.ts';
import { recordFrames, watchResponses } from './pixels.ts';
import { playRounds } from './rounds.ts';

const probe = {
  frames: new FrameWatcher(),
  reactCommits: 0,
  /** How many of each kind have been created and not deleted. */
  glObjects: { Buffer: 0, VertexArray: 0, Texture: 0, Program: 0 },
  /** Called with the time of each move of the system's pointer. */
  onPointerMove: (_at: number): void => {},
  recordFrames,
  watchResponses,
  playRounds,
  speedUpClock,
  leaveOutStalls,
};

declare global {
  interface Window {
    probe: typeof probe;
  }
}

// React tells its developer tools of every commit, also in a production build.
const hook = {
  supportsFiber: true,
  inject: () => 1,
  onCommitFiberRoot: () => probe.reactCommits++,
};
Object.assign(window, { probe, __REACT_DEVTOOLS_GLOBAL_HOOK__: hook });

const live = new WeakSet<object>();
for (const kind of ['Buffer', 'VertexArray', 'Texture', 'Program'] as const) {
  spyOnGl(`create${kind}`, (_gl, _argument, created) => {
    live.add(created as object);
    probe.glObjects[kind]++;
  });
  spyOnGl(`delete${kind}`, (_gl, deleted) => {
    if (live.delete(deleted as object)) probe.glObjects[kind]--;
  });
}

// This must come before the game's listener, which keeps the event from all later ones.
const onPointerMove = ({ timeStamp }: Event): void => {
  if (!document.pointerLockElement) probe.onPointerMove(timeStamp);
};
window.addEventListener('pointermove', onPointerMove, { capture: true });
