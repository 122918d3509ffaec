/** Within a frame, input comes first, so that what it changes is drawn in that same frame. */
const PHASES = ['input', 'draw'] as const;

type Phase = (typeof PHASES)[number];

export interface Frames {
  /** Runs a task once in the coming frame, however often it is asked for. */
  inNextFrame(phase: Phase, task: () => void): void;
}

/** Asks the browser for a frame only while a task waits for one. */
export class FrameLoop implements Frames {
  private readonly waiting: Record<Phase, Set<() => void>> = { input: new Set(), draw: new Set() };
  private readonly messages = new MessageChannel();
  private isRequested = false;

  constructor() {
    this.messages.port1.onmessage = () => this.requestFrame();
  }

  inNextFrame(phase: Phase, task: () => void): void {
    this.waiting[phase].add(task);
    this.requestFrame();
  }

  private get isAnyWaiting(): boolean {
    return PHASES.some((phase) => this.waiting[phase].size > 0);
  }

  private requestFrame(): void {
    if (this.isRequested || !this.isAnyWaiting) return;
    this.isRequested = true;
    requestAnimationFrame(() => this.runFrame());
  }

  private runFrame(): void {
    try {
      for (const phase of PHASES) {
        const tasks = [...this.waiting[phase]];
        this.waiting[phase].clear();
        for (const task of tasks) task();
      }
    } finally {
      this.isRequested = false;
      // While a mouse moves, Chromium puts frames before all other work. Slow frames in a row would
      // shut out the mouse reader and the referee, so the next one is asked for by a message.
      if (this.isAnyWaiting) this.messages.port2.postMessage(null);
    }
  }
}
