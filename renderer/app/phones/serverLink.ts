import { createStore } from 'zustand/vanilla';
import type { Clock } from '../../platform/clock.ts';
import type { PhoneLink } from '../../platform/phoneLink.ts';
import { ClockOffset } from '../../platform/phones.ts';
import type { Endpoint, HostMessage, PhonesTrouble, ServerMessage } from '../../platform/shell.ts';
import type { Stop } from '../../platform/store.ts';

/** Quick pings at first. A page that is busy drawing answers few of them promptly. */
const FIRST_PINGS = { count: 20, everyMs: 100 };
const PING_EVERY_MS = 1000;

export type ServerState =
  | { readonly status: 'off' | 'starting' }
  | ({ readonly status: 'listening'; readonly others: readonly string[] } & Endpoint)
  | { readonly status: 'failed'; readonly trouble: PhonesTrouble };

/** The phones' server as the game sees it: where it listens, and what its clock says. */
export class ServerLink {
  readonly state = createStore<ServerState>(() => ({ status: 'off' }));
  private offset = new ClockOffset();
  private cancelPing: Stop = () => {};

  constructor(
    private readonly link: PhoneLink,
    private readonly clock: Clock,
    listener: (message: ServerMessage) => void,
  ) {
    link.listen((message) => {
      if (this.state.getState().status === 'off') return;
      this.take(message);
      listener(message);
    });
  }

  open(wanted: Partial<Endpoint>): void {
    this.state.setState({ status: 'starting' }, true);
    this.link.tell({ type: 'open', wanted });
  }

  close(): void {
    this.cancelPing();
    this.state.setState({ status: 'off' }, true);
    this.link.tell({ type: 'close' });
  }

  tell(message: HostMessage): void {
    if (this.state.getState().status === 'listening') this.link.tell(message);
  }

  /** A time of the server's on the app's clock. It is now, until the two have been compared. */
  timeOf(serverTime: number): number {
    const time = serverTime + this.offset.value;
    return Number.isNaN(time) ? this.clock.now() : Math.min(time, this.clock.now());
  }

  private take(message: ServerMessage): void {
    if (message.type === 'pong') this.offset.add(message, this.clock.now());
    if (message.type === 'trouble') {
      this.cancelPing();
      this.state.setState({ status: 'failed', trouble: message.trouble }, true);
    }
    if (message.type === 'listening') {
      const { address, port, others } = message;
      this.state.setState({ status: 'listening', address, port, others }, true);
      this.offset = new ClockOffset();
      this.ping(0);
    }
  }

  private ping(count: number): void {
    const ms = count < FIRST_PINGS.count ? FIRST_PINGS.everyMs : PING_EVERY_MS;
    this.cancelPing();
    this.cancelPing = this.clock.after(ms, () => this.ping(count + 1));
    this.tell({ type: 'ping', askedAt: this.clock.now() });
  }
}
