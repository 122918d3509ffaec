/** Within a frame, input comes first, so that what it changes is drawn in that same frame. */
const PHASES = ['input', 'draw'] as const;

type Phase = (typeof PHASES)[number];

const waiting: Record<Phase, Set<() => void>> = { input: new Set(), draw: new Set() };
let isRequested = false;

// While a mouse moves, Chromium puts frames before all other work. Slow frames that each asked for
// the next would shut out the mouse reader and the referee, so the asking waits its turn as a message.
const turnTaker = new MessageChannel();
turnTaker.port1.onmessage = requestFrame;

/** Runs a task once in the coming frame, however often it is asked for. */
export function inNextFrame(phase: Phase, task: () => void): void {
  waiting[phase].add(task);
  requestFrame();
}

function requestFrame(): void {
  if (isRequested || !isAnyWaiting()) return;
  isRequested = true;
  requestAnimationFrame(runFrame);
}

function runFrame(): void {
  try {
    for (const phase of PHASES) {
      const tasks = [...waiting[phase]];
      waiting[phase].clear();
      for (const task of tasks) task();
    }
  } finally {
    isRequested = false;
    if (isAnyWaiting()) turnTaker.port2.postMessage(null);
  }
}

function isAnyWaiting(): boolean {
  return PHASES.some((phase) => waiting[phase].size > 0);
}
