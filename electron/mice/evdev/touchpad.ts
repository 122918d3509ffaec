// The kernel tells only where fingers are. The desktop's taps, right clicks and scrolling are made
// by libinput, which the reader cannot hear, so they are made again here.

import type { Input } from '../backEnd.ts';
import type { MouseButton } from '../events.ts';
import * as code from '../linux/codes.ts';
import type { Axis, DeviceState, InputRecord } from './decoder.ts';
import { Fingers, type Position } from './fingers.ts';

// A little more than libinput's 180 ms and 1.3 mm, so that every tap of the desktop's is one here.
const TAP_MS = 200;
const TAP_MM = 2;
/** The strip along the bottom edge in which libinput has its buttons, whichever is less. */
const BUTTON_STRIP_MM = 10;
const BUTTON_STRIP_SHARE = 0.15;
/** A touch in that strip is a thumb, if the other finger is this far above it. */
const THUMB_GAP_MM = 20;
const NOTCH_MM = 10;
/** For a touchpad that does not tell its size. */
const USUAL_WIDTH_MM = 100;
const BUTTON_FOR_FINGERS: readonly (MouseButton | undefined)[] = ['left', 'right', 'middle'];

/** A touch that may still turn out to be a tap. */
interface Tap {
  readonly mostFingers: number;
  /** When a finger last landed or lifted. */
  readonly changedAt: number;
}

/** Turns a touchpad's fingers into a mouse's moves, clicks and wheel. */
export class Touchpad {
  private readonly fingers: Fingers;
  private readonly x: Axis;
  private readonly y: Axis;
  /** Where the fingers were when one last landed or lifted. */
  private landed: readonly Position[] = [];
  private tap: Tap | null = null;

  constructor(state: DeviceState) {
    this.fingers = new Fingers(state);
    const [x, y] = [state.axis(code.ABS_X), state.axis(code.ABS_Y)];
    const guess = (x.max - x.min) / USUAL_WIDTH_MM;
    this.x = { ...x, countsPerMm: x.countsPerMm || guess };
    this.y = { ...y, countsPerMm: y.countsPerMm || guess };
  }

  /** What pressing a clickpad down means just now. It has one switch for all buttons. */
  get buttonForPress(): MouseButton {
    const middle = (this.x.min + this.x.max) / 2;
    const isInCorner = (finger: Position): boolean => finger.x > middle && this.isInStrip(finger);
    if (this.fingers.positions.some(isInCorner)) return 'right';
    return BUTTON_FOR_FINGERS[this.fingersWithoutThumb - 1] ?? 'left';
  }

  /** `isPressed` is whether a real button is down before this report or in it. */
  take(at: number, report: readonly InputRecord[], isPressed: boolean): Input[] {
    const { count: countBefore, positions: before } = this.fingers;
    const hasChanged = this.fingers.take(report);
    const { count, positions } = this.fingers;
    if (countBefore === 0 && count > 0) this.tap = { mostFingers: count, changedAt: at };
    if (isPressed || (this.tap && at - this.tap.changedAt > TAP_MS)) this.tap = null;
    if (hasChanged) {
      this.landed = positions;
      return this.followTap(at, count);
    }
    if (this.millimetresOf(longestStep(this.landed, positions)) > TAP_MM) this.tap = null;
    return this.movesOrWheel(at, longestStep(before, positions), isPressed);
  }

  /** After records were lost. */
  recover(): void {
    this.fingers.askDevice();
    this.landed = this.fingers.positions;
    this.tap = null;
  }

  private followTap(at: number, count: number): Input[] {
    if (!this.tap) return [];
    const mostFingers = Math.max(this.tap.mostFingers, count);
    this.tap = count > 0 ? { mostFingers, changedAt: at } : null;
    const button = BUTTON_FOR_FINGERS[mostFingers - 1];
    if (count > 0 || !button) return [];
    return [true, false].map((down) => ({ type: 'button', at, button, down }));
  }

  private movesOrWheel(at: number, { x, y }: Position, isPressed: boolean): Input[] {
    if (x === 0 && y === 0) return [];
    // In a drag, one finger holds the pad down and any other may move.
    if (isPressed || this.fingersWithoutThumb === 1) return [{ type: 'move', at, dx: x, dy: y }];
    if (this.fingersWithoutThumb !== 2 || this.tap) return [];
    const [dx, dy] = [x / this.x.countsPerMm / NOTCH_MM, y / this.y.countsPerMm / NOTCH_MM];
    return [{ type: 'wheel', at, dx, dy }];
  }

  /** Many people point with a finger, and press with a thumb that rests at the bottom edge. */
  private get fingersWithoutThumb(): number {
    const [lowest, next] = [...this.landed].sort((a, b) => b.y - a.y);
    const hasThumb =
      next && this.isInStrip(lowest) && lowest.y - next.y > THUMB_GAP_MM * this.y.countsPerMm;
    return this.fingers.count - (hasThumb ? 1 : 0);
  }

  private isInStrip({ y }: Position): boolean {
    const { min, max, countsPerMm } = this.y;
    return max - y < Math.min(BUTTON_STRIP_MM * countsPerMm, BUTTON_STRIP_SHARE * (max - min));
  }

  private millimetresOf({ x, y }: Position): number {
    return Math.hypot(x / this.x.countsPerMm, y / this.y.countsPerMm);
  }
}

/** That of the finger that has moved the most. */
function longestStep(from: readonly Position[], to: readonly Position[]): Position {
  const lengthOf = ({ x, y }: Position): number => Math.hypot(x, y);
  return to
    .slice(0, from.length)
    .map(({ x, y }, finger) => ({ x: x - from[finger].x, y: y - from[finger].y }))
    .reduce((most, step) => (lengthOf(step) > lengthOf(most) ? step : most), { x: 0, y: 0 });
}
