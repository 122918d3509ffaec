/** Within a frame, input comes first, so that what it changes is drawn in that same frame. */
const PHASES = ['input', 'draw'] as const;

type Phase = (typeof PHASES)[number];

const waiting: Record<Phase, Set<() => void>> = { input: new Set(), draw: new Set() };
let isRequested = false;

/** Runs a task once in the coming frame, however often it is asked for. */
export function inNextFrame(phase: Phase, task: () => void): void {
  waiting[phase].add(task);
  if (isRequested) return;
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
    isRequested = PHASES.some((phase) => waiting[phase].size > 0);
    if (isRequested) requestAnimationFrame(runFrame);
  }
}
