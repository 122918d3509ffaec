import type { Seat } from '../../../engine/match/match.ts';
import type { Device } from '../../input/device.ts';
import type { Place } from '../../input/place.ts';
import type { QuarterTurns } from '../../layout/geometry.ts';
import type { SeatLayout } from '../../layout/seat.ts';
import { isPractising, shareMenus, useGame } from '../game.ts';
import { mayPlay, seatOf } from '../guests.ts';
import { leaveSeat, sitDown, useLobby } from '../lobby.ts';
import { type Spread, spreadBeneath, useSpread } from '../spread.ts';

export function isInLobby(): boolean {
  const { menu, table, practice, dialog } = useGame.getState();
  return menu === 'lobby' && !table && !practice && !dialog;
}

/** A round among bots does not count: whoever watches it must be able to reach Skip. */
export function isRoundOn(): boolean {
  const { table, menu, practice, dialog } = useGame.getState();
  if (practice) return !dialog && isPractising(practice);
  const session = menu === 'attract' ? null : table?.session;
  return session?.isRoundOn === true && !session.referee.hasOnlyBotsLeft;
}

/** The cloths that a device may touch. */
export function placesFor(device: Device): Place[] {
  if (useGame.getState().dialog) return [];
  return useSpread
    .getState()
    .mats.flatMap(({ frame, cloth }) =>
      cloth && mayPlay(cloth.guest, device) ? [{ frame, hands: cloth.hands }] : [],
    );
}

export function seatLayoutOf(device: Device): SeatLayout | null {
  const seat = seatNow(device);
  return seat === null ? null : (useSpread.getState().layout?.seats[seat] ?? null);
}

/** How a device's player sits at a flat screen, which neither a review nor a lesson changes. */
export function turnsOf(device: Device): QuarterTurns {
  const { mats } = spreadBeneath();
  return mats[seatAmong(mats, device) ?? -1]?.frame.facing.turns ?? 0;
}

/** A press by a device without a seat asks for one. Says whether it got one. */
export function offerSeat(device: Device): boolean {
  const { table } = useGame.getState();
  if (table) return table.session.seating.reclaim(device);
  if (!isInLobby() || seatNow(device) !== null) return false;
  sitDown(device);
  return seatNow(device) !== null;
}

export function unplug(device: Device): void {
  const { table, dialog } = useGame.getState();
  const lobbySeat = seatOf(useLobby.getState().seats, device);
  if (dialog?.driver === device) shareMenus();
  if (lobbySeat !== null) leaveSeat(lobbySeat);
  table?.session.unplug(device);
}

function seatNow(device: Device): Seat | null {
  return seatAmong(useSpread.getState().mats, device);
}

function seatAmong(mats: Spread['mats'], device: Device): Seat | null {
  return seatOf(
    mats.map(({ cloth }) => cloth?.guest ?? null),
    device,
  );
}
