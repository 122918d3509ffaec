import type { DrawnFrame } from './page/recorder.ts';

export function meanFrameTime(frames: readonly DrawnFrame[]): number {
  return (frames[frames.length - 1].finishedAt - frames[0].finishedAt) / (frames.length - 1);
}

/** Whether one of the watched lines ever stayed the same for more than both of these. */
export function liesStill(
  frames: readonly DrawnFrame[],
  line: number,
  longest: { readonly ms: number; readonly frames: number },
): boolean {
  let lastChange = 0;
  return frames.some(({ finishedAt, changed }, index) => {
    if (changed[line]) lastChange = index;
    const ms = finishedAt - frames[lastChange].finishedAt;
    return ms > longest.ms && index - lastChange > longest.frames;
  });
}
