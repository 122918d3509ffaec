import { AbsolutePointer, type Input, type Range } from '../backEnd.ts';
import type { MouseButton } from '../events.ts';
import * as code from '../linux/codes.ts';
import type { KernelPointer } from '../linux/sysfs.ts';
import { FINGER_KEYS } from './fingers.ts';
import { Touchpad } from './touchpad.ts';

/** A `struct input_event` of <linux/input.h>, with its time in milliseconds. */
export interface InputRecord {
  readonly at: number;
  readonly type: number;
  readonly code: number;
  readonly value: number;
}

/** Two longs for seconds and microseconds, then __u16 type, __u16 code and __s32 value. */
export function parseRecords(bytes: Buffer, longBytes = code.LONG_BYTES): InputRecord[] {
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

export interface Axis extends Range {
  readonly value: number;
  /** 0 if the device does not tell. */
  readonly countsPerMm: number;
}

/** What a device can be asked at any time. */
export interface DeviceState {
  axis(axis: number): Axis;
  isDown(key: number): boolean;
}

const MOUSE_BUTTONS = new Map<number, MouseButton>([
  [code.BTN_LEFT, 'left'],
  [code.BTN_RIGHT, 'right'],
  [code.BTN_MIDDLE, 'middle'],
]);
const PEN_BUTTONS = new Map<number, MouseButton>([
  [code.BTN_TOUCH, 'left'],
  [code.BTN_STYLUS, 'right'],
  [code.BTN_STYLUS2, 'middle'],
]);
/** Marks the report in which the kernel lets go of the buttons of a mouse that is pulled out. */
const MADE_BY_KERNEL = 1;
const FINE_STEPS_IN_NOTCH = 120;

export const KEYS_USED: readonly number[] = [
  ...MOUSE_BUTTONS.keys(),
  ...PEN_BUTTONS.keys(),
  ...FINGER_KEYS,
];

/** Gathers one device's records into reports, and says what each report means. */
export class EvdevDecoder {
  private readonly buttons: ReadonlyMap<number, MouseButton>;
  private readonly absolute?: AbsolutePointer;
  private readonly touchpad?: Touchpad;
  /** What each key that is down was reported as. */
  private readonly held = new Map<number, MouseButton>();
  private report: InputRecord[] = [];

  constructor(
    private readonly pointer: Pick<KernelPointer, 'kind' | 'isClickpad' | 'hasRelativeAxis'>,
    private readonly state: DeviceState,
  ) {
    this.buttons = pointer.kind === 'pen' ? PEN_BUTTONS : MOUSE_BUTTONS;
    if (pointer.kind === 'touchpad') this.touchpad = new Touchpad(state);
    if (pointer.kind === 'mouse' || this.touchpad) return;
    const [x, y] = [state.axis(code.ABS_X), state.axis(code.ABS_Y)];
    this.absolute = new AbsolutePointer(x, y);
    this.absolute.moveTo(0, x.value, y.value);
  }

  take(record: InputRecord): Input[] {
    if (record.type !== code.EV_SYN || record.code !== code.SYN_REPORT) {
      this.report.push(record);
      return [];
    }
    const { at } = record;
    const inputs =
      this.valueOf(code.EV_SYN, code.SYN_DROPPED) === undefined
        ? [
            ...(this.touchpad?.take(at, this.report, this.isPressed) ?? this.moves(at)),
            ...this.wheel(at),
            ...this.presses(at, (key) => this.valueOf(code.EV_KEY, key)),
          ]
        : this.recover(at);
    this.report = [];
    return record.value === MADE_BY_KERNEL
      ? inputs.filter(({ type }) => type !== 'button')
      : inputs;
  }

  private get isPressed(): boolean {
    const pressesNow = (key: number): boolean => Boolean(this.valueOf(code.EV_KEY, key));
    return this.held.size > 0 || [...this.buttons.keys()].some(pressesNow);
  }

  /** The kernel's queue overflowed. Asking again keeps a button from being stuck. */
  private recover(at: number): Input[] {
    this.absolute?.moveTo(at, this.state.axis(code.ABS_X).value, this.state.axis(code.ABS_Y).value);
    this.touchpad?.recover();
    return this.presses(at, (key) => Number(this.state.isDown(key)));
  }

  private moves(at: number): Input[] {
    if (!this.absolute) {
      const [dx = 0, dy = 0] = [code.REL_X, code.REL_Y].map((axis) =>
        this.valueOf(code.EV_REL, axis),
      );
      return dx || dy ? [{ type: 'move', at, dx, dy }] : [];
    }
    const [x, y] = [code.ABS_X, code.ABS_Y].map((axis) => this.valueOf(code.EV_ABS, axis));
    return this.absolute.moveTo(at, x, y);
  }

  private wheel(at: number): Input[] {
    // A fine wheel reports whole notches as well, which would count twice.
    const notches = (whole: number, fine: number): number =>
      this.pointer.hasRelativeAxis(fine)
        ? (this.valueOf(code.EV_REL, fine) ?? 0) / FINE_STEPS_IN_NOTCH
        : (this.valueOf(code.EV_REL, whole) ?? 0);
    const east = notches(code.REL_HWHEEL, code.REL_HWHEEL_HI_RES);
    const away = notches(code.REL_WHEEL, code.REL_WHEEL_HI_RES);
    return east || away ? [{ type: 'wheel', at, dx: east, dy: 0 - away }] : [];
  }

  private presses(at: number, valueOfKey: (key: number) => number | undefined): Input[] {
    return [...this.buttons].flatMap(([key, usual]): Input[] => {
      const value = valueOfKey(key);
      const down = value !== 0;
      if (value === undefined || down === this.held.has(key)) return [];
      const clickpad = this.pointer.isClickpad && usual === 'left' ? this.touchpad : undefined;
      const button = this.held.get(key) ?? clickpad?.buttonForPress ?? usual;
      if (down) this.held.set(key, button);
      else this.held.delete(key);
      return [{ type: 'button', at, button, down }];
    });
  }

  private valueOf(type: number, wanted: number): number | undefined {
    return this.report.findLast((record) => record.type === type && record.code === wanted)?.value;
  }
}
