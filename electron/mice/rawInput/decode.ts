// Constants and layouts are from <winuser.h>.

import type { Input } from '../backEnd.ts';
import { AbsolutePointer } from '../backEnd.ts';
import type { MouseButton } from '../events.ts';

export const RIM_TYPEMOUSE = 0;
const MOUSE_MOVE_ABSOLUTE = 0x01;
const RI_MOUSE_WHEEL = 0x0400;
const RI_MOUSE_HWHEEL = 0x0800;
const WHEEL_DELTA = 120;
const ABSOLUTE_RANGE = { min: 0, max: 65535 };
/** The top 24 bits of the extra information, when a touch or a pen acts as a mouse. */
const MI_WP_SIGNATURE = 0xff5157;

const BUTTON_FLAGS: readonly (readonly [flag: number, button: MouseButton, down: boolean])[] = [
  [0x01, 'left', true],
  [0x02, 'left', false],
  [0x04, 'right', true],
  [0x08, 'right', false],
  [0x10, 'middle', true],
  [0x20, 'middle', false],
];

/** Precision touchpads, and input made by programs, come without a device. */
export const NO_HANDLE = 0;

export interface RawMouse {
  readonly handle: number;
  readonly isAbsolute: boolean;
  readonly buttonFlags: number;
  readonly wheel: number;
  readonly x: number;
  readonly y: number;
}

/** RAWINPUTHEADER: two DWORDs, a HANDLE and a WPARAM. */
export function headerBytes(pointerBytes: number): number {
  return 8 + 2 * pointerBytes;
}

/** Reads a RAWINPUT. Null unless a mouse made it: touches reach the game as touches. */
export function parseRawInput(bytes: Buffer, pointerBytes: number): RawMouse | null {
  if (bytes.readUInt32LE(0) !== RIM_TYPEMOUSE) return null;
  // Only the low 32 bits of a handle are significant.
  const handle = bytes.readUInt32LE(8);
  const mouse = bytes.subarray(headerBytes(pointerBytes));
  const isAbsolute = (mouse.readUInt16LE(0) & MOUSE_MOVE_ABSOLUTE) !== 0;
  const isTouch = mouse.readUInt32LE(20) >>> 8 === MI_WP_SIGNATURE;
  if (isTouch || (isAbsolute && handle === NO_HANDLE)) return null;
  return {
    handle,
    isAbsolute,
    buttonFlags: mouse.readUInt16LE(4),
    wheel: mouse.readInt16LE(6),
    x: mouse.readInt32LE(12),
    y: mouse.readInt32LE(16),
  };
}

export type Decoder = (mouse: RawMouse, at: number) => Input[];

/** One for each device, since it remembers where an absolute one points. */
export function createDecoder(): Decoder {
  const absolute = new AbsolutePointer(ABSOLUTE_RANGE, ABSOLUTE_RANGE);
  return ({ isAbsolute, buttonFlags, wheel, x, y }, at) => {
    const inputs: Input[] = [];
    if (isAbsolute) inputs.push(...absolute.moveTo(at, x, y));
    else if (x || y) inputs.push({ type: 'move', at, dx: x, dy: y });

    const notches = wheel / WHEEL_DELTA;
    if (buttonFlags & RI_MOUSE_WHEEL) inputs.push({ type: 'wheel', at, dx: 0, dy: -notches });
    if (buttonFlags & RI_MOUSE_HWHEEL) inputs.push({ type: 'wheel', at, dx: notches, dy: 0 });
    for (const [flag, button, down] of BUTTON_FLAGS) {
      if (buttonFlags & flag) inputs.push({ type: 'button', at, button, down });
    }
    return inputs;
  };
}

/** A GUID as it lies in memory: its first three groups are little-endian numbers. */
export function guidBytes(text: string): Buffer {
  const groups = text.split('-').map((group) => Buffer.from(group, 'hex'));
  return Buffer.concat(groups.map((group, index) => (index < 3 ? group.reverse() : group)));
}

/** A DEVPROPKEY of <devpropdef.h>: a GUID and a ULONG. */
export function propertyKey(guid: string, id: number): Buffer {
  const key = Buffer.concat([guidBytes(guid)], 20);
  key.writeUInt32LE(id, 16);
  return key;
}

/** `\\?\HID#VID_1&PID_2#7&3#{class}` is an interface of the device `HID\VID_1&PID_2\7&3`. */
export function instanceOf(interfacePath: string): string {
  return /^\\[\\?]\?\\(.+)#\{/.exec(interfacePath)?.[1].replaceAll('#', '\\') ?? '';
}
