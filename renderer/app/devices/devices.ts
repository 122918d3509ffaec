import { createStore } from 'zustand';
import type { FoldFilter } from '../../../engine/puzzle/search.ts';
import type { Tap } from '../../input/buttons.ts';
import type { ChosenTile } from '../../input/clicks.ts';
import { Cursors } from '../../input/cursors.ts';
import {
  type Device,
  type DeviceKind,
  foldsOn,
  kindOf,
  type SeatPointerEvent,
} from '../../input/device.ts';
import type { MouseFeel, MouseInput } from '../../input/rawMouse.ts';
import type { MiceTrouble } from '../../platform/shell.ts';
import type { Stop } from '../../platform/store.ts';

/** Each about 1.4 times the last. A quarter makes a 3,200 dpi mouse feel like one of 800. */
export const SPEEDS: readonly number[] = [0.12, 0.18, 0.25, 0.35, 0.5, 0.7, 1, 1.4, 2, 2.8, 4];

export interface Mouse extends MouseFeel {
  readonly device: Device;
  readonly name: string;
}

export interface DevicesState {
  readonly mice: readonly Mouse[];
  /** The pads that have been touched. */
  readonly pads: readonly Device[];
  /** Why mice cannot be told apart, if they were to be. */
  readonly miceProblem: MiceTrouble | 'browser' | null;
  /** The game has the system's pointer, and each mouse its own cursor. */
  readonly holdsPointer: boolean;
  readonly lastUsed: DeviceKind;
  /** How often a menu has been pressed by a device that does not drive it. */
  readonly refusedPresses: number;
  /** The tiles that have been clicked and wait for a second click: one to a cloth at most. */
  readonly chosenTiles: readonly ChosenTile[];
  /** The fold keys that have been tapped and wait for a direction: one to a device at most. */
  readonly taps: readonly (Tap & { readonly device: Device })[];
}

/** What any device has done, whatever the game makes of it. */
export type DeviceEvent =
  | { readonly source: 'pointer'; readonly event: SeatPointerEvent }
  | { readonly source: 'mouse'; readonly device: Device; readonly input: MouseInput }
  | { readonly source: 'phone'; readonly device: Device; readonly at: number }
  | {
      readonly source: 'button';
      readonly device: Device;
      /** A key's code, or a `PadButton`. */
      readonly name: string;
      readonly isDown: boolean;
      readonly at: number;
    };

/** The devices that are plugged in, and what they are in the middle of. */
export class Devices {
  readonly state = createStore<DevicesState>(() => ({
    mice: [],
    pads: [],
    miceProblem: null,
    holdsPointer: false,
    lastUsed: 'systemMouse',
    refusedPresses: 0,
    chosenTiles: [],
    taps: [],
  }));
  readonly cursors = new Cursors();
  private readonly listeners = new Set<(event: DeviceEvent) => void>();

  listen(listener: (event: DeviceEvent) => void): Stop {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  report(event: DeviceEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  /** Every mouse moves the system's pointer, so beside them it sits only with a cursor of its own. */
  isSeatable(device: Device): boolean {
    const { miceProblem, holdsPointer } = this.state.getState();
    return device !== 'systemMouse' || miceProblem !== null || holdsPointer;
  }

  noteUse(device: Device): void {
    const lastUsed = kindOf(device);
    if (lastUsed !== this.state.getState().lastUsed) this.state.setState({ lastUsed });
  }

  /** The folds that the device in use can make. */
  get possibleFolds(): FoldFilter {
    return foldsOn(this.state.getState().lastUsed);
  }

  showTap(device: Device, tap: Tap | null): void {
    const { taps } = this.state.getState();
    const others = taps.filter((other) => other.device !== device);
    if (tap) this.state.setState({ taps: [...others, { ...tap, device }] });
    else if (others.length < taps.length) this.state.setState({ taps: others });
  }

  changeFeel(device: Device, changes: Partial<MouseFeel>): void {
    this.state.setState(({ mice }) => ({
      mice: mice.map((mouse) => (mouse.device === device ? { ...mouse, ...changes } : mouse)),
    }));
  }

  stepSpeed(device: Device, steps: number): void {
    const mouse = this.state.getState().mice.find((one) => one.device === device);
    const speed = mouse && SPEEDS[SPEEDS.indexOf(mouse.speed) + steps];
    if (speed) this.changeFeel(device, { speed });
  }
}
