import {
  MessageChannelMain,
  type MessagePortMain,
  type UtilityProcess,
  utilityProcess,
  type WebContents,
} from 'electron';
import type { PortChannel, ReaderMessage } from './messages.ts';
import { type GivenIds, NO_IDS } from './roster.ts';

const channel: PortChannel = 'crease-cafe:mice';

/** The wait after each death in a row. One death more, and the reader is given up on. */
const RESTART_DELAYS_MS = [100, 300, 1000, 2000];
/** A reader that lived this long was healthy, and its death begins a new row. */
const HEALTHY_MS = 30_000;

/** Keeps a reader running for as long as the page wants one. */
export class MiceSupervisor {
  private reader?: UtilityProcess;
  private restart?: NodeJS.Timeout;
  private givenIds: GivenIds = NO_IDS;

  constructor(
    private readonly program: string,
    private readonly page: WebContents,
  ) {
    // A page that is reloaded or has crashed cannot say that it stopped listening.
    page.on('did-navigate', () => this.stop());
    page.on('render-process-gone', () => this.stop());
    page.on('destroyed', () => this.stop());
  }

  start(): void {
    this.stop();
    this.startReader(0);
  }

  stop(): void {
    const { reader } = this;
    this.reader = undefined;
    clearTimeout(this.restart);
    // A process that is still being started cannot be killed.
    if (reader && !reader.kill()) reader.once('spawn', () => reader.kill());
  }

  private startReader(deaths: number): void {
    const startedAt = performance.now();
    const reader = utilityProcess.fork(this.program, [], { serviceName: 'Mouse reader' });
    this.reader = reader;
    reader.postMessage(this.givenIds, [this.openPortToPage()]);
    reader.on('message', (ids: GivenIds) => {
      if (reader === this.reader) this.givenIds = ids;
    });
    reader.once('exit', (status) => {
      if (reader !== this.reader) return;
      this.reader = undefined;
      const earlierDeaths = performance.now() - startedAt < HEALTHY_MS ? deaths : 0;
      const delay = RESTART_DELAYS_MS.at(earlierDeaths);
      if (delay === undefined) this.giveUp(earlierDeaths + 1, status);
      else this.restart = setTimeout(() => this.startReader(earlierDeaths + 1), delay);
    });
  }

  private giveUp(deaths: number, status: number): void {
    const detail = `The mouse reader ended ${deaths} times in a row, last with status ${status}.`;
    const message: ReaderMessage = {
      events: [{ type: 'trouble', trouble: 'readerFailing', detail }],
    };
    this.openPortToPage().postMessage(message);
  }

  private openPortToPage(): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain();
    this.page.postMessage(channel, null, [port2]);
    return port1;
  }
}
