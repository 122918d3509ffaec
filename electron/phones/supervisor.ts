import { z } from 'zod';
import { ProcessMonitor } from '../recovery/processMonitor.ts';
import { type CpuLoad, TICK_MS } from '../recovery/timers.ts';
import type { Endpoint, HostMessage, ServerMessage } from './contract.ts';
import type { DishPictures } from './pageFiles.ts';

/** Time for a server that has stopped listening to tell the phones so. */
const GOODBYE_MS = 300;

export type ToProcess =
  | Exclude<HostMessage, { type: 'open' }>
  | {
      readonly type: 'listen';
      readonly wanted: Partial<Endpoint>;
      readonly onlyAddress: string | null;
    }
  | { readonly type: 'pictures'; readonly pictures: DishPictures };

export type FromProcess = ServerMessage | 'alive';

export const hostMessageSchema: z.ZodType<HostMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('open'),
    wanted: z.object({ address: z.ipv4(), port: z.int().min(0).max(65_535) }).partial(),
  }),
  z.object({ type: z.literal('close') }),
  z.object({
    type: z.literal('allow'),
    secret: z.string().min(1),
    code: z.string().min(1),
    tokens: z.array(z.string()),
  }),
  z.object({ type: z.literal('remove'), token: z.string() }),
  z.object({ type: z.literal('show'), token: z.string(), view: z.string() }),
  z.object({ type: z.literal('ping'), askedAt: z.number() }),
]);

export interface ServerProcess {
  send(message: ToProcess): void;
  kill(): void;
  cpuLoad(): CpuLoad;
}

export interface SupervisorOptions {
  /** From `--phones-address`. */
  readonly onlyAddress: string | null;
  fork(onMessage: (message: FromProcess) => void, onExit: () => void): ServerProcess;
  pictures(): DishPictures;
  tellHost(message: ServerMessage): void;
  warn(text: string): void;
}

/** Keeps a server running for as long as the game wants one, at the same address and port. */
export class PhonesSupervisor {
  private server?: ServerProcess;
  private wanted: Partial<Endpoint> = {};
  private restart?: NodeJS.Timeout;
  private ticks?: NodeJS.Timeout;

  constructor(private readonly options: SupervisorOptions) {}

  take(message: HostMessage): void {
    if (message.type === 'open') this.open(message.wanted);
    else if (message.type === 'close') this.close();
    else this.server?.send(message);
    // The game sends this again when the café's menu has changed.
    if (message.type === 'allow')
      this.server?.send({ type: 'pictures', pictures: this.options.pictures() });
  }

  close(): void {
    const server = this.release();
    clearInterval(this.ticks);
    server?.send({ type: 'close' });
    if (server) setTimeout(() => server.kill(), GOODBYE_MS);
  }

  private open(wanted: Partial<Endpoint>): void {
    this.close();
    this.wanted = wanted;
    const monitor = new ProcessMonitor(Date.now);
    this.ticks = setInterval(() => {
      const { server } = this;
      if (server) monitor.tick(() => server.cpuLoad());
      if (monitor.isHung) this.replace(monitor, 'hung');
    }, TICK_MS);
    this.start(monitor);
  }

  private start(monitor: ProcessMonitor): void {
    const { fork, onlyAddress } = this.options;
    const server: ServerProcess = fork(
      (message) => server === this.server && this.hear(message, monitor),
      () => server === this.server && this.replace(monitor, 'ended'),
    );
    this.server = server;
    server.send({ type: 'listen', wanted: this.wanted, onlyAddress });
  }

  private hear(message: FromProcess, monitor: ProcessMonitor): void {
    monitor.noteHeartbeat();
    if (message === 'alive') return;
    if (message.type === 'listening')
      this.wanted = { address: message.address, port: message.port };
    if (message.type === 'trouble') this.close();
    this.options.tellHost(message);
  }

  private replace(monitor: ProcessMonitor, cause: string): void {
    const { warn, tellHost } = this.options;
    this.release()?.kill();
    const delay = monitor.noteFailure();
    if (delay === null) {
      warn(`The phones’ server failed ${monitor.failures} times in a row, and last ${cause}.`);
      this.close();
      tellHost({ type: 'trouble', trouble: 'serverFailing' });
      return;
    }
    warn(`The phones’ server ${cause}. Starting another in ${delay} ms.`);
    this.restart = setTimeout(() => this.start(monitor), delay);
  }

  private release(): ServerProcess | undefined {
    const { server } = this;
    this.server = undefined;
    clearTimeout(this.restart);
    return server;
  }
}
