import { DRAW_METHODS, spyOn } from './spy.ts';

const REST = { frames: 6, ms: 100, withinMs: 30_000 };

export interface Frame {
  readonly drawCalls: number;
  /** The context that was drawn in, or null if none was. */
  readonly gl: WebGL2RenderingContext | null;
}

/** Tells of each animation frame that the page asks for, after the last of its callbacks. */
export class Frames {
  /** How many frames have had anything drawn in them. */
  drawn = 0;
  private readonly request = window.requestAnimationFrame.bind(window);
  private readonly listeners = new Set<(frame: Frame) => void>();
  private drawCalls = 0;
  private gl: WebGL2RenderingContext | null = null;
  private isInFrame = false;
  private nextEnd = 0;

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

  /** Waits until nothing has been drawn for a while, by frames and by the clock. */
  async rest(): Promise<void> {
    const giveUpAt = Date.now() + REST.withinMs;
    for (
      let frames = 0, since = Date.now();
      frames < REST.frames || Date.now() - since < REST.ms;
      frames++
    ) {
      if (Date.now() > giveUpAt) throw new Error('The picture never comes to rest');
      if ((await this.next()).gl) [frames, since] = [0, Date.now()];
    }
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
    if (frame.gl) this.drawn++;
    this.drawCalls = 0;
    this.gl = null;
    this.isInFrame = false;
    for (const listener of [...this.listeners]) listener(frame);
  };
}
