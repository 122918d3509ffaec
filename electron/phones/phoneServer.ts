// The server's own process: a utility process of Electron's, or a child of Node's for a browser.

import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { TICK_MS } from '../recovery/timers.ts';
import { privateAddresses } from './addresses.ts';
import type { Endpoint } from './contract.ts';
import { PageFiles } from './pageFiles.ts';
import { PhoneServer } from './server.ts';
import type { FromProcess, ToProcess } from './supervisor.ts';

/** The one after the game's own in a browser. A phone keeps its token by address and port. */
const USUAL_PORT = 4417;

const tell = (message: FromProcess): unknown =>
  process.parentPort ? process.parentPort.postMessage(message) : process.send?.(message);

const files = new PageFiles(path.join(__dirname, '..', 'phone'));
const server = new PhoneServer({ files, now: () => performance.now(), tellHost: tell });

async function listen(wanted: Partial<Endpoint>, onlyAddress: string | null): Promise<void> {
  const addresses = onlyAddress ? [onlyAddress] : privateAddresses(networkInterfaces());
  const address = addresses.find((one) => one === wanted.address) ?? addresses.at(0);
  if (!address) {
    tell({ type: 'trouble', trouble: 'noNetwork' });
    return;
  }
  const others = addresses.filter((other) => other !== address);
  const port = await server.listen({ address, port: wanted.port ?? USUAL_PORT });
  tell(
    port === null
      ? { type: 'trouble', trouble: 'cannotListen' }
      : { type: 'listening', address, port, others },
  );
}

function take(message: ToProcess): void {
  if (message.type === 'listen') void listen(message.wanted, message.onlyAddress);
  else if (message.type === 'pictures') files.setPictures(message.pictures);
  else if (message.type === 'close') server.close();
  else server.take(message);
}

function crash(error: unknown): never {
  console.error(error);
  process.exit(1);
}

// A utility process would only warn. The supervisor starts a new one.
process.on('uncaughtException', crash).on('unhandledRejection', crash);
process.parentPort?.on('message', ({ data }) => take(data));
process.on('message', take).on('disconnect', () => process.exit());
setInterval(() => tell('alive'), TICK_MS / 2);
