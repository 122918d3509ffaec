// The utility process. Its events go straight to the page, so a busy main process delays none.

import { now } from './clock.ts';
import type { ReaderMessage } from './messages.ts';
import { readMice } from './readMice.ts';

function die(error: unknown): never {
  console.error(error);
  process.exit(1);
}

// A utility process would only warn, and live on deaf. The supervisor starts a new one.
process.on('uncaughtException', die).on('unhandledRejection', die);

process.parentPort.once('message', ({ data: givenIds, ports: [page] }) => {
  const send = (message: ReaderMessage): void => page.postMessage(message);
  page.on('message', ({ data: askedAt }) => send({ askedAt, answeredAt: now() }));
  page.start();
  void readMice({
    givenIds,
    onIds: (ids) => process.parentPort.postMessage(ids),
    onEvents: (events) => send({ events }),
  });
});
