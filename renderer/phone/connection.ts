import { io, type Socket } from 'socket.io-client';
import { createStore } from 'zustand/vanilla';
import { parseView } from '../app/phones/phoneView.ts';
import type { Clock } from '../platform/clock.ts';
import type {
  Credentials,
  FromPhone,
  PhoneMessage,
  PhoneRefusal,
  ToPhone,
} from '../platform/shell.ts';
import type { Stop } from '../platform/store.ts';
import type { HostMirror } from './hostMirror.ts';

const RETRY_MS = 1000;
const CONNECT_TIMEOUT_MS = 4000;
const TOKEN_KEY = 'crease-cafe/phone-token';

export type JoinTrouble = Exclude<PhoneRefusal, 'unknownToken' | 'notReady'> | 'unreachable';

export interface ConnectionState {
  /** `out` has no token. With one, it goes on trying for as long as it is `away`. */
  readonly status: 'out' | 'joining' | 'connected' | 'away';
  readonly trouble: JoinTrouble | null;
}

/** A phone's socket. It keeps its token through a reload, and finds its way back by itself. */
export class Connection {
  readonly state = createStore<ConnectionState>(() => ({ status: 'out', trouble: null }));
  private readonly socket: Socket<ToPhone, FromPhone> = io({
    transports: ['websocket'],
    autoConnect: false,
    // socket.io would not try again after a refusal, or after the server has said goodbye.
    reconnection: false,
    timeout: CONNECT_TIMEOUT_MS,
  });
  private token = localStorage.getItem(TOKEN_KEY);
  private cancelRetry: Stop = () => {};

  constructor(
    private readonly clock: Clock,
    private readonly host: HostMirror,
    /** From the QR code. Empty if the address was typed. */
    readonly secret: string,
  ) {
    this.socket
      .on('token', (token) => {
        this.token = token;
        localStorage.setItem(TOKEN_KEY, token);
        this.state.setState({ status: 'connected', trouble: null });
      })
      .on('view', (text) => host.receive(parseView(text)))
      .on('clock', (answer) => answer(clock.now()))
      .on('dismissed', (why) => this.onRefusal(why))
      .on('connect_error', ({ message }) => this.onRefusal(message))
      .on('disconnect', (reason) => reason !== 'io client disconnect' && this.onRefusal(reason));
    if (this.token) {
      this.state.setState({ status: 'away' });
      this.connect({ token: this.token });
    }
  }

  /** With an empty code, it goes by the QR code's secret. */
  join(name: string, code: string): void {
    if (this.state.getState().status !== 'out') return;
    this.host.reset();
    this.host.act({ type: 'name', name, isClaim: false });
    this.state.setState({ status: 'joining' });
    this.connect(code ? { code } : { secret: this.secret });
  }

  send(message: PhoneMessage): void {
    if (this.socket.connected) this.socket.emit('message', message);
  }

  private connect(credentials: Credentials): void {
    this.socket.auth = credentials;
    this.socket.connect();
  }

  /** `why` is a `PhoneRefusal`, or else the network's own complaint. */
  private onRefusal(why: string): void {
    const { status } = this.state.getState();
    this.socket.disconnect();
    if (why === 'removed' || why === 'replaced') this.giveUp(why);
    else if (why === 'unknownToken') this.giveUp(this.host.state.getState().view ? 'closed' : null);
    else if (status === 'joining')
      this.giveUp(
        (['wrongCode', 'tooManyGuesses', 'full'] as const).find((one) => one === why) ??
          'unreachable',
      );
    else {
      // A tournament may open again, and know this token.
      if (why === 'closed' || why === 'full') this.state.setState({ trouble: why });
      this.onLost();
    }
  }

  private onLost(): void {
    const { token } = this;
    this.host.noteLost();
    this.cancelRetry();
    if (!token) return;
    this.state.setState({ status: 'away' });
    this.cancelRetry = this.clock.after(RETRY_MS, () => this.connect({ token }));
  }

  /** The stored token stays, since another tab may be using it. */
  private giveUp(trouble: JoinTrouble | null): void {
    this.token = null;
    this.cancelRetry();
    this.state.setState({ status: 'out', trouble });
    this.host.reset();
  }
}
