// The utility process. Its events go straight to the page, so a busy main process delays none.

import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_MS } from '../recovery/patience.ts';
import { now } from './clock.ts';
import { joinMoves } from './joinMoves.ts';
import type { PageMessage, ReaderMessage } from './messages.ts';
import { paced } from './paced.ts';
import { readMice } from './readMice.ts';

/** Five fast mice would otherwise cost the page thousands of messages a second. */
const BETWEEN_MESSAGES_MS = 2;

function die(error: unknown): never {
  console.error(error);
  process.exit(1);
}

// A utility process would only warn, and live on deaf. The supervisor starts a new one.
process.on('uncaughtException', die).on('unhandledRejection', die);

process.parentPort.once('message', ({ data: givenIds, ports: [page] }) => {
  const send = (message: ReaderMessage): void => page.postMessage(message);
  let onTaken = (): void => {};
  page.on('message', ({ data }: { data: PageMessage }) => {
    if (data === 'taken') onTaken();
    else send({ askedAt: data, answeredAt: now() });
  });
  page.start();
  setInterval(() => process.parentPort.postMessage('alive'), TICK_MS / 2);
  void readMice({
    givenIds,
    onIds: (ids) => process.parentPort.postMessage(ids),
    onEvents: paced((events) => {
      // While it draws, Chromium takes only a few messages a frame, so a queue would grow for ever.
      const taken = new Promise<void>((resolve) => {
        onTaken = resolve;
      });
      send({ events: joinMoves(events) });
      return Promise.all([taken, sleep(BETWEEN_MESSAGES_MS)]);
    }),
  });
});
