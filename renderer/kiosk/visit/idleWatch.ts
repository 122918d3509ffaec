import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { Seat } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { participantsOf, type TableView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import type { Device } from '../../input/device.ts';
import { every } from '../../platform/clock.ts';
import { type Stop, stopAll } from '../../platform/store.ts';
import { isAway, isPerson } from '../../seats/participant.ts';
import { keptWithin } from '../../table/layout/geometry.ts';
import { listenToUsers, type UserInput } from '../userInput.ts';

const TICK_MS = 250;
/** A menu whose driver has been still this long is opened to everybody. */
const DRIVER_MS = 15_000;

/** Lets a bot sit in at a seat that is left alone, and says when the whole kiosk is. */
export class IdleWatch {
  readonly warnings = createStore<Warnings>(() => ({ kiosk: null, seats: [] }));
  private readonly timer = new IdleTimer();
  private readonly stops: readonly Stop[];
  private driverStillMs = 0;

  constructor(
    private readonly app: App,
    private readonly idleSeconds: () => number,
    private readonly onIdleTimeout: () => void,
  ) {
    this.stops = [
      listenToUsers(app.devices, (input) => this.take(input)),
      // Ticks are counted, not timed, so that a machine that stalls sends nobody away.
      every(app.clock, TICK_MS, () => this.tick()),
    ];
  }

  dispose(): void {
    stopAll(this.stops);
  }

  private get driver(): Device | null {
    return this.app.stack.top?.input.driver?.getState() ?? null;
  }

  private take(input: UserInput): void {
    if (input.type === 'up') return;
    const view = this.app.view.getState();
    const seat = seatOfInput(view, input);
    const participant = seat === null ? null : participantsOf(view)[seat];
    this.timer.noteInput(participant?.hem ?? null);
    if (seat !== null && participant && isAway(participant))
      this.app.stack.top?.input.seating?.setAway(seat, false);
    if (input.device === this.driver) this.driverStillMs = 0;
  }

  private tick(): void {
    const { stack, view } = this.app;
    const seating = stack.top?.input.seating;
    const participants = participantsOf(view.getState());
    const awaitedHems =
      seating?.awaitedSeats().flatMap((seat) => participants[seat]?.hem ?? []) ?? [];
    if (stack.all.some(({ suspendsIdleWatch }) => suspendsIdleWatch)) this.timer.noteInput(null);
    const due = this.timer.pass(TICK_MS, awaitedHems, this.idleSeconds());
    // Somebody who sits still may be thinking, and has as long for that as the round's clock allows.
    const mayTakeOver = seating !== undefined && !seating.hasDeadline();
    const warnings = mayTakeOver ? due : { ...due, seats: [] };
    const shown = this.warnings.getState();
    if (warnings.kiosk !== shown.kiosk || !shallow(warnings.seats, shown.seats))
      this.warnings.setState(warnings);

    this.driverStillMs = this.driver ? this.driverStillMs + TICK_MS : 0;
    if (this.driverStillMs >= DRIVER_MS) stack.shareMenus();

    if (warnings.kiosk === 0) {
      this.onIdleTimeout();
      return;
    }
    for (const [seat, participant] of participants.entries()) {
      if (
        !mayTakeOver ||
        !participant ||
        !this.timer.isSeatDue(participant.hem, this.idleSeconds())
      )
        continue;
      this.timer.renewSeat(participant.hem);
      if (isPerson(participant)) seating.setAway(seat, true);
    }
  }
}

/** A device that several seats share, as fingers are, counts for the seat that it is over. */
function seatOfInput({ mats, layout }: TableView, { device, position }: UserInput): Seat | null {
  const own = mats.flatMap(({ cloth }, seat) =>
    cloth?.participant.controller.device === device ? [seat] : [],
  );
  const isUnder = (seat: Seat): boolean => {
    const bounds = layout?.seats[seat].bounds;
    return !!bounds && !!position && shallow(keptWithin(bounds, position), position);
  };
  return (own.length === 1 ? own[0] : own.find(isUnder)) ?? null;
}

const WARNING_SECONDS = 10;
/** A seat holds the others up, so it gets half the idle time, but never less than this. */
const LEAST_SEAT_SECONDS = 15;

/** Whole seconds that are left, down to 0. Null until it is time to warn. */
type Warning = number | null;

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

  isSeatDue(hem: number, idleSeconds: number): boolean {
    return this.seatsStillMs[hem] >= 1000 * seatSecondsOf(idleSeconds);
  }

  /** A seat's time runs only while it is awaited, so that watching the others costs nothing. */
  pass(ms: number, awaitedHems: readonly number[], idleSeconds: number): Warnings {
    this.stillMs += ms;
    for (const hem of awaitedHems) this.seatsStillMs[hem] += ms;
    const seatSeconds = seatSecondsOf(idleSeconds);
    return {
      kiosk: warningAfter(this.stillMs, idleSeconds),
      seats: this.seatsStillMs.map((stillMs, hem) =>
        awaitedHems.includes(hem) ? warningAfter(stillMs, seatSeconds) : null,
      ),
    };
  }
}

function seatSecondsOf(idleSeconds: number): number {
  return Math.max(LEAST_SEAT_SECONDS, idleSeconds / 2);
}

function warningAfter(stillMs: number, limitSeconds: number): Warning {
  const secondsLeft = Math.max(0, Math.ceil(limitSeconds - stillMs / 1000));
  return secondsLeft <= WARNING_SECONDS ? secondsLeft : null;
}
