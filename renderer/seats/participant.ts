import type { Setup } from '../../engine/formats/preferences.ts';
import type { BotGrade } from '../../engine/match/bot.ts';
import type { ControllerKind, Seat } from '../../engine/match/match.ts';
import { type Handicap, NO_HANDICAP, type Variants } from '../../engine/match/settings.ts';
import { looksBlank } from '../../engine/practice/names.ts';
import { type Device, isPhone, kindOf } from '../input/device.ts';

/** Who plays a seat. */
export interface Controller {
  readonly kind: ControllerKind;
  /** Null for a person who may use any device. A bot has that of the person it sits in for. */
  readonly device: Device | null;
}

/** Somebody in a seat, person or bot. */
export interface Participant extends Handicap {
  /** Empty for the name that the game gives. */
  readonly name: string;
  /** Whose records their results are. Null for nobody's, and absent where the name is to say. */
  readonly profileId?: number | null;
  /** Which colour, pattern and number are theirs. It stays with them from the lobby to the match. */
  readonly hem: number;
  /** The ordered dishes are marked on their cloth. */
  readonly hasMarks: boolean;
  readonly controller: Controller;
}

/** Who plays, and by which rules. */
export interface Lineup {
  readonly participants: readonly Participant[];
  readonly botGrade: BotGrade;
  readonly variants: Variants;
}

export const BOT: Controller = { kind: 'bot', device: null };
export const DEMONSTRATION: Controller = { kind: 'demonstration', device: null };

export function person(device: Device | null = null): Controller {
  return { kind: 'person', device };
}

export function newParticipant(controller: Controller, hem: number, name = ''): Participant {
  return { ...NO_HANDICAP, name, hem, hasMarks: false, controller };
}

export function lineupOf({ players, botGrade, variants }: Setup): Lineup {
  const participants = players.map(({ kind, name, profileId }, seat) => ({
    ...newParticipant({ kind, device: null }, seat, name),
    profileId,
  }));
  return { participants, botGrade, variants };
}

export function isPerson({ controller }: Participant): boolean {
  return controller.kind === 'person';
}

/** A bot sits in for them, until their device is used again. */
export function isAway({ controller }: Participant): boolean {
  return controller.kind === 'bot' && controller.device !== null;
}

export function usesOwnMouse({ controller: { device } }: Participant): boolean {
  return device !== null && kindOf(device) === 'mouse';
}

/**
 * A seat obeys its own device, or any if it has none. Nobody folds a bot's cloth. A phone cannot
 * reach the big screen, so whoever is there may work its seat's controls.
 */
export function mayWork(
  participant: Participant,
  device: Device,
  part: 'cloth' | 'controls',
): boolean {
  const own = participant.controller.device;
  const isOwn = device === (own ?? device);
  return part === 'controls' ? isOwn || isPhone(own) : isOwn && isPerson(participant);
}

/** The seat that this device has to itself. Fingers have none, since each goes by where it lands. */
export function seatOf(participants: readonly (Participant | null)[], device: Device): Seat | null {
  const seat = participants.findIndex((participant) => participant?.controller.device === device);
  return seat < 0 || device === 'touch' ? null : seat;
}

/**
 * The same for the same player from one match to the next: their name, or else their device or
 * their seat.
 */
export function identityOf({ name, hem, controller: { kind, device } }: Participant): string {
  if (!looksBlank(name)) return `name ${name.trim()}`;
  return device && device !== 'touch' && device !== 'systemMouse' ? device : `${kind} ${hem}`;
}
