import { speedUpClock } from './fastClock.ts';
import { Frames } from './frames.ts';
import { countGlObjects } from './glObjects.ts';
import { countReactCommits } from './reactCommits.ts';
import { Recorder } from './recorder.ts';
import { Regulars } from './regulars.ts';
import { ResponseWatch } from './response.ts';

// Runs in the page before any of its own scripts. It sees only what the page asks of the browser.

const frames = new Frames();

const probe = {
  frames,
  recorder: new Recorder(frames),
  responses: new ResponseWatch(frames),
  Regulars,
  reactCommits: countReactCommits(),
  glObjects: countGlObjects(),
  speedUpClock,
};

declare global {
  interface Window {
    probe: typeof probe;
  }
}

window.probe = probe;
