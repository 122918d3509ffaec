import {
  MessageChannelMain,
  type MessagePortMain,
  type UtilityProcess,
  utilityProcess,
  type WebContents,
} from 'electron';
import { log } from '../log/log.ts';
import { TICK_MS } from '../recovery/patience.ts';
import { killProcess, loadOf, READER_NAME } from '../recovery/processes.ts';
import { ReaderWatch } from '../recovery/readerWatch.ts';
import type { PortChannel, ReaderMessage } from './messages.ts';
import { type GivenIds, NO_IDS } from './roster.ts';

const channel: PortChannel = 'crease-cafe:mice';

/** Keeps a reader running for as long as the page wants one. */
export class MiceSupervisor {
  private reader?: UtilityProcess;
  private restart?: NodeJS.Timeout;
  private ticks?: NodeJS.Timeout;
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
    const watch = new ReaderWatch(Date.now);
    this.ticks = setInterval(() => {
      watch.tick(() => loadOf(this.reader?.pid));
      if (watch.isHung) this.replaceReader(watch, 'hung');
    }, TICK_MS);
    this.startReader(watch);
  }

  stop(): void {
    clearInterval(this.ticks);
    this.endReader();
  }

  private startReader(watch: ReaderWatch): void {
    const reader = utilityProcess.fork(this.program, [], { serviceName: READER_NAME });
    this.reader = reader;
    reader.postMessage(this.givenIds, [this.openPortToPage()]);
    reader.on('message', (message: GivenIds | 'alive') => {
      if (reader !== this.reader) return;
      watch.hear();
      if (message !== 'alive') this.givenIds = message;
    });
    reader.once('exit', (status) => {
      if (reader !== this.reader) return;
      this.reader = undefined;
      this.replaceReader(watch, `ended with status ${status}`);
    });
  }

  private endReader(): void {
    const { reader } = this;
    this.reader = undefined;
    clearTimeout(this.restart);
    // A process that is still being started cannot be killed.
    if (reader && !killProcess(reader.pid)) reader.once('spawn', () => killProcess(reader.pid));
  }

  private replaceReader(watch: ReaderWatch, fate: string): void {
    this.endReader();
    const delay = watch.noteDeath();
    if (delay === null) {
      this.giveUp(`The mouse reader failed ${watch.deaths} times in a row, and last ${fate}.`);
      return;
    }
    log.warn(`The mouse reader ${fate}. Starting another in ${delay} ms.`);
    this.restart = setTimeout(() => this.startReader(watch), delay);
  }

  private giveUp(detail: string): void {
    this.stop();
    log.warn(`${detail} The system’s pointer takes over.`);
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
