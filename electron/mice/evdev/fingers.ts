import * as code from '../linux/codes.ts';
import type { DeviceState, InputRecord } from './decoder.ts';

/** In the touchpad's own counts. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** The key that is down tells how many fingers are, from one to five. */
const COUNTING_KEYS = [
  code.BTN_TOOL_FINGER,
  code.BTN_TOOL_DOUBLETAP,
  code.BTN_TOOL_TRIPLETAP,
  code.BTN_TOOL_QUADTAP,
  code.BTN_TOOL_QUINTTAP,
];
export const FINGER_KEYS: readonly number[] = [code.BTN_TOUCH, ...COUNTING_KEYS];
const NO_FINGER = -1;

/** Follows the fingers on a touchpad, by the kernel's multi-touch protocol of type B. */
export class Fingers {
  private keysDown = new Set<number>();
  /** A slot keeps its position after a finger lifts, since the kernel sends only changes. */
  private readonly slots = new Map<number, Partial<Position> & { isTouched?: boolean }>();
  private slot = 0;
  /** The oldest finger, which is all that a touchpad without slots tells of. */
  private oldest: Position = { x: 0, y: 0 };

  constructor(private readonly state: DeviceState) {
    this.askDevice();
  }

  /** It may be more than there are positions. */
  get count(): number {
    if (!this.keysDown.has(code.BTN_TOUCH)) return 0;
    return Math.max(1, 1 + COUNTING_KEYS.findLastIndex((key) => this.keysDown.has(key)));
  }

  get positions(): Position[] {
    if (this.count === 0) return [];
    const known = [...this.slots.values()].flatMap(({ x, y, isTouched }) =>
      isTouched && x !== undefined && y !== undefined ? [{ x, y }] : [],
    );
    return known.length > 0 ? known : [this.oldest];
  }

  /** For the start, and after records were lost. Slots are known again once their fingers move. */
  askDevice(): void {
    const valueOfAxis = (axis: number): number => this.state.axis(axis).value;
    this.keysDown = new Set(FINGER_KEYS.filter((key) => this.state.isDown(key)));
    this.slots.clear();
    this.slot = valueOfAxis(code.ABS_MT_SLOT);
    this.oldest = { x: valueOfAxis(code.ABS_X), y: valueOfAxis(code.ABS_Y) };
  }

  /** True if a finger has landed or lifted, so that the positions do not follow on from the last. */
  take(report: readonly InputRecord[]): boolean {
    const [count, known] = [this.count, this.positions.length];
    let isSlotReused = false;
    for (const { type, code: name, value } of report) {
      if (type === code.EV_ABS) {
        this.takeAxis(name, value);
        isSlotReused ||= name === code.ABS_MT_TRACKING_ID;
      } else if (type === code.EV_KEY) {
        if (value) this.keysDown.add(name);
        else this.keysDown.delete(name);
      }
    }
    return isSlotReused || count !== this.count || known !== this.positions.length;
  }

  private takeAxis(axis: number, value: number): void {
    const change = (changes: Partial<Position>, isTouched = true): unknown =>
      this.slots.set(this.slot, { ...this.slots.get(this.slot), ...changes, isTouched });
    if (axis === code.ABS_X) this.oldest = { ...this.oldest, x: value };
    else if (axis === code.ABS_Y) this.oldest = { ...this.oldest, y: value };
    else if (axis === code.ABS_MT_SLOT) this.slot = value;
    else if (axis === code.ABS_MT_TRACKING_ID) change({}, value !== NO_FINGER);
    else if (axis === code.ABS_MT_POSITION_X) change({ x: value });
    else if (axis === code.ABS_MT_POSITION_Y) change({ y: value });
  }
}
