// Constants and layouts are from <X11/extensions/XI2.h> and XI2proto.h.

import type { Device, DeviceClass, RawEvent } from 'x11';
import type { Input } from '../backEnd.ts';
import { AbsolutePointer, type Range } from '../backEnd.ts';
import type { MouseButton } from '../events.ts';

const SLAVE_POINTER = 3;
const FLOATING_SLAVE = 5;
const VALUATOR_CLASS = 2;
const SCROLL_CLASS = 3;
const TOUCH_CLASS = 8;
const MODE_ABSOLUTE = 1;
const SCROLL_VERTICAL = 1;
const SCROLL_HORIZONTAL = 2;
const POINTER_EMULATED = 1 << 16;
const SLAVE_REMOVED = 1 << 3;
const DEVICE_DISABLED = 1 << 7;

const BUTTONS: Readonly<Record<number, MouseButton | undefined>> = {
  1: 'left',
  2: 'middle',
  3: 'right',
};
const WHEEL_BUTTONS: Readonly<Record<number, { dx: number; dy: number } | undefined>> = {
  4: { dx: 0, dy: -1 },
  5: { dx: 0, dy: 1 },
  6: { dx: -1, dy: 0 },
  7: { dx: 1, dy: 0 },
};

/** An event that seems older than this was stamped by another computer's clock. */
const MAX_DELAY_MS = 1000;

export type Decoder = (event: RawEvent, at: number) => Input[];

/** Null for all but pointing devices: masters, keyboards and touch screens. */
export function decoderFor({ use, enabled, classes }: Device): Decoder | null {
  const [x, y] = [0, 1].map((axis) =>
    classes.find(({ type, number }) => type === VALUATOR_CLASS && number === axis),
  );
  if (!enabled || (use !== SLAVE_POINTER && use !== FLOATING_SLAVE) || !x || !y) return null;
  const isAbsolute = x.mode === MODE_ABSOLUTE;
  if (isAbsolute && classes.some(({ type }) => type === TOUCH_CLASS)) return null;

  const absolute = isAbsolute ? new AbsolutePointer(rangeOf(x), rangeOf(y)) : null;
  const wheels = [SCROLL_HORIZONTAL, SCROLL_VERTICAL].map((way) =>
    classes.find(({ type, scrollType }) => type === SCROLL_CLASS && scrollType === way),
  );

  function move({ rawValuators: { 0: dx, 1: dy } }: RawEvent, at: number): Input[] {
    if (absolute) return absolute.moveTo(at, dx, dy);
    return dx || dy ? [{ type: 'move', at, dx: dx ?? 0, dy: dy ?? 0 }] : [];
  }

  function scroll({ rawValuators }: RawEvent, at: number): Input[] {
    const [dx, dy] = wheels.map(
      (wheel) => (rawValuators[wheel?.number ?? -1] ?? 0) / (wheel?.increment || 1),
    );
    return dx || dy ? [{ type: 'wheel', at, dx, dy }] : [];
  }

  return (event, at) => {
    // The server reports a wheel both as an axis and as buttons, and marks the copy.
    if (event.flags & POINTER_EMULATED) return [];
    return event.name === 'XIRawMotion'
      ? [...move(event, at), ...scroll(event, at)]
      : press(event, at);
  };
}

function press({ name, detail }: RawEvent, at: number): Input[] {
  const down = name === 'XIRawButtonPress';
  const button = BUTTONS[detail];
  if (button) return [{ type: 'button', at, button, down }];
  const notch = WHEEL_BUTTONS[detail];
  return notch && down ? [{ type: 'wheel', at, ...notch }] : [];
}

function rangeOf({ min = 0, max = 0 }: DeviceClass): Range {
  return { min, max };
}

/** The devices that an `xXIHierarchyEvent`, given from its ninth byte on, says are gone. */
export function devicesGone(event: Buffer): number[] {
  return Array.from({ length: event.readUInt16LE(12) }, (_, index) => 24 + 12 * index)
    .filter((info) => event.readUInt32LE(info + 8) & (SLAVE_REMOVED | DEVICE_DISABLED))
    .map((info) => event.readUInt16LE(info));
}

/**
 * A local server stamps events with the reader's clock, cut to whole milliseconds and 32 bits.
 * Arrival is finer, unless the reader was kept waiting: then the end of that millisecond is nearer.
 */
export function eventTime(serverTime: number, arrival: number): number {
  const delay = (Math.floor(arrival) - serverTime) >>> 0;
  return delay === 0 || delay > MAX_DELAY_MS ? arrival : Math.floor(arrival) - delay + 1;
}
