import { existsSync } from 'node:fs';
import path from 'node:path';
import type { HierarchyEvent, RawEvent } from 'x11';
import { type BackEnd, BackEndError, type DeviceEvents, isRelease, now } from '../backEnd.ts';
import { describePointer } from '../linux/sysfs.ts';
import { XConnection } from './connection.ts';
import { type Decoder, decoderFor, devicesGone, eventTime } from './decode.ts';

const CORE_POINTER = 2;

/** X11: raw events on the root window, which go on under grabs and pointer lock. */
export const xinput: BackEnd = {
  name: 'xinput',
  async start(reports) {
    const server = await XConnection.open().catch((error: Error) => {
      throw new BackEndError('unsupported', `The X server cannot be used: ${error.message}`);
    });
    if (await server.isXWayland()) {
      server.client.terminate();
      throw new BackEndError('unsupported', 'XWayland merges all mice into one.');
    }
    await new XMice(server, reports).start();
  },
};

class XMice {
  private readonly devices = new Map<number, { decoder: Decoder; file?: string }>();
  private readonly lastReleases = new LastReleases();

  constructor(
    private readonly server: XConnection,
    private readonly reports: DeviceEvents,
  ) {}

  start(): Promise<void> {
    const { server } = this;
    server.select(['HierarchyChanged', 'RawMotion', 'RawButtonPress', 'RawButtonRelease']);
    // Events are queued while a request to the server is pending, so that none is lost.
    let queue = this.findNew();
    server.client.on('event', (event: RawEvent | HierarchyEvent) => {
      const arrival = now();
      if (event.name === 'XIHierarchyChanged') {
        const gone = devicesGone(event.data);
        for (const id of gone) this.lastReleases.noteRemoval(id, event.time);
        queue = queue.then(() => this.refreshDevices(gone));
      } else {
        this.lastReleases.note(event);
        queue = queue.then(() => this.read(event, arrival));
      }
    });
    server.client.on('end', () => {
      throw new Error('The X server closed the connection.');
    });
    return queue;
  }

  private refreshDevices(gone: readonly number[]): Promise<void> {
    for (const id of gone) if (this.devices.delete(id)) this.reports.unplugged(id);
    return this.findNew();
  }

  private async findNew(): Promise<void> {
    for (const device of await this.server.devices()) {
      const { deviceId: id, name, attachment } = device;
      const decoder = this.devices.has(id) ? null : decoderFor(device);
      if (!decoder) continue;
      const file = await this.server.textProperty(id, 'Device Node');
      this.devices.set(id, { decoder, file: existsSync(file) ? file : undefined });
      const known = file ? describePointer(path.basename(file)) : null;
      // Every server has a pointer or two of its own, and media keys often pose as one.
      const isUnconfirmed = file !== '' || attachment === CORE_POINTER;
      this.reports.plugged(id, known ?? { key: `${id} ${name}`, name, isUnconfirmed });
    }
  }

  private async read(event: RawEvent, arrival: number): Promise<void> {
    // Each event comes again under its master's id, which is not among the devices.
    const device = this.devices.get(event.deviceId);
    for (const input of device?.decoder(event, eventTime(event.time, arrival)) ?? []) {
      if (isRelease(input) && (await this.isUnplugging(event, device?.file))) continue;
      this.reports.input(event.deviceId, input);
    }
  }

  /** X lets go of the buttons of a mouse that is pulled out, just before it reports the removal. */
  private async isUnplugging(release: RawEvent, file?: string): Promise<boolean> {
    if (file) return !existsSync(file);
    await this.server.caughtUp();
    return this.lastReleases.cameWithRemoval(release);
  }
}

/** How long a busy server may take between letting go of a device's buttons and removing it. */
const REMOVAL_MS = 100;

/** Finds the releases that were the last thing a device did before it was removed. */
class LastReleases {
  private readonly byDevice = new Map<number, RawEvent[]>();
  private readonly final = new WeakSet<RawEvent>();

  note(event: RawEvent): void {
    const { name, deviceId } = event;
    if (name !== 'XIRawButtonRelease') this.byDevice.delete(deviceId);
    else this.byDevice.set(deviceId, [...(this.byDevice.get(deviceId) ?? []), event]);
  }

  noteRemoval(deviceId: number, time: number): void {
    for (const release of this.byDevice.get(deviceId) ?? []) {
      if (time - release.time <= REMOVAL_MS) this.final.add(release);
    }
    this.byDevice.delete(deviceId);
  }

  cameWithRemoval(release: RawEvent): boolean {
    return this.final.has(release);
  }
}
