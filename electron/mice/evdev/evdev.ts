import { existsSync, readdirSync, watch } from 'node:fs';
import path from 'node:path';
import { type BackEnd, BackEndError, type DeviceEvents } from '../backEnd.ts';
import { describePointer } from '../linux/sysfs.ts';
import { EvdevDecoder } from './decoder.ts';
import { EventFile, waitForAny } from './eventFile.ts';

const FOLDER = '/dev/input';
/** Short, because a new mouse joins only the next wait, and a wait holds up the exit. */
const WAIT_MS = 50;

/** Wayland, and Linux without a desktop: the kernel's own event files. */
export const evdev: BackEnd = {
  name: 'evdev',
  async start(reports) {
    if (!existsSync(FOLDER)) throw new BackEndError('unsupported', `There is no ${FOLDER}.`);
    const pointers = new OpenPointers(reports);
    // A new device file is unreadable at first. The watcher fires again when its permissions
    // change.
    const watcher = watch(FOLDER, () => pointers.openNew());
    const denied = pointers.openNew();
    if (pointers.isEmpty && denied.length > 0) {
      watcher.close();
      throw new BackEndError('noDeviceAccess', `No permission to read ${denied.join(', ')}.`);
    }
    void pointers.readForever();
  },
};

class OpenPointers {
  private readonly byNode = new Map<string, { file: EventFile; decoder: EvdevDecoder }>();

  constructor(private readonly reports: DeviceEvents) {}

  get isEmpty(): boolean {
    return this.byNode.size === 0;
  }

  /** Returns the files that may not be read. */
  openNew(): string[] {
    const denied: string[] = [];
    for (const node of listNodes()) {
      try {
        if (!this.byNode.has(node)) this.open(node);
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === 'EACCES' || code === 'EPERM') denied.push(path.join(FOLDER, node));
        else if (code !== 'ENOENT' && code !== 'ENODEV' && code !== 'ENXIO') throw error;
      }
    }
    return denied;
  }

  async readForever(): Promise<never> {
    for (;;) {
      await waitForAny(
        [...this.byNode.values()].map(({ file }) => file.descriptor),
        WAIT_MS,
      );
      for (const [node, { file, decoder }] of this.byNode) {
        const records = file.read();
        if (!records) this.forget(node);
        for (const input of records?.flatMap((record) => decoder.take(record)) ?? []) {
          this.reports.input(node, input);
        }
      }
    }
  }

  private open(node: string): void {
    const pointer = describePointer(node);
    if (!pointer) return;
    const file = new EventFile(path.join(FOLDER, node));
    this.byNode.set(node, { file, decoder: new EvdevDecoder(pointer, file) });
    this.reports.plugged(node, pointer);
  }

  private forget(node: string): void {
    this.byNode.delete(node);
    this.reports.unplugged(node);
    // Another device may have taken the name already.
    this.openNew();
  }
}

function listNodes(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.startsWith('event'))
    .sort((a, b) => a.length - b.length || a.localeCompare(b));
}
