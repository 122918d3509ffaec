import type { MiceEvent, MouseButton } from '../platform/shell.ts';
import {
  type Extent,
  keptWithin,
  ORIGIN,
  type Point,
  type QuarterTurns,
  type Rect,
  turned,
} from '../table/layout/geometry.ts';
import type { Device, PointerAction, PointerButton, SeatPointerEvent } from './device.ts';

/** At speed 1, this many counts cross the window, whatever its pixels: 2.4 inches at 800 dpi. */
const COUNTS_ACROSS = 1920;
/** A cursor that has lain still this long is pointed out when it next moves. */
const LOST_AFTER_MS = 4000;

export interface MouseFeel {
  readonly speed: number;
  readonly isLeftHanded: boolean;
}

/** How one mouse may move just now. */
export interface CursorLimits extends MouseFeel {
  readonly window: Extent;
  readonly bounds: Rect;
  /** Where its cursor appears, and where it is fetched to from outside the bounds. */
  readonly home: Point;
  /** A player at another edge of the screen pushes the mouse another way. */
  readonly turns: QuarterTurns;
}

export interface MouseOutput {
  emit(event: SeatPointerEvent): void;
  /** Null hides the cursor. */
  show(position: Point | null): void;
  flare(): void;
}

type WithoutDevice<Event> = Event extends { at: number } ? Omit<Event, 'device'> : never;

export type MouseInput = WithoutDevice<MiceEvent>;

/** Turns the counts of one mouse into a seat pointer. */
export class RawMouse {
  private limits: CursorLimits | null = null;
  private position: Point | null = null;
  private held: MouseButton | null = null;
  private movedAt = -Infinity;
  private hasUnsentMove = false;
  private wheel = 0;

  constructor(
    private readonly device: Device,
    private readonly output: MouseOutput,
  ) {}

  /** Null while it is hidden. The corner of its bounds stands for the window's, which it cannot reach. */
  get reach(): Point | null {
    const { position, limits } = this;
    if (!position || !limits) return null;
    return position.x <= limits.bounds.x && position.y <= limits.bounds.y ? ORIGIN : position;
  }

  /** With null the mouse is switched off, and drops what it holds. */
  setLimits(limits: CursorLimits | null): void {
    this.limits = limits;
    if (!limits) {
      this.drop();
      this.output.show(null);
    } else if (this.position) {
      const { x, y } = keptWithin(limits.bounds, this.position);
      if (x === this.position.x && y === this.position.y) this.output.show(this.position);
      else this.goHome();
    }
  }

  goHome(): void {
    this.position = this.limits?.home ?? this.position;
    this.hasUnsentMove = true;
    this.flush();
    this.output.flare();
  }

  /** Moves only add up here, since a mouse reports far more often than frames are drawn. */
  take(input: MouseInput): void {
    if (!this.limits) return;
    if (!this.position) this.goHome();
    if (input.type === 'move') this.move(input, this.limits);
    else if (input.type === 'wheel') this.turnWheel(input.dy, input.at);
    else this.click(input.button, input.down, input.at, this.limits);
  }

  /** Sends on the moves that have added up. */
  flush(): void {
    if (!this.hasUnsentMove || !this.limits) return;
    this.hasUnsentMove = false;
    this.output.show(this.position);
    this.emit({ type: 'move' }, this.movedAt);
  }

  drop(): void {
    this.held = null;
    this.emit({ type: 'cancel' }, this.movedAt);
  }

  private move(
    { dx, dy, x, y, at }: Extract<MouseInput, { type: 'move' }>,
    limits: CursorLimits,
  ): void {
    const { window, bounds, home, turns, speed } = limits;
    const from = this.position ?? home;
    const isInPixels = this.device === 'systemMouse';
    const gain = speed * (isInPixels ? 1 : Math.max(window.width, window.height) / COUNTS_ACROSS);
    const step = turned({ x: gain * dx, y: gain * dy }, turns);
    const isAbsolute = x !== undefined && y !== undefined;
    const to = isAbsolute
      ? { x: x * window.width, y: y * window.height }
      : { x: from.x + step.x, y: from.y + step.y };

    if (at - this.movedAt > LOST_AFTER_MS && !this.held) this.output.flare();
    this.position = keptWithin(bounds, to);
    this.movedAt = at;
    this.hasUnsentMove = true;
  }

  private turnWheel(notches: number, at: number): void {
    this.wheel += notches;
    const whole = Math.trunc(this.wheel);
    this.wheel -= whole;
    this.flush();
    if (whole !== 0) this.emit({ type: 'wheel', notches: whole }, at);
  }

  /** The first button down has the pointer until it comes up. */
  private click(
    button: MouseButton,
    isDown: boolean,
    at: number,
    { isLeftHanded }: CursorLimits,
  ): void {
    this.flush();
    if (button === 'middle') {
      if (isDown) this.output.flare();
    } else if (isDown && !this.held) {
      this.held = button;
      const role: PointerButton = (button === 'left') !== isLeftHanded ? 'primary' : 'secondary';
      this.emit({ type: 'down', button: role }, at);
    } else if (!isDown && button === this.held) {
      this.held = null;
      this.emit({ type: 'up' }, at);
    }
  }

  private emit(action: PointerAction, at: number): void {
    const { device, position } = this;
    if (position) this.output.emit({ ...action, pointer: `drawn-${device}`, device, position, at });
  }
}
