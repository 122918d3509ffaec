import { LONG_BYTES } from '../linux/long.ts';

/** A `struct input_event` of <linux/input.h>, with its time in milliseconds. */
export interface InputRecord {
  readonly at: number;
  readonly type: number;
  readonly code: number;
  readonly value: number;
}

/** Two longs for seconds and microseconds, then __u16 type, __u16 code and __s32 value. */
export function parseRecords(bytes: Buffer, longBytes = LONG_BYTES): InputRecord[] {
  const size = 2 * longBytes + 8;
  return Array.from({ length: Math.floor(bytes.length / size) }, (_, index) => {
    const time = index * size;
    const rest = time + 2 * longBytes;
    // The low 32 bits hold 136 years of a clock that starts with the computer.
    return {
      at: bytes.readUInt32LE(time) * 1000 + bytes.readUInt32LE(time + longBytes) / 1000,
      type: bytes.readUInt16LE(rest),
      code: bytes.readUInt16LE(rest + 2),
      value: bytes.readInt32LE(rest + 4),
    };
  });
}
