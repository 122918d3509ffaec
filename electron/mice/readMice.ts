import { type BackEnd, Trouble } from './backEnd.ts';
import type { MiceEvent } from './events.ts';
import { type GivenIds, NO_IDS, Roster } from './roster.ts';
import { backEndsForThisSystem } from './systems.ts';

interface Reading {
  /** The first batch has `ready` and every mouse that is present, or else `trouble`. */
  onEvents(events: readonly MiceEvent[]): void;
  /** Called before the events that use the ids. */
  onIds?(ids: GivenIds): void;
  readonly givenIds?: GivenIds;
  readonly backEnds?: AsyncIterable<BackEnd> | Iterable<BackEnd>;
}

/** Reads the mice with the first back end that works, until the process ends. */
export async function readMice({
  onEvents,
  onIds,
  givenIds = NO_IDS,
  backEnds = backEndsForThisSystem(),
}: Reading): Promise<void> {
  const batch: MiceEvent[] = [];
  let isReady = false;
  const roster = new Roster((event) => {
    if (batch.push(event) === 1 && isReady) setImmediate(flush);
  }, givenIds);

  function flush(): void {
    if (batch.some(({ type }) => type === 'added' || type === 'removed' || type === 'ready')) {
      onIds?.(roster.givenIds);
    }
    onEvents(batch.splice(0));
  }

  let cause = new Trouble('unsupported', `There is no way to read mice on ${process.platform}.`);
  for await (const backEnd of backEnds) {
    try {
      await backEnd.start(roster);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      cause = error;
      continue;
    }
    roster.forgetAbsent();
    batch.unshift({ type: 'ready', backEnd: backEnd.name });
    isReady = true;
    return flush();
  }
  onEvents([{ type: 'trouble', trouble: cause.trouble, detail: cause.message }]);
}
