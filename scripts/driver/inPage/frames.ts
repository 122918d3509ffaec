// Watches what a page draws. It must run before the page's own scripts.

type Gl = WebGL2RenderingContext;

const DRAW_METHODS = [
  'drawArrays',
  'drawArraysInstanced',
  'drawElements',
  'drawElementsInstanced',
  'drawRangeElements',
] as const;
const REST = { frames: 6, ms: 100, withinMs: 30_000 };

/** Calls back after each call of a WebGL method, in every context. */
export function spyOnGl(
  method: keyof Gl,
  onCall: (gl: Gl, firstArgument: unknown, result: unknown) => void,
): void {
  const { prototype } = WebGL2RenderingContext;
  const original = prototype[method] as (...args: unknown[]) => unknown;
  Object.assign(prototype, {
    [method](this: Gl, ...args: unknown[]) {
      const result = original.apply(this, args);
      onCall(this, args[0], result);
      return result;
    },
  });
}

export interface Frame {
  readonly drawCalls: number;
  /** The context that was drawn in, or null if none was. */
  readonly gl: Gl | null;
}

/** Reports each animation frame that the page asks for, after the last of its callbacks. */
export class FrameWatcher {
  /** How many frames have ended. */
  ended = 0;
  /** How many of them had anything drawn in them. */
  drawn = 0;
  private readonly request = window.requestAnimationFrame.bind(window);
  private readonly listeners = new Set<(frame: Frame) => void>();
  private drawCalls = 0;
  private gl: Gl | null = null;
  private isInFrame = false;
  private endRequest = 0;

  constructor() {
    window.requestAnimationFrame = (callback) => {
      const id = this.request((time) => {
        this.begin();
        callback(time);
      });
      this.requestFrame();
      return id;
    };
    for (const method of DRAW_METHODS) spyOnGl(method, (gl) => this.countDraw(gl));
  }

  /** Returns a function that removes the listener. */
  onEnd(listener: (frame: Frame) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Callbacks run in the order of their requests, so asking again keeps the watcher's last. */
  requestFrame(): void {
    cancelAnimationFrame(this.endRequest);
    this.endRequest = this.request(this.endOfFrame);
  }

  /** Waits for the end of the coming frame, whether the page wants one or not. */
  next(): Promise<Frame> {
    this.requestFrame();
    return new Promise((resolve) => {
      const stop = this.onEnd((frame) => {
        stop();
        resolve(frame);
      });
    });
  }

  /** Waits until nothing has been drawn for a while, by frames and by the real clock. */
  async untilAtRest(): Promise<void> {
    const giveUpAt = Date.now() + REST.withinMs;
    let lastDraw = { frame: this.ended, at: Date.now() };
    while (this.ended - lastDraw.frame < REST.frames || Date.now() - lastDraw.at < REST.ms) {
      if (Date.now() > giveUpAt) throw new Error('The picture never comes to rest');
      if ((await this.next()).gl) lastDraw = { frame: this.ended, at: Date.now() };
    }
  }

  private countDraw(gl: Gl): void {
    if (!this.isInFrame && this.drawCalls === 0) this.requestFrame();
    this.drawCalls++;
    this.gl = gl;
  }

  /** Requests made during a frame are for the next one, and must not cancel this one's end. */
  private begin(): void {
    if (!this.isInFrame) this.endRequest = 0;
    this.isInFrame = true;
  }

  private readonly endOfFrame = (): void => {
    const frame = { drawCalls: this.drawCalls, gl: this.gl };
    this.ended++;
    if (frame.gl) this.drawn++;
    this.drawCalls = 0;
    this.gl = null;
    this.isInFrame = false;
    for (const listener of [...this.listeners]) listener(frame);
  };
}
