// A connection to the X server, with promises. Layouts are from <X11/extensions/XI2proto.h>.

import x11, { type Callback, type Client, type Device, type Display, type Extensions } from 'x11';

const ALL_DEVICES = 0;
const X_XI_SET_CLIENT_POINTER = 44;
const X_XI_GET_PROPERTY = 59;
const MAX_PROPERTY_WORDS = 64;

export function ask<Value>(request: (callback: Callback<Value>) => void): Promise<Value> {
  return new Promise((resolve, reject) =>
    request((error, value) => {
      if (error) reject(error);
      else resolve(value);
      // Otherwise the package raises the error a second time, as an event.
      return true;
    }),
  );
}

export class XConnection {
  private constructor(
    readonly client: Client,
    private readonly root: number,
    private readonly xinput: Extensions['xinput'],
  ) {}

  static async open(): Promise<XConnection> {
    const { client, screen } = await ask<Display>((done) => x11.createClient({ shm: false }, done));
    try {
      const xinput = await ask<Extensions['xinput']>((done) => client.require('xinput', done));
      // Before 2.1, raw events have no source and stop during a grab.
      if (!xinput.xi2?.minorVersion) throw new Error('the server lacks XInput 2.1');
      return new XConnection(client, screen[0].root, xinput);
    } catch (error) {
      client.terminate();
      throw error;
    }
  }

  async devices(): Promise<Device[]> {
    const devices = await ask<Device[]>((done) => this.xinput.XIQueryDevice(ALL_DEVICES, done));
    // Names are UTF-8, which the package reads as Latin-1.
    return devices.map((device) => ({
      ...device,
      name: Buffer.from(device.name, 'latin1').toString(),
    }));
  }

  /** Resolves once the server has handled all earlier requests, and their events are in. */
  async caughtUp(): Promise<void> {
    await ask((done) => this.client.GetInputFocus(done));
  }

  /** Newer ones have an extension that says so. Older ones are known by their devices. */
  async isXWayland(): Promise<boolean> {
    const extensions = await ask<string[]>((done) => this.client.ListExtensions(done));
    const devices = await this.devices();
    return (
      extensions.includes('XWAYLAND') || devices.some(({ name }) => name.startsWith('xwayland-'))
    );
  }

  select(events: string[]): void {
    this.xinput.XISelectEvents(this.root, { deviceId: ALL_DEVICES, mask: events });
  }

  /** Empty if the device has no such property, or is gone. */
  async textProperty(deviceId: number, name: string): Promise<string> {
    const atom = await ask<number>((done) => this.client.InternAtom(false, name, done));
    const request = this.request(X_XI_GET_PROPERTY, 24);
    request.writeUInt16LE(deviceId, 4);
    request.writeUInt32LE(atom, 8);
    request.writeUInt32LE(MAX_PROPERTY_WORDS, 20);
    // The body begins at the reply's ninth byte.
    const textOf = (body: Buffer): string => body.toString('utf8', 24, 24 + body.readUInt32LE(8));
    return ask<string>((done) => this.send(request, [textOf, done])).catch(() => '');
  }

  /** Chooses the master pointer that this connection's XTEST requests move. */
  setClientPointer(masterId: number): void {
    const request = this.request(X_XI_SET_CLIENT_POINTER, 12);
    request.writeUInt16LE(masterId, 8);
    this.send(request);
  }

  private request(minorOpcode: number, bytes: number): Buffer {
    const request = Buffer.alloc(bytes);
    request.writeUInt8(this.xinput.majorOpcode, 0);
    request.writeUInt8(minorOpcode, 1);
    request.writeUInt16LE(bytes / 4, 2);
    return request;
  }

  private send(request: Buffer, reply?: Client['replies'][number]): void {
    const { client } = this;
    client.seq_num++;
    client.pack_stream.put(request);
    if (reply) client.replies[client.seq_num] = reply;
    client.pack_stream.submit(reply !== undefined);
  }
}
