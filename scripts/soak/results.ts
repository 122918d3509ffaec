// All that a run has seen, and the verdicts that are drawn from it.
import { type Figure, figure, growthPercent, median, meetsTarget } from '../lib/figures.ts';
import { FAULT_NAMES, KILLS_BEGIN } from './faults.ts';
import type { Snapshot } from './injected/watcher.ts';
import type { Pace } from './options.ts';
import { ROLES, type Role } from './processes.ts';

/** Memory is not judged during this first share of the run. */
const WARM_UP_ENDS = 0.15;
/** The median of fewer samples would be chance. */
const FEWEST_SAMPLES = 10;
const MOST_NOTES_OF_A_KIND = 10;
const MB = 1e6;

/** `share` is how much of the run had passed. */
type MemorySample = { share: number; bytes: Record<Role | 'all', number> };
type Section = { title: string; figures: Figure[]; notes: string[] };

export class Results {
  readonly counts = { rounds: 0, visits: 0, rightServes: 0, initials: 0, warnings: 0, random: 0 };
  readonly errors = new Set<string>();
  /** Restarts, and warnings in the log, that no fault caused. */
  readonly restarts: string[] = [];
  /** How long each fault took until play was possible again. */
  readonly recoveries: { fault: string; ms: number }[] = [];
  readonly memory: MemorySample[] = [];
  minutes = 0;
  mostFolderBytes = 0;
  /** Why the run could not go on. */
  stuck: string | null = null;
  isInFault = false;
  private logLines = new Set<string>();

  /** The log rotates, so it is read throughout the run, and the same lines come again and again. */
  noteLog(lines: readonly string[]): void {
    for (const line of lines.filter((one) => !this.logLines.has(one))) {
      if (line.includes('Uncaught')) this.errors.add(line);
      else if (line.includes('[warn]')) this.noteRestart(line);
    }
    this.logLines = new Set(lines);
  }

  noteRestart(text: string): void {
    if (!this.isInFault) this.restarts.push(`In round ${this.counts.rounds + 1}: ${text}`);
  }
}

export function hasPassed(results: Results): boolean {
  const figures = Object.values(sectionsOf(results)).flatMap((section) => section.figures);
  return !figures.map(meetsTarget).includes(false);
}

export function progressLine(results: Results, share: number): string {
  const { minutes, counts, recoveries, errors, restarts, memory } = results;
  return [
    `${Math.floor(100 * share)}% in ${minutes.toFixed(1)} min`,
    `rounds ${counts.rounds}, visits ${counts.visits}, faults ${recoveries.length}`,
    `errors ${errors.size}, restarts without a fault ${restarts.length}`,
    ...memory.slice(-1).map(({ bytes }) => `${Math.round(bytes.all / MB)} MB`),
  ].join(', ');
}

export function sectionsOf(results: Results): Record<string, Section> {
  const { minutes, counts, errors, stuck, restarts, mostFolderBytes } = results;
  const play = [
    figure('time', minutes, 'min'),
    figure('rounds', counts.rounds),
    figure('visits', counts.visits),
    figure('right serves by people', counts.rightServes),
    figure('pads for initials', counts.initials),
    figure('idle warnings', counts.warnings),
    figure('random actions', counts.random),
  ];
  const trouble = [
    figure('uncaught errors', errors.size, '', { exactly: 0 }),
    figure('stuck screens', stuck ? 1 : 0, '', { exactly: 0 }),
    figure('restarts that no fault caused', restarts.length, '', { exactly: 0 }),
    figure('data folder at its largest', mostFolderBytes / MB, 'MB', { atMost: 20 }),
  ];
  const notes = [stuck ? [stuck] : [], [...errors], restarts].flatMap((lines) =>
    lines.slice(0, MOST_NOTES_OF_A_KIND),
  );
  return {
    play: { title: 'Play', figures: play, notes: [] },
    trouble: { title: 'Trouble', figures: trouble, notes },
    recovery: recoverySection(results),
    memory: memorySection(results.memory),
  };
}

function recoverySection({ recoveries }: Results): Section {
  const figures: Figure[] = [];
  const missed: string[] = [];
  for (const name of FAULT_NAMES) {
    const times = recoveries.filter(({ fault }) => fault === name).map(({ ms }) => ms / 1000);
    if (times.length === 0) missed.push(name);
    else
      figures.push(figure(`${name}, of ${times.length}`, Math.max(...times), 's', { atMost: 5 }));
  }
  const notes = missed.length > 0 ? [`The run ended before: ${missed.join(', ')}.`] : [];
  return { title: 'From a fault until play is possible, at worst', figures, notes };
}

/** A kill would wipe out a leak, so growth is judged between the warm-up and the first kill. */
export function memorySection(samples: readonly MemorySample[]): Section {
  const title = 'Memory in the attract loop';
  const steady = samples.filter(({ share }) => share >= WARM_UP_ENDS && share < KILLS_BEGIN);
  const amongKills = samples.filter(({ share }) => share >= KILLS_BEGIN);
  const quarter = Math.floor(steady.length / 4);
  if (quarter < FEWEST_SAMPLES)
    return { title, figures: [], notes: ['Not judged: the run was too short.'] };

  const [early, late] = [steady.slice(0, quarter), steady.slice(-quarter)];
  const megabytes = (some: MemorySample[], role: Role | 'all' = 'all'): number =>
    median(some.map(({ bytes }) => bytes[role])) / MB;
  const growth = (name: string, some: MemorySample[]): Figure =>
    figure(name, growthPercent(megabytes(early), megabytes(some)), '%', { atMost: 10 });
  const figures = [growth('growth of all processes', late)];
  if (amongKills.length > 0) figures.push(growth('the same, among the kills', amongKills));
  for (const role of ['all', ...ROLES] as const) {
    figures.push(figure(`${role}, early`, megabytes(early, role), 'MB'));
    figures.push(figure(`${role}, late`, megabytes(late, role), 'MB'));
  }
  return { title, figures, notes: [] };
}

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
