import { Frames } from './frames.ts';
import { countReactCommits } from './reactCommits.ts';
import { Recorder } from './recorder.ts';

// Runs in the page before any of its own scripts. It sees only what the page asks of the browser.

const frames = new Frames();

const probe = {
  frames,
  recorder: new Recorder(frames),
  reactCommits: countReactCommits(),
};

declare global {
  interface Window {
    probe: typeof probe;
  }
}

window.probe = probe;
