import type { Frames } from './frames.ts';
import { contrast, type Line, readLines } from './pixels.ts';

export interface DrawnFrame {
  readonly finishedAt: number;
  readonly drawCalls: number;
  /** For each line that is watched, whether it differs from the frame before. */
  readonly changed: readonly boolean[];
}

/** Notes the frames in which something is drawn. */
export class Recorder {
  private drawn: DrawnFrame[] = [];
  private stopListening = (): void => {};

  constructor(private readonly frames: Frames) {}

  start(lines: readonly Line[]): void {
    let before: Uint8Array[] | undefined;
    this.drawn = [];
    this.stopListening = this.frames.onEnd(({ gl, drawCalls }) => {
      if (!gl) return;
      const colours = readLines(gl, lines);
      const changed = colours.map((line, index) => !before || contrast(line, before[index]) > 0);
      before = colours;
      this.drawn.push({ finishedAt: performance.now(), drawCalls, changed });
      console.timeStamp('frame drawn');
    });
  }

  stop(): DrawnFrame[] {
    this.stopListening();
    return this.drawn;
  }
}
