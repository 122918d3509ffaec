import path from 'node:path';
import type { Device, HierarchyEvent, RawEvent } from 'x11';
import { type BackEnd, type Mouse, type Reports, Trouble } from '../backEnd.ts';
import { now } from '../clock.ts';
import { describePointer } from '../linux/sysfs.ts';
import { XConnection } from './connection.ts';
import { type Decoder, decoderFor, devicesGone, eventTime } from './decode.ts';

const CORE_POINTER = 2;

/** X11: raw events on the root window, which go on under grabs and pointer lock. */
export const xinput: BackEnd = {
  name: 'xinput',
  async start(reports) {
    const server = await XConnection.open().catch((error: Error) => {
      throw new Trouble('unsupported', `The X server cannot be used: ${error.message}`);
    });
    if ((await server.devices()).some(({ name }) => name.startsWith('xwayland-'))) {
      server.client.terminate();
      throw new Trouble('unsupported', 'XWayland merges all mice into one.');
    }
    await follow(server, reports);
  },
};

function follow(server: XConnection, reports: Reports): Promise<void> {
  const decoders = new Map<number, Decoder>();

  async function findNewDevices(): Promise<void> {
    for (const device of await server.devices()) {
      const decoder = decoders.has(device.deviceId) ? null : decoderFor(device);
      if (!decoder) continue;
      decoders.set(device.deviceId, decoder);
      reports.plugged(device.deviceId, await identify(server, device));
    }
  }

  async function handle(event: RawEvent | HierarchyEvent, arrival: number): Promise<void> {
    if (event.name === 'XIHierarchyChanged') {
      for (const id of devicesGone(event.data)) if (decoders.delete(id)) reports.unplugged(id);
      return findNewDevices();
    }
    // Each event comes again under its master's id, for which there is no decoder.
    const inputs = decoders.get(event.deviceId)?.(event, eventTime(event.time, arrival));
    for (const input of inputs ?? []) reports.input(event.deviceId, input);
  }

  server.select(['HierarchyChanged', 'RawMotion', 'RawButtonPress', 'RawButtonRelease']);
  // Events wait their turn while devices are looked up, so that a new mouse loses none.
  let turn = findNewDevices();
  server.client.on('event', (event: RawEvent | HierarchyEvent) => {
    const arrival = now();
    turn = turn.then(() => handle(event, arrival));
  });
  server.client.on('end', () => {
    throw new Error('The X server closed the connection.');
  });
  return turn;
}

async function identify(server: XConnection, device: Device): Promise<Mouse> {
  const node = await server.textProperty(device.deviceId, 'Device Node');
  const pointer = node ? describePointer(path.basename(node)) : null;
  if (pointer) return { key: pointer.key, name: pointer.name, isDoubtful: pointer.hasLetters };
  const { name } = device;
  // Every server has a pointer or two of its own, and media keys often pose as one.
  const isDoubtful = node !== '' || device.attachment === CORE_POINTER;
  return { key: `${device.deviceId} ${name}`, name, isDoubtful };
}
