// For a game in a browser, this does what the shell does: it keeps a server for its phones.

import { fork } from 'node:child_process';
import type { Server as HttpServer } from 'node:http';
import path from 'node:path';
import { Server } from 'socket.io';
import {
  hostMessageSchema,
  PhonesSupervisor,
  type SupervisorOptions,
} from '../../electron/phones/supervisor.ts';
import { BUILT_SHELL } from './paths.ts';

/** `host` is the game's own address and port. Only a page from there is heard. */
export function relayToPhones(
  server: HttpServer,
  host: string,
  onlyAddress: string | null,
): Server {
  const pages = new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    allowRequest: ({ headers }, decide) =>
      decide(null, headers.host === host && headers.origin === `http://${host}`),
  });
  pages.on('connection', (page) => {
    const supervisor = new PhonesSupervisor({
      onlyAddress,
      fork: forkServer,
      // Only a kiosk has a menu of its own.
      pictures: () => ({}),
      tellHost: (message) => page.send(message),
      warn: console.warn,
    });
    page.on('message', (sent: unknown) => {
      const { data } = hostMessageSchema.safeParse(sent);
      if (data) supervisor.take(data);
    });
    page.on('disconnect', () => supervisor.close());
  });
  return pages;
}

const forkServer: SupervisorOptions['fork'] = (onMessage, onExit) => {
  const server = fork(path.join(BUILT_SHELL, 'phoneServer.cjs'), { execArgv: [] });
  server.on('message', onMessage).once('exit', onExit).on('error', onExit);
  return {
    send: (message) => server.send(message),
    kill: () => server.kill('SIGKILL'),
    // Node does not tell a child's load, so all of its silence counts.
    cpuLoad: () => ({ own: 0, gpu: 0, spare: 0 }),
  };
};
