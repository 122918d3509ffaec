import type { Seat } from '../../engine/match/match.ts';
import { nextTickAt } from '../../engine/match/reducer.ts';
import { seatsFolding } from '../../engine/match/round.ts';
import { MOST_SEATS } from '../../engine/match/settings.ts';
import { type Device, kindOf } from '../input/device.ts';
import type { Seating } from '../input/policy.ts';
import {
  BOT,
  type Controller,
  isAway,
  isPerson,
  person,
  seatOf,
  usesOwnMouse,
} from '../seats/participant.ts';
import type { Absence, LiveMatch, MatchSnapshot } from './liveMatch.ts';

/** Who sits where during a match, as devices and people come and go. */
export class MatchSeating implements Seating {
  constructor(
    private readonly match: LiveMatch,
    /** A device has asked for a seat, and people have all five. */
    private readonly onTableFull: (device: Device) => void = () => {},
  ) {}

  /** A free device gets its own seat back, or else the one that has waited longest for its kind. */
  offerSeat(device: Device): boolean {
    const snapshot = this.match.snapshot();
    const { absences, participants } = snapshot;
    const deviceAt = ({ seat }: Absence): Device => participants[seat].controller.device ?? device;
    const absence =
      absences.find((one) => deviceAt(one) === device) ??
      absences.find((one) => kindOf(deviceAt(one)) === kindOf(device)) ??
      absences.at(0);
    if (!isFree(snapshot, device)) return false;
    if (!absence && participants.filter(isPerson).length === MOST_SEATS) this.onTableFull(device);
    if (!absence) return false;
    this.handOver(absence.seat, person(device));
    return true;
  }

  /** The match waits for a player who is still in it, and goes on without one who is not. */
  unplug(device: Device): void {
    const snapshot = this.match.snapshot();
    const { players, phase } = snapshot.match;
    const seat = seatOf(snapshot.participants, device);
    if (seat === null || isFree(snapshot, device)) return;
    if (players[seat].out || phase.name === 'over' || isAway(snapshot.participants[seat]))
      this.handOver(seat, BOT);
    else this.match.send({ type: 'awaitDevice', seat, isLimited: !snapshot.isUntimed });
  }

  /** After a restart, each mouse, pad and phone must claim its seat, since their numbers have changed. */
  awaitClaims(): void {
    const { participants, match } = this.match.snapshot();
    participants.forEach(({ controller: { device } }, seat) => {
      if (!device || !['mouse', 'pad', 'phone'].includes(kindOf(device))) return;
      if (match.players[seat].out) this.handOver(seat, BOT);
      // With no time limit, or a slow table would lose its whole match to the bots.
      else this.match.send({ type: 'awaitDevice', seat, isLimited: false });
    });
  }

  shareSystemMouse(): void {
    this.match.snapshot().participants.forEach((participant, seat) => {
      if (usesOwnMouse(participant))
        this.handOver(seat, { ...participant.controller, device: 'systemMouse' });
    });
  }

  awaitedSeats(): Seat[] {
    const { match, participants, isPaused } = this.match.snapshot();
    return isPaused ? [] : seatsFolding(match).filter((seat) => isPerson(participants[seat]));
  }

  hasDeadline(): boolean {
    return nextTickAt(this.match.snapshot().match) !== null;
  }

  setAway(seat: Seat, isAway: boolean): void {
    const { device } = this.match.snapshot().participants[seat].controller;
    const controller: Controller = { kind: isAway ? 'bot' : 'person', device };
    this.match.send({ type: 'handOver', seat, controller, restoresHand: !isAway });
  }

  private handOver(seat: Seat, controller: Controller): void {
    this.match.send({ type: 'handOver', seat, controller });
  }
}

/** The device has no seat, or only one that waits for it. */
export function isFree({ participants, absences }: MatchSnapshot, device: Device): boolean {
  const seat = seatOf(participants, device);
  return seat === null || absences.some((absence) => absence.seat === seat);
}

/** Whether a latecomer may have this seat just now. */
export function isOnOffer(
  { match: { players, phase } }: Pick<MatchSnapshot, 'match'>,
  seat: Seat,
): boolean {
  const isBetweenRounds = phase.name === 'picking' || phase.name === 'check';
  return isBetweenRounds && players[seat].controller === 'bot' && !players[seat].out;
}
