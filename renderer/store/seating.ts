import type { Seat } from '../../engine/match/match.ts';
import { type Device, kindOf } from '../input/device.ts';
import type { Clock } from '../referee/clock.ts';
import { type Guest, seatOf } from './guests.ts';

export const BOT_TAKES_OVER_MS = 20_000;

/** A seat whose device was unplugged, or is not known any more since the match was cut off. */
export interface Absence {
  readonly seat: Seat;
  /** When a bot takes over, on the clock of `performance.now`. Null where none will. */
  readonly until: number | null;
  readonly stopWaiting: () => void;
}

/** Who sits where during a match, as devices and people come and go. */
export class Seating {
  /** The oldest first. */
  absences: readonly Absence[] = [];

  constructor(
    public guests: readonly Guest[],
    private readonly clock: Clock,
    private readonly onChange: (seat: Seat) => void,
  ) {}

  isFree(device: Device): boolean {
    const seat = seatOf(this.guests, device);
    return seat === null || this.absences.some((absence) => absence.seat === seat);
  }

  waitFor(seat: Seat): void {
    const stopWaiting = this.clock.after(BOT_TAKES_OVER_MS, () => this.giveToBot(seat));
    this.add({ seat, until: this.clock.now() + BOT_TAKES_OVER_MS, stopWaiting });
  }

  /** With no time limit, or a slow table would lose its whole match to the bots. */
  waitForClaim(seat: Seat): void {
    this.add({ seat, until: null, stopWaiting: () => {} });
  }

  /** Gives a free device the seat that has waited longest for its like. Says whether there was one. */
  reclaim(device: Device): boolean {
    const isAlike = ({ seat }: Absence): boolean =>
      kindOf(this.guests[seat].device ?? device) === kindOf(device);
    const isOwn = ({ seat }: Absence): boolean => this.guests[seat].device === device;
    const absence = this.absences.find(isOwn) ?? this.absences.find(isAlike) ?? this.absences[0];
    if (!absence || !this.isFree(device)) return false;
    this.giveToPerson(absence.seat, device);
    return true;
  }

  giveToPerson(seat: Seat, device: Device): void {
    this.change(seat, { kind: 'person', device });
  }

  giveToBot(seat: Seat): void {
    this.change(seat, { kind: 'bot', device: null });
  }

  /** Once mice cannot be told apart, the system's pointer plays every seat that had one. */
  shareSystemMouse(): void {
    this.guests.forEach(({ device }, seat) => {
      if (device && kindOf(device) === 'mouse') this.giveToPerson(seat, 'systemMouse');
    });
  }

  dismiss(): void {
    for (const absence of this.absences) absence.stopWaiting();
  }

  private add(absence: Absence): void {
    this.absences = [...this.absences, absence];
    this.onChange(absence.seat);
  }

  private change(seat: Seat, changes: Partial<Guest>): void {
    this.absences.find((absence) => absence.seat === seat)?.stopWaiting();
    this.absences = this.absences.filter((absence) => absence.seat !== seat);
    this.guests = this.guests.with(seat, { ...this.guests[seat], ...changes });
    this.onChange(seat);
  }
}
