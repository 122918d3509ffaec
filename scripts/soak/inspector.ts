import { type Cafe, wait } from './cafe.ts';
import { bytesIn, logLinesIn } from './dataFolder.ts';
import type { MemorySample } from './memory.ts';
import { bytesHeldBy, type Process, ROLES } from './processes.ts';
import { StuckWatch } from './stuck.ts';

const EVERY_MS = 250;
const MEASURE_EVERY_MS = 2000;

/** Takes the run's measurements. It returns when the run is complete, or cannot go on. */
export async function inspect(cafe: Cafe, shareDone: () => number): Promise<void> {
  const { app, eyes, journal } = cafe;
  const watch = new StuckWatch(cafe.pace);
  let measuredAt = -Infinity;
  while (!journal.stuck && (shareDone() < 1 || journal.fault)) {
    await wait(cafe, EVERY_MS);
    const at = performance.now();
    const { people, monkeyDeeds } = journal;
    journal.noteLog(logLinesIn(cafe.folder));
    if (!app.isRunning) journal.stuck = 'The app has ended';
    else if (journal.fault) watch.forget();
    else journal.stuck ??= watch.note({ at, sight: eyes.sight, people, monkeyDeeds });

    if (at - measuredAt < MEASURE_EVERY_MS) continue;
    measuredAt = at;
    measure(cafe, shareDone());
  }
}

function measure({ app, eyes, folder, journal }: Cafe, share: number): void {
  journal.mostFolderBytes = Math.max(journal.mostFolderBytes, bytesIn(folder));
  // Like with like: always the same screen, and nobody at it.
  if (eyes.sight.isAttract && journal.people === 0 && app.isRunning)
    journal.memory.push({ share, bytes: bytesByRole(app.processes) });
}

function bytesByRole(processes: readonly Process[]): MemorySample['bytes'] {
  const bytes = Object.fromEntries(ROLES.map((role) => [role, 0]));
  for (const process of processes) bytes[process.role] += bytesHeldBy(process);
  return bytes as MemorySample['bytes'];
}
