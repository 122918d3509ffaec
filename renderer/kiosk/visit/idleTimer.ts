import { MOST_SEATS } from '../../../engine/match/settings.ts';

export const WARNING_SECONDS = 10;
/** A seat holds the others up, so it gets half the idle time, but never less than this. */
const LEAST_SEAT_SECONDS = 15;

/** Whole seconds that are left, down to 0. Null until it is time to warn. */
export type Warning = number | null;

export interface Warnings {
  readonly kiosk: Warning;
  /** By hem. */
  readonly seats: readonly Warning[];
}

/** Counts how long the kiosk, and each seat, has been left alone. */
export class IdleTimer {
  private stillMs = 0;
  private readonly seatsStillMs: number[] = new Array(MOST_SEATS).fill(0);

  /** Somebody did something: at the seat with this hem, or with null at none. */
  noteInput(hem: number | null): void {
    this.stillMs = 0;
    if (hem !== null) this.renewSeat(hem);
  }

  renewSeat(hem: number): void {
    this.seatsStillMs[hem] = 0;
  }

  /** A seat's time runs only while it is awaited, so that watching the others costs nothing. */
  pass(ms: number, awaitedHems: readonly number[], idleSeconds: number): Warnings {
    this.stillMs += ms;
    for (const hem of awaitedHems) this.seatsStillMs[hem] += ms;
    const seatSeconds = Math.max(LEAST_SEAT_SECONDS, idleSeconds / 2);
    return {
      kiosk: warningAfter(this.stillMs, idleSeconds),
      seats: this.seatsStillMs.map((stillMs, hem) =>
        awaitedHems.includes(hem) ? warningAfter(stillMs, seatSeconds) : null,
      ),
    };
  }
}

function warningAfter(stillMs: number, limitSeconds: number): Warning {
  const secondsLeft = Math.max(0, Math.ceil(limitSeconds - stillMs / 1000));
  return secondsLeft <= WARNING_SECONDS ? secondsLeft : null;
}
