// What the kernel says of an input device. Anybody may read it, and no device is opened for it.

import { readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Mouse } from '../backEnd.ts';
import * as code from './codes.ts';

export type PointerKind = 'mouse' | 'touchpad' | 'pen' | 'absoluteMouse';

export interface KernelPointer extends Mouse {
  readonly kind: PointerKind;
  /** A touchpad that is pressed down as a whole, and has no buttons beside it. */
  readonly isClickpad: boolean;
  hasRelativeAxis(axis: number): boolean;
}

/** `node` is a name in /dev/input. Null if it is no pointing device, or is gone. */
export function describePointer(node: string, sysfs = '/sys/class/input'): KernelPointer | null {
  try {
    return describe(realpathSync(path.join(sysfs, node, 'device')));
  } catch (error) {
    if (['ENOENT', 'ENODEV'].includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
}

function describe(folder: string): KernelPointer | null {
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8').trim();
  const [property, key, relative, absolute] = [
    'properties',
    'capabilities/key',
    'capabilities/rel',
    'capabilities/abs',
  ].map((file) => parseBitmap(read(file)));

  function kindOf(): PointerKind | null {
    if (relative(code.REL_X) && relative(code.REL_Y) && key(code.BTN_LEFT)) return 'mouse';
    // What is touched directly is a screen, and reaches the game as touches.
    if (!absolute(code.ABS_X) || !absolute(code.ABS_Y) || property(code.INPUT_PROP_DIRECT)) {
      return null;
    }
    if (key(code.BTN_TOOL_PEN)) return 'pen';
    if (key(code.BTN_TOOL_FINGER)) return 'touchpad';
    return key(code.BTN_LEFT) ? 'absoluteMouse' : null;
  }

  const kind = kindOf();
  if (!kind) return null;
  // The interfaces of one USB device differ only in /inputN. What follows that tells the mice of
  // one wireless receiver apart, and `uniq` those of one Bluetooth adapter.
  const place = `${read('phys').replace(/\/input\d+/, '')} ${read('uniq')}`.trim();
  return {
    kind,
    isClickpad: property(code.INPUT_PROP_BUTTONPAD),
    name: read('name'),
    key: `${read('id/vendor')}:${read('id/product')} ${place || path.basename(folder)}`,
    // Many keyboards claim to have a pointer.
    isUnconfirmed: key(code.KEY_A),
    hasRelativeAxis: relative,
  };
}

/** Longs in hexadecimal, the highest first, without leading zeros. */
function parseBitmap(text: string): (bit: number) => boolean {
  const bits = text
    .split(' ')
    .reduce((high, long) => (high << BigInt(8 * code.LONG_BYTES)) | BigInt(`0x${long}`), 0n);
  return (bit) => ((bits >> BigInt(bit)) & 1n) === 1n;
}
