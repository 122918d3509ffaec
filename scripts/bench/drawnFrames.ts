import type { DrawnFrame } from './page/recorder.ts';

export function meanFrameTime(frames: readonly DrawnFrame[]): number {
  return (frames[frames.length - 1].finishedAt - frames[0].finishedAt) / (frames.length - 1);
}

/** The longest time for which frames went on showing one of the watched lines unchanged. */
export function longestStillness(frames: readonly DrawnFrame[], line: number): number {
  let longest = 0;
  let changedAt = frames[0].finishedAt;
  for (const { finishedAt, changed } of frames) {
    if (changed[line]) changedAt = finishedAt;
    longest = Math.max(longest, finishedAt - changedAt);
  }
  return longest;
}
