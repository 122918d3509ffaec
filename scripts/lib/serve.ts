import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { APP_URL, serveAppFile } from '../../electron/appFiles.ts';
import { BUILT_RENDERER } from './paths.ts';

const LOOPBACK = '127.0.0.1';
const ANY_PORT = 0;
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export interface Served {
  readonly url: string;
  readonly close: () => Promise<void>;
}

/** Serves the built game on loopback as the desktop does, on another port if this one is taken. */
export async function serveGame(
  port: number = ANY_PORT,
  folder: string = BUILT_RENDERER,
): Promise<Served> {
  const server = createServer((request, response) => answer(folder, request, response)).listen(
    port,
    LOOPBACK,
  );
  try {
    await once(server, 'listening');
  } catch (error) {
    if (port === ANY_PORT) throw error;
    return serveGame(ANY_PORT, folder);
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: async () => {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

async function answer(
  folder: string,
  { url = '/' }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const file = await serveAppFile(folder, APP_URL + url.slice(1));
  file.headers.forEach((value, name) => {
    response.setHeader(name, value);
  });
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
