// Runs in each page that the window loads. It reads the screen, and keeps nothing that grows.

import { leaveOutStalls, speedUpClock } from '../../driver/inPage/fastClock.ts';
import { FrameWatcher } from '../../driver/inPage/frames.ts';
import { all, readScreen, type Screen, SEAT, textsOnScreen } from '../../driver/inPage/screen.ts';

export type Counted = 'rounds' | 'rightServes' | 'warnings' | 'initials';

export interface Snapshot extends Screen {
  /** New with each page and each restored WebGL context. Null until something is drawn in it. */
  readonly contextId: string | null;
  readonly frames: number;
  readonly drawnFrames: number;
  readonly isAttract: boolean;
  /** How often the system's pointer has moved. */
  readonly systemMoves: number;
  /** What has happened since the last snapshot. */
  readonly events: readonly Counted[];
}

/** CSS has a clock of its own, which cannot be sped up. Its animations still start and end. */
const INSTANT_ANIMATIONS = `*, ::before, ::after {
  animation-duration: 1ms !important;
  animation-delay: 0s !important;
  animation-iteration-count: 1 !important;
  transition: none !important;
}`;

const frames = new FrameWatcher();
const events: Counted[] = [];
let contextId: string | null = null;
let systemMoves = 0;
let shown = { rounds: false, warnings: false, initials: false };

const shows = (text: string): boolean => document.body.textContent.includes(text);

/** A round counts when its verdicts come up. Only a person's seat has a button in its header. */
function countWhatAppeared(): void {
  // A page that has only just begun has no body.
  if (!document.body) return;
  const before = shown;
  shown = {
    rounds: document.querySelector('[data-outcome]') !== null,
    warnings: shows(textsOnScreen().kiosk.idle.kiosk),
    initials: shows(textsOnScreen().kiosk.initials.letters),
  };
  for (const kind of ['rounds', 'warnings', 'initials'] as const)
    if (shown[kind] && !before[kind]) events.push(kind);
  if (!shown.rounds || before.rounds) return;
  for (const _ of all(`${SEAT}:has(header button) [data-outcome="right"]`))
    events.push('rightServes');
}

new MutationObserver(countWhatAppeared).observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ['data-outcome'],
});
frames.onEnd(({ gl }) => {
  if (gl && !gl.isContextLost()) contextId ??= crypto.randomUUID();
});
addEventListener('webglcontextlost', () => (contextId = null), { capture: true });
addEventListener('pointermove', () => systemMoves++, { capture: true });

Object.assign(window, {
  takeSnapshot(): Snapshot | null {
    if (!document.body) return null;
    // A page that is alive then ends a frame, even if the game has nothing to draw.
    frames.requestFrame();
    return {
      ...readScreen(textsOnScreen()),
      contextId,
      frames: frames.ended,
      drawnFrames: frames.drawn,
      isAttract: shows(textsOnScreen().kiosk.invitation),
      systemMoves,
      events: events.splice(0),
    };
  },
  /** All script, layout and WebGL drawing still run. Only waiting and painting are spared. */
  runAtSpeed(factor: number): void {
    speedUpClock(factor, 0);
    leaveOutStalls();
    // No reader is quick enough for this clock, so every click would seem to be an unheard mouse's.
    for (const type of ['pointerdown', 'pointermove', 'pointerup'])
      addEventListener(
        type,
        (event) => document.pointerLockElement && event.stopImmediatePropagation(),
        { capture: true },
      );
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${INSTANT_ANIMATIONS} html { opacity: 0 }`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  },
  async makeVisible(): Promise<void> {
    document.documentElement.style.opacity = '1';
    await frames.next().then(() => frames.next());
  },
});
