import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket as Connection } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { Admission } from './admission.ts';
import type {
  Endpoint,
  FromPhone,
  HostMessage,
  PhoneRefusal,
  ServerMessage,
  ToPhone,
} from './contract.ts';
import {
  MESSAGES_OF_PHONE,
  MOST_CONNECTIONS_AT_ADDRESS,
  MOST_MESSAGE_BYTES,
  MOST_PHONES,
  MOST_PHONES_AT_ADDRESS,
  REQUESTS_OF_ADDRESS,
} from './limits.ts';
import { phoneMessageSchema } from './messages.ts';
import type { PageFiles } from './pageFiles.ts';
import { PhoneClock } from './phoneClock.ts';
import { RateLimit } from './rateLimit.ts';

/** A phone that locks says nothing, and counts as lost after both of these. */
const SIGN_OF_LIFE = { pingInterval: 1500, pingTimeout: 4000 };
/** For a request to arrive whole, and for a socket to show its credentials. */
const PATIENCE_MS = 10_000;

type PhoneSocket = Socket<FromPhone, ToPhone, object, { token: string }>;

export interface ServerOptions {
  readonly files: PageFiles;
  now(): number;
  tellHost(message: ServerMessage): void;
}

/** Serves the phones' page, and passes messages between the phones and the game. It judges nothing. */
export class PhoneServer {
  private readonly http = createServer(
    { requestTimeout: PATIENCE_MS, connectionsCheckingInterval: PATIENCE_MS },
    (request, response) => this.answer(request, response),
  );
  private readonly sockets = new Server<FromPhone, ToPhone, object, { token: string }>(this.http, {
    ...SIGN_OF_LIFE,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MOST_MESSAGE_BYTES,
    connectTimeout: PATIENCE_MS,
    allowRequest: (request, decide) => decide(null, this.allowsSocket(request)),
  });
  private readonly admission: Admission;
  private readonly requests: RateLimit;
  private readonly connections = new Set<Connection>();
  /** By token. */
  private readonly phones = new Map<string, PhoneSocket>();
  /** As a browser writes it in the Host header. */
  private host = '';

  constructor(private readonly options: ServerOptions) {
    this.admission = new Admission(options.now);
    this.requests = new RateLimit(REQUESTS_OF_ADDRESS, options.now);
    this.http.on('connection', (connection) => this.count(connection));
    this.sockets.engine.on('connection', (connection) => this.limitRate(connection));
    this.sockets.use((socket, next) => next(this.admit(socket)));
    this.sockets.on('connection', (socket) => this.welcome(socket));
  }

  /** Takes another port if this one is in use. It gives the one that it got, or null for none. */
  async listen({ address, port }: Endpoint): Promise<number | null> {
    // Electron 25's utility process takes the rejection of `events.once` for an unhandled one.
    const isListening = await new Promise((resolve) =>
      this.http.once('error', () => resolve(false)).listen(port, address, () => resolve(true)),
    );
    if (!isListening) return port === 0 ? null : this.listen({ address, port: 0 });
    const taken = (this.http.address() as AddressInfo).port;
    this.host = `${address}:${taken}`;
    return taken;
  }

  take(message: Exclude<HostMessage, { type: 'open' | 'close' }>): void {
    switch (message.type) {
      case 'allow':
        this.admission.allow(message);
        break;
      case 'remove':
        this.admission.revoke(message.token);
        this.dismiss(message.token, 'removed');
        break;
      case 'show':
        this.phones.get(message.token)?.emit('view', message.view);
        break;
      case 'ping':
        this.options.tellHost({ ...message, type: 'pong', answeredAt: this.options.now() });
    }
  }

  /** It stops listening at once. The phones are told why, as far as they still hear it. */
  close(): void {
    this.http.close();
    for (const token of this.phones.keys()) this.dismiss(token, 'closed');
  }

  private count(connection: Connection): void {
    const others = [...this.connections].filter(
      ({ remoteAddress }) => remoteAddress === connection.remoteAddress,
    );
    if (others.length >= MOST_CONNECTIONS_AT_ADDRESS) {
      connection.destroy();
      return;
    }
    this.connections.add(connection);
    connection.once('close', () => this.connections.delete(connection));
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const { method, url = '', headers, socket } = request;
    const file = method === 'GET' && this.options.files.find(url, this.host);
    if (!this.requests.take(socket.remoteAddress)) response.writeHead(429).end();
    // Another name is that of a web site which has pointed itself at this address.
    else if (headers.host !== this.host) response.writeHead(403).end();
    else if (file) response.writeHead(200, file.headers).end(file.body);
    else response.writeHead(404).end();
  }

  private allowsSocket({ headers, socket }: IncomingMessage): boolean {
    return (
      this.requests.take(socket.remoteAddress) &&
      headers.host === this.host &&
      headers.origin === `http://${this.host}`
    );
  }

  /** It counts from the socket's first packet, before any credentials. */
  private limitRate(connection: PhoneSocket['conn']): void {
    const packets = new RateLimit(MESSAGES_OF_PHONE, this.options.now);
    connection.on('packet', () => packets.take() || connection.close(true));
  }

  private admit(socket: PhoneSocket): Error | undefined {
    const { auth, address } = socket.handshake;
    const decision = this.admission.decide(auth, address, (token) => {
      const others = [...this.phones.values()].filter(({ data }) => data.token !== token);
      const neighbours = others.filter(({ handshake }) => handshake.address === address);
      return others.length >= MOST_PHONES || neighbours.length >= MOST_PHONES_AT_ADDRESS;
    });
    if ('refusal' in decision) return new Error(decision.refusal);
    socket.data = decision;
    // It takes its place here, since several may be admitted before the first is welcomed.
    this.dismiss(decision.token, 'replaced');
    this.phones.set(decision.token, socket);
    socket.conn.once('close', () => this.forget(socket));
    return undefined;
  }

  private welcome(socket: PhoneSocket): void {
    const { now, tellHost } = this.options;
    const { token } = socket.data;
    const clock = new PhoneClock();
    socket.emit('token', token);
    tellHost({ type: 'connected', token });
    this.keepInStep(socket, clock);

    socket.onAny((event: unknown, sent: unknown) => {
      const { data } = phoneMessageSchema.safeParse(sent);
      if (event !== 'message' || !data) socket.conn.close(true);
      // What was already on its way from a phone that has been cut off does not count.
      else if (socket.connected && socket.conn.readyState === 'open') {
        const message = data.type === 'act' ? { ...data, at: clock.timeOf(data.at, now()) } : data;
        tellHost({ type: 'message', token, message });
      }
    });
    socket.once('disconnect', () => this.forget(socket));
  }

  private keepInStep(socket: PhoneSocket, clock: PhoneClock): void {
    if (!socket.connected) return;
    const { now } = this.options;
    const askedAt = now();
    socket.timeout(PATIENCE_MS).emit('clock', (_late, answeredAt) => {
      if (typeof answeredAt === 'number' && Number.isFinite(answeredAt))
        clock.notePong({ askedAt, answeredAt }, now());
      setTimeout(() => this.keepInStep(socket, clock), clock.nextWait());
    });
  }

  private forget(socket: PhoneSocket): void {
    const { token } = socket.data;
    if (this.phones.get(token) !== socket) return;
    this.phones.delete(token);
    this.options.tellHost({ type: 'disconnected', token });
  }

  private dismiss(token: string, why: PhoneRefusal): void {
    const socket = this.phones.get(token);
    this.phones.delete(token);
    socket?.emit('dismissed', why);
    socket?.disconnect(true);
  }
}
