import { type BackEnd, BackEndError } from './backEnd.ts';
import { type AssignedIds, DeviceRegistry, NO_IDS } from './deviceRegistry.ts';
import type { MiceEvent } from './events.ts';

interface ReadMiceOptions {
  /** The first batch has `ready` and every mouse that is present, or else `trouble`. */
  onEvents(events: readonly MiceEvent[]): void;
  /** Called before the events that use the ids. */
  onIds?(ids: AssignedIds): void;
  readonly assignedIds?: AssignedIds;
  readonly backEnds?: AsyncIterable<BackEnd> | Iterable<BackEnd>;
}

/** Reads the mice with the first back end that works, until the process ends. */
export async function readMice({
  onEvents,
  onIds,
  assignedIds = NO_IDS,
  backEnds = backEndsForThisSystem(),
}: ReadMiceOptions): Promise<void> {
  const batch: MiceEvent[] = [];
  let isReady = false;
  const registry = new DeviceRegistry((event) => {
    if (batch.push(event) === 1 && isReady) setImmediate(flush);
  }, assignedIds);

  function flush(): void {
    if (batch.some(({ type }) => type === 'added' || type === 'removed' || type === 'ready')) {
      onIds?.(registry.assignedIds);
    }
    onEvents(batch.splice(0));
  }

  let cause = new BackEndError(
    'unsupported',
    `There is no way to read mice on ${process.platform}.`,
  );
  for await (const backEnd of backEnds) {
    try {
      await backEnd.start(registry);
    } catch (error) {
      if (!(error instanceof BackEndError)) throw error;
      cause = error;
      continue;
    }
    registry.forgetAbsent();
    batch.unshift({ type: 'ready', backEnd: backEnd.name });
    isReady = true;
    return flush();
  }
  onEvents([{ type: 'trouble', trouble: cause.trouble, detail: cause.message }]);
}

/** The best first. Each is loaded late, as it needs its own system's libraries. */
async function* backEndsForThisSystem(): AsyncGenerator<BackEnd> {
  switch (process.platform) {
    case 'linux':
      if (process.env.DISPLAY) yield (await import('./xinput/xinput.ts')).xinput;
      yield (await import('./evdev/evdev.ts')).evdev;
      break;
    case 'win32':
      yield (await import('./rawInput/rawInput.ts')).rawInput;
      break;
    case 'darwin':
      yield (await import('./ioHid/ioHid.ts')).ioHid;
      break;
  }
}
