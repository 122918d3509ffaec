import type { App } from '../app/createApp.ts';
import type { PointerId } from '../input/device.ts';
import { type Device, kindOf } from '../input/device.ts';
import { LANGUAGES } from '../platform/languages.ts';
import type { Stop } from '../platform/store.ts';
import type { UserInput } from './userInput.ts';

const OPERATOR_HOLD_MS = 3000;
/** A mouse and the system's pointer may put one click's time this far apart. */
const ECHO_MS = 1000;
/** The side of the operator's corner, as a share of the window's shorter side. */
const CORNER_SHARE = 0.12;

interface WakeHandlers {
  /** Neither visitors nor the operator have the kiosk. */
  isWaiting(): boolean;
  startVisit(): void;
  callOperator(): void;
}

/**
 * Lets visitors in with any press, and the operator, at any time, with a long one in the right place. Arrows only
 * step through the languages.
 */
export class WakeInput {
  /** One click is heard twice, from its mouse and from the system's pointer, in either order. */
  private readonly pressing = new Set<Device>();
  private wokenAt = -Infinity;
  /** By device or finger, so that what the others do meanwhile does not end it. */
  private readonly holds = new Map<PointerId, Stop>();

  constructor(
    private readonly app: App,
    private readonly kiosk: WakeHandlers,
  ) {}

  take(input: UserInput): void {
    const isWaiting = this.kiosk.isWaiting();
    this.followHold(input);
    if (input.type === 'up') this.release(input);
    else if (input.type !== 'down') return;
    else if (input.step && isWaiting) this.stepLanguage(input.step);
    else if (isWaiting || this.isEcho(input)) this.pressing.add(input.device);
  }

  private isEcho({ device, at }: UserInput): boolean {
    const isMouse = device === 'systemMouse' || kindOf(device) === 'mouse';
    return (
      isMouse && !this.app.devices.state.getState().holdsPointer && at - this.wokenAt < ECHO_MS
    );
  }

  private followHold(input: UserInput): void {
    const { device, type, pointer = device } = input;
    const isThere = this.isForOperator(input);

    if (type === 'move' && isThere) return;
    this.holds.get(pointer)?.();
    this.holds.delete(pointer);
    if (type !== 'down' || !isThere) return;
    const letIn = (): void => {
      this.pressing.clear();
      this.kiosk.callOperator();
    };
    this.holds.set(pointer, this.app.clock.after(OPERATOR_HOLD_MS, letIn));
  }

  /** A visit begins on the release, or the operator's long press would begin one. */
  private release({ device, at }: UserInput): void {
    const { stack, input, devices, sources } = this.app;
    if (!this.pressing.delete(device)) return;
    if (this.kiosk.isWaiting()) {
      // A mouse may report a whole click before the system's pointer does, when its target is gone.
      if (kindOf(device) === 'mouse') input.pressUnderSystemPointer();
      this.kiosk.startVisit();
      this.wokenAt = at;
    }
    if (!stack.isMultiplayer) return;
    if (devices.isSeatable(device)) input.seats.offerSeat(device);
    if (!devices.state.getState().miceProblem && !sources.pointerLock.isHeld())
      void sources.pointerLock.hold();
  }

  private isForOperator({ device, position: own, isStart }: UserInput): boolean {
    const position = own ?? this.app.input.mice.cursorOf(device);
    const { width, height } = this.app.viewport.getState();
    const side = CORNER_SHARE * Math.min(width, height);
    return position ? position.x < side && position.y < side : isStart === true;
  }

  private stepLanguage(by: number): void {
    const { language } = this.app;
    const index = LANGUAGES.indexOf(language.current.getState()) + by;
    language.choose(LANGUAGES.at(index % LANGUAGES.length) ?? null);
  }
}
