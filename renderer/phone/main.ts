import '../platform/noEval.ts';
import '../widgets/theme.css';
import './fonts.css';
import { createApp } from '../app/createApp.ts';
import { inputSources } from '../app/services.ts';
import { showApp } from '../app/showApp.tsx';
import { SYSTEM_CLOCK } from '../platform/clock.ts';
import { FrameLoop } from '../platform/frames.ts';
import { startHeartbeat } from '../platform/health.ts';
import { openStorage } from '../platform/storage.ts';
import { watchSystem, windowControls } from '../platform/system.ts';
import { Connection } from './connection.ts';
import { HostMirror } from './hostMirror.ts';
import { PhoneActivity } from './PhoneActivity.tsx';

/** A phone's text keeps its size, also while its keyboard takes half the screen. */
const REM = 16;

// The page that a phone is given. It is the same app, with nothing to save, no sound and one seat.
const app = createApp({
  clock: SYSTEM_CLOCK,
  frames: new FrameLoop(),
  storage: openStorage(undefined),
  onStorageChange: () => {},
  sound: { play: () => {}, setVolumes: () => {} },
  phoneLink: { tell: () => {}, listen: () => {} },
  // Browsers keep pads from a page that is not encrypted.
  sources: { ...inputSources(undefined), listenToGamepads: () => {} },
  system: watchSystem(),
  window: windowControls(undefined),
  launchLanguage: null,
  newSeed: () => 0,
});
// One small cloth is little work, and anything less looks blurred on so dense a screen.
app.changePreferences({ quality: 'high' });

const host = new HostMirror(app.clock, (message) => connection.send(message));
const connection: Connection = new Connection(app.clock, host, location.hash.slice(1));
app.stack.open(new PhoneActivity(app, connection, host));
void showApp(app, Promise.resolve(), startHeartbeat(undefined), () => REM);

// A new code may be scanned into the same tab.
window.addEventListener('hashchange', () => location.reload());
