import { spyOn } from './spy.ts';

const DRAW_METHODS = [
  'drawArrays',
  'drawArraysInstanced',
  'drawElements',
  'drawElementsInstanced',
  'drawRangeElements',
] as const;

export interface Frame {
  readonly drawCalls: number;
  /** The context that was drawn in, or null if none was. */
  readonly gl: WebGL2RenderingContext | null;
}

/** Tells of each animation frame that the page asks for, after the last of its callbacks. */
export class Frames {
  private readonly request = window.requestAnimationFrame.bind(window);
  private readonly listeners = new Set<(frame: Frame) => void>();
  private drawCalls = 0;
  private gl: WebGL2RenderingContext | null = null;
  private isInFrame = false;
  private nextEnd = 0;
  private lastDrawnAt = 0;

  constructor() {
    window.requestAnimationFrame = (callback) => {
      const id = this.request((time) => {
        this.begin();
        callback(time);
      });
      this.askForEnd();
      return id;
    };
    for (const method of DRAW_METHODS) spyOn(method, (gl) => this.countDraw(gl));
  }

  /** How long nothing has been drawn, in milliseconds. */
  get restingFor(): number {
    return Date.now() - this.lastDrawnAt;
  }

  onEnd(listener: (frame: Frame) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Waits for the end of the coming frame, whether the page wants one or not. */
  next(): Promise<Frame> {
    this.askForEnd();
    return new Promise((resolve) => {
      const stop = this.onEnd((frame) => {
        stop();
        resolve(frame);
      });
    });
  }

  private countDraw(gl: WebGL2RenderingContext): void {
    if (!this.isInFrame && this.drawCalls === 0) this.askForEnd();
    this.drawCalls++;
    this.gl = gl;
  }

  /** From here on, requests are for the frame after this one, and leave this one's end alone. */
  private begin(): void {
    if (!this.isInFrame) this.nextEnd = 0;
    this.isInFrame = true;
  }

  /** Callbacks run in the order of their requests, so asking anew keeps this one last. */
  private askForEnd(): void {
    cancelAnimationFrame(this.nextEnd);
    this.nextEnd = this.request(this.endOfFrame);
  }

  private readonly endOfFrame = (): void => {
    const frame = { drawCalls: this.drawCalls, gl: this.gl };
    if (frame.gl) this.lastDrawnAt = Date.now();
    this.drawCalls = 0;
    this.gl = null;
    this.isInFrame = false;
    for (const listener of [...this.listeners]) listener(frame);
  };
}
