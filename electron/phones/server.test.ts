import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { io } from 'socket.io-client';
import { test as base, expect } from 'vitest';
import { PageFiles } from './pageFiles.ts';
import { PhoneServer } from './server.ts';

const LOOPBACK = '127.0.0.1';
const UNDO = { type: 'act', action: { type: 'undo' }, number: 1, epoch: 0, at: 0 };
const WAIT = { timeout: 60_000 };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  table: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'crease-cafe-'));
    mkdirSync(path.join(folder, 'phone', 'assets'), { recursive: true });
    for (const file of ['phone/index.html', 'phone/assets/page.js', 'phone/other.js', 'kiosk.json'])
      writeFileSync(path.join(folder, file), file);
    const files = new PageFiles(path.join(folder, 'phone'));
    files.setPictures({ 'soup.webp': btoa('soup') });

    const [told, sockets] = [[], []];
    // The clock stands still, so that no limit depends on the machine's speed.
    const server = new PhoneServer({
      files,
      now: () => 1000,
      tellHost: (message) => told.push(message),
    });
    const port = await server.listen({ address: LOOPBACK, port: 0 });
    server.take({ type: 'allow', secret: 'secret', code: '123456', tokens: [] });
    const origin = `http://${LOOPBACK}:${port}`;

    /** Resolves with the socket once it has its token, or with why it was refused. */
    const join = (auth = { secret: 'secret' }, { headers = {}, localAddress = LOOPBACK } = {}) => {
      const socket = io(origin, {
        auth,
        localAddress,
        transports: ['websocket'],
        forceNew: true,
        reconnection: false,
        extraHeaders: { origin, ...headers },
      });
      sockets.push(socket);
      return new Promise((resolve) => {
        socket.on('token', (token) => resolve(Object.assign(socket, { token })));
        socket.on('connect_error', ({ message }) => resolve(message));
      });
    };
    const request = async (url, options = {}) => {
      const [response] = await once(
        get({ host: LOOPBACK, port, path: url, agent: false, ...options }),
        'response',
      );
      const body = await buffer(response);
      return response.statusCode === 200 ? gunzipSync(body).toString() : response.statusCode;
    };
    const messagesOf = ({ token }) =>
      told.flatMap((one) => (one.type === 'message' && one.token === token ? one.message : []));
    await use({ server, port, told, join, request, messagesOf });

    for (const socket of sockets) socket.close();
    server.close();
    rmSync(folder, { recursive: true });
  },
});

const eventOf = (socket, name) => new Promise((resolve) => socket.once(name, resolve));

test('it gives out the page and the dish pictures, and no other file', async ({
  table: { request },
}) => {
  expect(await request('/?from=camera')).toBe('phone/index.html');
  expect(await request('/assets/page.js')).toBe('phone/assets/page.js');
  expect(await request('/dishes/soup.webp')).toBe('soup');
  for (const url of [
    '/other.js',
    '/../kiosk.json',
    '/assets/../../kiosk.json',
    '/assets/%2e%2e/other.js',
    '/dishes/',
    '/constructor',
  ])
    expect(await request(url), url).toBe(404);
  expect(await request('/', { method: 'POST' })).toBe(404);
  expect(await request('/socket.io/?EIO=4&transport=polling')).toBe(400);
});

test('another Host or Origin is refused, even with the secret', async ({
  table: { request, join, told, port },
}) => {
  const host = `elsewhere.test:${port}`;
  expect(await request('/', { headers: { host } })).toBe(403);
  for (const headers of [{ origin: `http://${host}` }, { origin: 'null' }, { host }])
    expect(await join(undefined, { headers })).toBe('websocket error');
  expect(told).toEqual([]);
});

test('an old code lets nobody in', async ({ table: { join, told } }) => {
  expect(await join({ secret: 'last week' })).toBe('wrongCode');
  expect(await join({ token: 'last week' })).toBe('unknownToken');
  expect(told).toEqual([]);
});

test('each phone is sent only its own view', async ({ table: { server, join } }) => {
  const phones = [await join(), await join({ code: '123456' })];
  const views = phones.map((phone) => eventOf(phone, 'view'));
  for (const { token } of phones) server.take({ type: 'show', token, view: `for ${token}` });
  expect(await Promise.all(views)).toEqual(phones.map(({ token }) => `for ${token}`));
});

for (const [what, ...sent] of [
  ['text', 'message', 'undo'],
  ['nothing', 'message'],
  ['another event', 'quit', UNDO],
  ['a verdict', 'message', { ...UNDO, action: { type: 'verdict', outcome: 'right' } }],
  ['a pause', 'message', { ...UNDO, action: { type: 'pause' } }],
  ['a move for another’s seat', 'message', { ...UNDO, action: { type: 'undo', seat: 1 } }],
  ['another’s token', 'message', { ...UNDO, token: 'other' }],
  ['no time', 'message', { ...UNDO, at: null }],
  [
    'too much',
    'message',
    { ...UNDO, action: { type: 'name', name: '名'.repeat(1000), isClaim: false } },
  ],
  ['bytes', 'message', Buffer.alloc(10)],
])
  test(`a phone that sends ${what} is cut off, and the others play on`, async ({
    table: { join, messagesOf },
  }) => {
    const [bad, good] = [await join(), await join()];
    bad.emit(...sent).emit('message', UNDO);
    await eventOf(bad, 'disconnect');
    good.emit('message', UNDO);
    await expect.poll(() => messagesOf(good), WAIT).toEqual([{ ...UNDO, at: 1000 }]);
    expect(messagesOf(bad)).toEqual([]);
  });

test('a flood is cut off after 150 messages, and the phone may come back', async ({
  table: { join, messagesOf },
}) => {
  const phone = await join();
  for (let number = 0; number < 1000; number++) phone.emit('message', { ...UNDO, number });
  await eventOf(phone, 'disconnect');
  expect(messagesOf(phone).length).toBeLessThan(150);
  expect((await join({ token: phone.token })).token).toBe(phone.token);
});

test('a token works in one place at a time, and ends when its phone is removed', async ({
  table: { server, join, told },
}) => {
  const first = await join();
  const { token } = first;
  const replaced = eventOf(first, 'dismissed');
  const second = await join({ token });
  expect(await replaced).toBe('replaced');
  server.take({ type: 'remove', token });
  expect(await eventOf(second, 'dismissed')).toBe('removed');
  expect(await join({ token })).toBe('unknownToken');
  expect(told.map(({ type }) => type)).toEqual(['connected', 'connected']);
});

test('the fifth phone from one address is refused', async ({ table: { join } }) => {
  const phones = await Promise.all(Array.from({ length: 5 }, () => join()));
  expect(phones.filter((phone) => phone === 'full')).toHaveLength(1);
});

// Only Linux answers on all of 127.0.0.0/8.
test.runIf(process.platform === 'linux')(
  'the 33rd phone is refused, until another has gone',
  async ({ table: { join, told } }) => {
    const from = (index) => join(undefined, { localAddress: `127.0.0.${index + 2}` });
    const phones = await Promise.all(Array.from({ length: 32 }, (_, index) => from(index)));
    expect(await from(32)).toBe('full');
    phones[0].close();
    await expect
      .poll(() => told.at(-1), WAIT)
      .toEqual({ type: 'disconnected', token: phones[0].token });
    expect((await from(32)).token).toBeDefined();
  },
);

test('the 33rd connection from one address is closed at once', async ({ table: { port } }) => {
  const open = async () => {
    const connection = connect(port, LOOPBACK).resume();
    await once(connection, 'connect');
    return connection;
  };
  const connections = [];
  while (connections.length < 32) connections.push(await open());
  await once(await open(), 'close');
  expect(connections.filter(({ destroyed }) => destroyed)).toEqual([]);
  for (const connection of connections) connection.destroy();
});

test('too many requests from one address are refused', async ({ table: { request } }) => {
  for (let count = 0; count < 150; count++) expect(await request('/none')).toBe(404);
  expect(await request('/')).toBe(429);
});

test('once closed it tells the phones, and nothing listens', async ({
  table: { server, join, request },
}) => {
  const phone = await join();
  server.close();
  expect(await eventOf(phone, 'dismissed')).toBe('closed');
  await expect(request('/')).rejects.toThrow('ECONNREFUSED');
});
