import type { MemorySample } from './memory.ts';

export interface Recovery {
  readonly fault: string;
  /** Until play was possible again. */
  readonly ms: number;
}

/** All that a run has seen. The verdicts are drawn from it. */
export class Journal {
  readonly tally = { rounds: 0, visits: 0, rightServes: 0, initials: 0, warnings: 0 };
  readonly errors = new Set<string>();
  /** Restarts, and warnings in the log, for which no fault was to blame. */
  readonly unprovoked: string[] = [];
  readonly recoveries: Recovery[] = [];
  readonly memory: MemorySample[] = [];
  mostFolderBytes = 0;
  monkeyDeeds = 0;
  /** How many are at the mice just now. */
  people = 0;
  /** A kill is due, so the next party comes at once, and monkeys behave. */
  wantsPlayers = false;
  /** Why the run could not go on. */
  stuck: string | null = null;
  /** The fault from which the game has yet to recover. */
  fault: string | null = null;
  private logLines = new Set<string>();
  private beganAt = performance.now();

  get minutes(): number {
    return (performance.now() - this.beganAt) / 60_000;
  }

  /** The time of starting the app is not part of the run. */
  begin(): void {
    this.beganAt = performance.now();
  }

  /** Takes the same lines again and again, since the log rotates and cannot be left until the end. */
  noteLog(lines: readonly string[]): void {
    for (const line of lines.filter((one) => !this.logLines.has(one))) {
      if (line.includes('Uncaught')) this.errors.add(line);
      else if (line.includes('[warn]')) this.noteRestart(line);
    }
    this.logLines = new Set(lines);
  }

  noteRestart(text: string): void {
    if (!this.fault) this.unprovoked.push(`In round ${this.tally.rounds + 1}: ${text}`);
  }
}
