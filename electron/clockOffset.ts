/** A ping's time, and the time on the other clock when it was answered. */
export interface Pong {
  readonly askedAt: number;
  readonly answeredAt: number;
}

/** Old round trips are dropped, in case the clocks drift. */
const TRIPS_KEPT = 64;

interface Bounds {
  readonly least: number;
  readonly most: number;
}

/**
 * How far this clock is ahead of another. The other side answered between a ping's leaving and its
 * return, so the quickest outward and return trips bound the offset.
 */
export class ClockOffset {
  private trips: Bounds[] = [];
  private bounds: Bounds = { least: -Infinity, most: Infinity };

  /** NaN until a ping has been answered. */
  get value(): number {
    return (this.bounds.least + this.bounds.most) / 2;
  }

  /** The most that `value` can be wrong by. */
  get doubt(): number {
    return (this.bounds.most - this.bounds.least) / 2;
  }

  add({ askedAt, answeredAt }: Pong, returnedAt: number): void {
    const trip = { least: askedAt - answeredAt, most: returnedAt - answeredAt };
    // One clock may stand still while the computer sleeps. Less than 1 ms is only rounding.
    const hasJumped = trip.least > this.bounds.most + 1 || trip.most < this.bounds.least - 1;
    this.trips = hasJumped ? [trip] : [...this.trips, trip].slice(-TRIPS_KEPT);
    this.bounds = {
      least: Math.max(...this.trips.map(({ least }) => least)),
      most: Math.min(...this.trips.map(({ most }) => most)),
    };
  }
}
