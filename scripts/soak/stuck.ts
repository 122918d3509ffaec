import type { Pace } from './pace.ts';
import type { Sight } from './sight.ts';

/** For what takes the game no time at all, on a computer that may be very busy. */
const AT_ONCE_MS = 15_000;

export interface Moment {
  readonly at: number;
  /** The latest that there is. */
  readonly sight: Sight;
  /** How many people are at the mice. */
  readonly people: number;
  /** A monkey may hold a round up for as long as it plays. */
  readonly monkeyDeeds: number;
}

interface Rule {
  readonly complaint: string;
  readonly limitMs: number;
  /** It must change within the limit, unless it is null. */
  stateAt(moment: Moment): string | number | null;
}

function rulesFor({ patienceMs, idleSeconds, clockSpeed }: Pace): Rule[] {
  return [
    {
      complaint: 'The page has finished no frame',
      limitMs: AT_ONCE_MS,
      stateAt: ({ sight }) => sight.frames,
    },
    {
      complaint: 'The attract loop has ignored clicks',
      limitMs: AT_ONCE_MS,
      stateAt: ({ sight, people }) => (sight.isAttract && people > 0 ? 'ignoring' : null),
    },
    {
      complaint: 'The table has not been drawn',
      limitMs: patienceMs,
      stateAt: ({ sight }) => (sight.hasDialog ? null : sight.drawCalls),
    },
    {
      complaint: 'The game has not moved on',
      limitMs: patienceMs,
      stateAt: ({ sight, monkeyDeeds }) => `${sight.stage} ${monkeyDeeds}`,
    },
    {
      complaint: 'Left alone, the kiosk has not gone back to its attract loop',
      limitMs: patienceMs + (1000 * idleSeconds) / clockSpeed,
      stateAt: ({ sight, people }) => (!sight.isAttract && people === 0 ? 'alone' : null),
    },
  ];
}

/** Tells a screen that is stuck from one that only waits. */
export class StuckWatch {
  private readonly rules: readonly Rule[];
  private readonly seen = new Map<Rule, { state: unknown; since: number }>();

  constructor(pace: Pace) {
    this.rules = rulesFor(pace);
  }

  /** Says what is stuck, or null. */
  note(moment: Moment): string | null {
    for (const rule of this.rules) {
      const state = rule.stateAt(moment);
      const earlier = this.seen.get(rule);
      if (state === null || state !== earlier?.state)
        this.seen.set(rule, { state, since: moment.at });
      else if (moment.at - earlier.since > rule.limitMs)
        return `${rule.complaint} for ${rule.limitMs / 1000} s, at "${moment.sight.stage}"`;
    }
    return null;
  }

  /** For the time of a fault, which has a limit of its own. */
  forget(): void {
    this.seen.clear();
  }
}
