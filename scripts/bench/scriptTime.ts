import type { TraceEvent } from './trace.ts';

export const SCRIPT_CATEGORIES = ['devtools.timeline', 'v8.execute'];

/** Every way into the page's script: listeners, timers, frames and messages, and then promises. */
const SCRIPT_EVENTS = ['FunctionCall', 'RunMicrotasks'];

export interface ScriptTime {
  /** By the clock. */
  ms: number;
  /** Less the time for which other threads had the core. */
  cpuMs: number;
}

/** For each frame that the probe's recorder stamped, all script that ran since the one before. */
export function scriptTimeByFrame(events: readonly TraceEvent[]): ScriptTime[] {
  const firstStamp = events.find(isStamp);
  const frames: ScriptTime[] = [];
  let frame: ScriptTime | undefined;
  let busyUntil = 0;
  for (const event of events) {
    const { name, pid, tid, ts, dur = 0, tdur = dur, args } = event;
    if (pid !== firstStamp?.pid || tid !== firstStamp.tid) continue;
    if (isStamp(event)) {
      if (frame) frames.push(frame);
      frame = { ms: 0, cpuMs: 0 };
    }
    // What begins inside another event has been counted with it.
    if (!SCRIPT_EVENTS.includes(name) || ts < busyUntil) continue;
    busyUntil = ts + dur;
    if (!frame || args?.data?.functionName?.endsWith('endOfFrame')) continue;
    frame.ms += dur / 1000;
    frame.cpuMs += tdur / 1000;
  }
  return frames;
}

function isStamp({ name, args }: TraceEvent): boolean {
  return name === 'TimeStamp' && args?.data?.message === 'frame drawn';
}
