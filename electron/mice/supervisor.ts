import {
  MessageChannelMain,
  type MessagePortMain,
  type UtilityProcess,
  utilityProcess,
  type WebContents,
} from 'electron';
import { log } from '../log.ts';
import { cpuLoadOf, killUtilityProcess, READER_NAME } from '../recovery/processes.ts';
import { ProcessMonitor } from '../recovery/processMonitor.ts';
import { TICK_MS } from '../recovery/timers.ts';
import { type AssignedIds, NO_IDS } from './deviceRegistry.ts';
import type { PortChannel, ReaderMessage } from './messages.ts';

const channel: PortChannel = 'crease-cafe:mice';

/** Keeps a reader running for as long as the page wants one. */
export class MiceSupervisor {
  private reader?: UtilityProcess;
  private restart?: NodeJS.Timeout;
  private ticks?: NodeJS.Timeout;
  private assignedIds: AssignedIds = NO_IDS;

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
    const monitor = new ProcessMonitor(Date.now);
    this.ticks = setInterval(() => {
      monitor.tick(() => cpuLoadOf(this.reader?.pid));
      if (monitor.isHung) this.replaceReader(monitor, 'hung');
    }, TICK_MS);
    this.startReader(monitor);
  }

  stop(): void {
    clearInterval(this.ticks);
    this.endReader();
  }

  private startReader(monitor: ProcessMonitor): void {
    const reader = utilityProcess.fork(this.program, [], { serviceName: READER_NAME });
    this.reader = reader;
    reader.postMessage(this.assignedIds, [this.openPortToPage()]);
    reader.on('message', (message: AssignedIds | 'alive') => {
      if (reader !== this.reader) return;
      monitor.noteHeartbeat();
      if (message !== 'alive') this.assignedIds = message;
    });
    reader.once('exit', (status) => {
      if (reader !== this.reader) return;
      this.reader = undefined;
      this.replaceReader(monitor, `ended with status ${status}`);
    });
  }

  private endReader(): void {
    const { reader } = this;
    this.reader = undefined;
    clearTimeout(this.restart);
    if (reader) killUtilityProcess(reader);
  }

  private replaceReader(monitor: ProcessMonitor, cause: string): void {
    this.endReader();
    const delay = monitor.noteFailure();
    if (delay === null) {
      this.giveUp(`The mouse reader failed ${monitor.failures} times in a row, and last ${cause}.`);
      return;
    }
    log.warn(`The mouse reader ${cause}. Starting another in ${delay} ms.`);
    this.restart = setTimeout(() => this.startReader(monitor), delay);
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
