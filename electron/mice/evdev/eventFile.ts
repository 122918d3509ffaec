// Requests and layouts are from <linux/input.h>.

import { closeSync, constants, openSync, readSync } from 'node:fs';
import koffi from 'koffi';
import { EV_KEY, EV_MSC, KEY_MAX } from '../linux/codes.ts';
import {
  type Axis,
  type DeviceState,
  type InputRecord,
  KEYS_USED,
  parseRecords,
} from './decoder.ts';

const KEY_BYTES = (KEY_MAX + 1) / 8;
const EVIOCGKEY = 0x80004518 + KEY_BYTES * 0x10000;
const EVIOCGABS = 0x80184540;
const EVIOCSMASK = 0x40104593;
const EVIOCSCLOCKID = 0x400445a0;
const CLOCK_MONOTONIC = 1;

const libc = koffi.load(null);
const ioctl = libc.func('int ioctl(int file, unsigned long request, ...)');
const poll = libc.func('int poll(void *files, unsigned long count, int timeout)');

const POLLIN = 1;

const incoming = Buffer.alloc(24 * 256);

/** An open device in /dev/input. It is not grabbed, so the desktop still gets its events. */
export class EventFile implements DeviceState {
  readonly descriptor: number;
  private readonly mask = Buffer.alloc(KEY_BYTES);

  constructor(path: string) {
    this.descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const clock = Buffer.alloc(4);
    clock.writeInt32LE(CLOCK_MONOTONIC);
    callIoctl(this.descriptor, EVIOCSCLOCKID, clock);
    // Some mice are keyboards too. The kernel is told to keep their keys and scan codes to itself.
    this.setEventMask(EV_KEY, KEYS_USED);
    this.setEventMask(EV_MSC, []);
  }

  /** What has happened since the last time. Null once it is unplugged, which closes it. */
  read(): InputRecord[] | null {
    try {
      return parseRecords(incoming.subarray(0, readSync(this.descriptor, incoming)));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EAGAIN') return [];
      if (code !== 'ENODEV') throw error;
      closeSync(this.descriptor);
      return null;
    }
  }

  axis(axis: number): Axis {
    const info = Buffer.alloc(24);
    callIoctl(this.descriptor, EVIOCGABS + axis, info);
    // struct input_absinfo { __s32 value, minimum, maximum, fuzz, flat, resolution; }
    const [value, min, max, countsPerMm] = [0, 4, 8, 20].map((at) => info.readInt32LE(at));
    return { value, min, max, countsPerMm };
  }

  isDown(key: number): boolean {
    const keys = Buffer.alloc(KEY_BYTES);
    callIoctl(this.descriptor, EVIOCGKEY, keys);
    return (keys[key >> 3] & (1 << (key & 7))) !== 0;
  }

  private setEventMask(type: number, codes: readonly number[]): void {
    this.mask.fill(0);
    for (const code of codes) this.mask[code >> 3] |= 1 << (code & 7);
    // struct input_mask { __u32 type; __u32 codes_size; __u64 codes_ptr; }
    const request = Buffer.alloc(16);
    request.writeUInt32LE(type, 0);
    request.writeUInt32LE(this.mask.length, 4);
    request.writeBigUInt64LE(koffi.address(this.mask), 8);
    callIoctl(this.descriptor, EVIOCSMASK, request);
  }
}

/** The kernel reads or fills `argument`. False if it refuses, as for an unplugged device. */
function callIoctl(file: number, request: number, argument: Uint8Array): boolean {
  return ioctl(file, request, 'void *', argument) >= 0;
}

/** Waits on another thread until a file can be read or is gone, or the time is up. */
export function waitForAny(files: readonly number[], timeoutMs: number): Promise<void> {
  // struct pollfd { int fd; short events; short revents; }
  const list = Buffer.alloc(8 * Math.max(files.length, 1));
  for (const [index, file] of files.entries()) {
    list.writeInt32LE(file, 8 * index);
    list.writeInt16LE(POLLIN, 8 * index + 4);
  }
  return new Promise((resolve, reject) => {
    poll.async(list, files.length, timeoutMs, (error: Error | null) =>
      error ? reject(error) : resolve(),
    );
  });
}
