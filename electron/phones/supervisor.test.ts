import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PhonesSupervisor } from './supervisor.ts';

const LISTENING = { type: 'listening', address: '192.168.1.20', port: 50_001, others: [] };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function supervised() {
  const [servers, told] = [[], []];
  const supervisor = new PhonesSupervisor({
    onlyAddress: null,
    fork: (say, exit) => {
      const server = { say, exit, sent: [], isKilled: false };
      servers.push(server);
      return {
        send: (message) => server.sent.push(message),
        kill: () => Object.assign(server, { isKilled: true }),
        cpuLoad: () => ({ own: 0, gpu: 0, spare: 0 }),
      };
    },
    pictures: () => ({}),
    tellHost: (message) => told.push(message),
    warn: () => {},
  });
  return { supervisor, servers, told };
}

test('no process runs until a server is asked for, nor after it is closed', () => {
  const { supervisor, servers } = supervised();
  supervisor.take({ type: 'ping', askedAt: 0 });
  expect(servers).toEqual([]);
  supervisor.take({ type: 'open', wanted: {} });
  supervisor.take({ type: 'close' });
  servers[0].exit();
  vi.advanceTimersByTime(60_000);
  expect(servers).toMatchObject([
    { isKilled: true, sent: [{ type: 'listen' }, { type: 'close' }] },
  ]);
});

test.each([
  ['ends', (server) => server.exit()],
  ['hangs', () => vi.advanceTimersByTime(3000)],
])('a server that %s is replaced, at the same address and port', (_, fail) => {
  const { supervisor, servers } = supervised();
  supervisor.take({ type: 'open', wanted: {} });
  servers[0].say(LISTENING);
  fail(servers[0]);
  vi.advanceTimersByTime(100);
  expect(servers).toMatchObject([
    { isKilled: true },
    { sent: [{ type: 'listen', wanted: { address: '192.168.1.20', port: 50_001 } }] },
  ]);
});

test('after five failures in a row the game is told', () => {
  const { supervisor, servers, told } = supervised();
  supervisor.take({ type: 'open', wanted: {} });
  for (let failures = 0; failures < 5; failures++) {
    servers.at(-1).exit();
    vi.advanceTimersByTime(2000);
  }
  expect(servers).toHaveLength(5);
  expect(told).toEqual([{ type: 'trouble', trouble: 'serverFailing' }]);
});
