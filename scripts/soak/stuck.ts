import type { Snapshot } from './injected/watcher.ts';
import type { Pace } from './options.ts';

/** For what takes the game no time at all, on a computer that may be very busy. */
const AT_ONCE_MS = 15_000;

/** `randomActions` is a count: random input may hold a round up for as long as it goes on. */
type Observation = Snapshot & { people: number; randomActions: number };

/** What is wrong, the limit in ms, and a value that must change within it unless it is null. */
type Rule = [complaint: string, limitMs: number, value: string | number | null];

function rulesFor(now: Observation, { stuckAfterMs, idleSeconds, clockSpeed }: Pace): Rule[] {
  const isIgnoring = now.isAttract && now.people > 0;
  const isAlone = !now.isAttract && now.people === 0;
  const aloneMs = stuckAfterMs + (1000 * idleSeconds) / clockSpeed;
  return [
    ['The page has finished no frame', AT_ONCE_MS, now.frames],
    ['The attract loop has ignored clicks', AT_ONCE_MS, isIgnoring ? 'ignoring' : null],
    ['The table has not been drawn', stuckAfterMs, now.hasDialog ? null : now.drawnFrames],
    ['The game has not moved on', stuckAfterMs, `${now.headings} ${now.randomActions}`],
    ['Left alone, it has not gone back to its attract loop', aloneMs, isAlone ? 'alone' : null],
  ];
}

/** Returns a function that is given each observation, and says what is stuck, or null. */
export function stuckDetector(
  pace: Pace,
): (now: Observation, at: number, isInFault: boolean) => string | null {
  const lastChanges = new Map<string, { value: unknown; at: number }>();
  return (now, at, isInFault) => {
    // A fault has a time limit of its own.
    if (isInFault) lastChanges.clear();
    for (const [complaint, limitMs, value] of rulesFor(now, pace)) {
      const last = lastChanges.get(complaint);
      if (value === null || value !== last?.value) lastChanges.set(complaint, { value, at });
      else if (at - last.at > limitMs)
        return `${complaint} for ${limitMs / 1000} s, at "${now.headings}"`;
    }
    return null;
  };
}
