import type { PlayerSetup, Setup } from '../../engine/formats/preferences.ts';
import type { BotGrade } from '../../engine/match/bot.ts';
import type { Seat } from '../../engine/match/match.ts';
import { type Handicap, NO_HANDICAP, type Variants } from '../../engine/match/settings.ts';
import type { Device } from '../input/device.ts';

/** Somebody in a seat, person or bot. */
export interface Guest extends PlayerSetup, Handicap {
  /** Which colour, pattern and number are theirs. It stays with them from the lobby to the match. */
  readonly hem: number;
  /** Null for a bot, and for a person whom any device may play. */
  readonly device: Device | null;
  /** The ordered dishes are marked on their cloth. */
  readonly hasMarks: boolean;
}

/** Who plays, and by which rules. */
export interface Lineup {
  readonly guests: readonly Guest[];
  readonly botGrade: BotGrade;
  readonly variants: Variants;
}

export function newGuest(player: PlayerSetup, hem: number, device: Device | null = null): Guest {
  return { ...player, ...NO_HANDICAP, hem, device, hasMarks: false };
}

export function lineupOf({ players, botGrade, variants }: Setup): Lineup {
  return { guests: players.map((player, seat) => newGuest(player, seat)), botGrade, variants };
}

export function mayPlay(guest: Guest, device: Device): boolean {
  return guest.kind === 'person' && (guest.device === null || guest.device === device);
}

/** The seat that this device has to itself. Fingers have none, since each goes by where it lands. */
export function seatOf(guests: readonly (Guest | null)[], device: Device): Seat | null {
  const seat = device === 'touch' ? -1 : guests.findIndex((guest) => guest?.device === device);
  return seat < 0 ? null : seat;
}
