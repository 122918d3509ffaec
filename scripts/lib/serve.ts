import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { APP_URL, securityPolicy, serveAppFile } from '../../electron/appFiles.ts';
import { BUILT_RENDERER } from './paths.ts';
import { relayToPhones } from './phoneRelay.ts';

const LOOPBACK = '127.0.0.1';
const ANY_PORT = 0;
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export interface Served {
  readonly url: string;
  readonly close: () => Promise<void>;
}

/**
 * Serves the built game on loopback as the desktop does, on another port if this one is taken. Phones
 * are served on loopback too, unless `phonesAddress` is another, or null for a private one.
 */
export async function serveGame(
  port: number = ANY_PORT,
  folder: string = BUILT_RENDERER,
  phonesAddress: string | null = LOOPBACK,
): Promise<Served> {
  const server = createServer((request, response) => answer(folder, request, response)).listen(
    port,
    LOOPBACK,
  );
  try {
    await once(server, 'listening');
  } catch (error) {
    if (port === ANY_PORT) throw error;
    return serveGame(ANY_PORT, folder, phonesAddress);
  }
  const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const sockets = relayToPhones(server, host, phonesAddress);
  return {
    url: `http://${host}/`,
    close: async () => {
      server.closeAllConnections();
      await sockets.close();
    },
  };
}

async function answer(
  folder: string,
  { url = '/', socket }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const file = await serveAppFile(folder, APP_URL + url.slice(1));
  file.headers.forEach((value, name) => {
    response.setHeader(name, value);
  });
  // In place of the shell's calls, the page has a socket for its phones.
  response.setHeader(
    'Content-Security-Policy',
    securityPolicy(`ws://${LOOPBACK}:${socket.localPort}`),
  );
  response.writeHead(file.status).end(Buffer.from(await file.arrayBuffer()));
}

/** $BROWSER may name another browser than the default one, or `none`. */
export function openInBrowser(url: string): void {
  const opener = process.env.BROWSER || (OPENERS[process.platform] ?? 'xdg-open');
  if (opener === 'none') return;
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.log(`There is no ${opener} here, so open that address yourself.`))
    .unref();
}
