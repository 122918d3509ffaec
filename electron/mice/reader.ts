// The utility process. Its events go straight to the page, so a busy main process delays none.

import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_MS } from '../recovery/timers.ts';
import { now } from './backEnd.ts';
import { batched, joinMoves } from './batching.ts';
import type { PageMessage, ReaderMessage } from './messages.ts';
import { readMice } from './readMice.ts';

/** Five fast mice would otherwise cost the page thousands of messages a second. */
const BETWEEN_MESSAGES_MS = 2;

function crash(error: unknown): never {
  console.error(error);
  process.exit(1);
}

// A utility process would only warn, and keep running without reading. The supervisor starts a new
// one.
process.on('uncaughtException', crash).on('unhandledRejection', crash);

process.parentPort.once('message', ({ data: assignedIds, ports: [page] }) => {
  const send = (message: ReaderMessage): void => page.postMessage(message);
  let onReceived = (): void => {};
  page.on('message', ({ data }: { data: PageMessage }) => {
    if (data === 'received') onReceived();
    else send({ askedAt: data, answeredAt: now() });
  });
  page.start();
  setInterval(() => process.parentPort.postMessage('alive'), TICK_MS / 2);
  void readMice({
    assignedIds,
    onIds: (ids) => process.parentPort.postMessage(ids),
    onEvents: batched((events) => {
      // While it draws, Chromium takes only a few messages a frame, so a queue would grow for ever.
      const received = new Promise<void>((resolve) => {
        onReceived = resolve;
      });
      send({ events: joinMoves(events) });
      return Promise.all([received, sleep(BETWEEN_MESSAGES_MS)]);
    }),
  });
});
