import { createStore, type StoreApi } from 'zustand';
import type { Seat } from '../../engine/match/match.ts';
import type { Device } from './device.ts';

/** Something that a device may want to work. */
export type Target =
  /** The controls that belong to no seat. */
  | { readonly type: 'menu' }
  /** A seat's cloth, its controls, or the button that takes it. */
  | { readonly type: 'cloth' | 'controls' | 'takeSeat'; readonly seat: Seat };

/** An activity's one statement of who may work what. Every kind of device goes by it. */
export interface InputPolicy {
  allows(device: Device, target: Target): boolean;
  /** During a round, keys and pad buttons are all for the cloth, and cursors keep to their seats. */
  isRoundOn(): boolean;
  readonly seating?: Seating;
  /** The one device that works this menu. Null shares it with all. */
  readonly driver?: StoreApi<Device | null>;
  /** Each mouse is read by itself, here and in every activity above. */
  readonly readsMice?: boolean;
  /** Each player has a device of their own, here and in every activity above. */
  readonly isMultiplayer?: boolean;
  /** A click beside the controls does not take the system's pointer, here or above. */
  readonly keepsPointerFree?: boolean;
}

/** Seats that devices can take and lose. */
export interface Seating {
  /** Gives a seat to a device that has none, if one is to be had. Says whether it did. */
  offerSeat(device: Device): boolean;
  unplug(device: Device): void;
  /** Mice can no longer be told apart, so the system's pointer plays every seat that had one. */
  shareSystemMouse(): void;
  /** The people whom the others are waiting for. */
  awaitedSeats(): readonly Seat[];
  /** A clock will end the wait, so a person who sits still holds nobody up for long. */
  hasDeadline(): boolean;
  /** Lets a bot sit in for a seat's person, or gives them the seat back as they left it. */
  setAway(seat: Seat, isAway: boolean): void;
}

export const MENU: Target = { type: 'menu' };

/** For one player, who may mix devices at will. */
export const ANY_DEVICE: InputPolicy = { allows: () => true, isRoundOn: () => false };

export interface MenuPolicy extends InputPolicy {
  readonly driver: StoreApi<Device | null>;
}

/** For a menu that lies over the table. No cloth beneath it can be touched. */
export function drivenBy(device: Device | null): MenuPolicy {
  const driver = createStore<Device | null>(() => device);
  return {
    driver,
    allows: (other, { type }) => type === 'menu' && other === (driver.getState() ?? other),
    isRoundOn: () => false,
  };
}
