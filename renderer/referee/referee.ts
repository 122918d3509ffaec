import { endOf } from '../../engine/formats/cutOffMatch.ts';
import type { BotGrade } from '../../engine/match/bot.ts';
import {
  type Match,
  type Seat,
  type SeatAction,
  seatsStillIn,
  type TimedAction,
} from '../../engine/match/match.ts';
import { nextTickAt, reduce, replay } from '../../engine/match/reducer.ts';
import { type Refusal, refusalOf } from '../../engine/match/refusals.ts';
import type { Settings } from '../../engine/match/settings.ts';
import { Bots } from './bots.ts';
import { type Clock, Stopwatch } from './clock.ts';
import { HeldServes, HOLD_MS } from './heldServes.ts';

/** How long the check stays up when no person was in the round to move things on. */
const UNATTENDED_CHECK_MS = 5000;

export type SeatRequest = SeatAction | { readonly type: 'serve' };

/** With `hands`, cloths have been folded and all else is as it was. */
export type News = 'hands' | 'table';

/** All that it takes to rebuild a match. */
export interface Past {
  readonly seed: number;
  readonly settings: Settings;
  readonly log: readonly TimedAction[];
}

export interface RefereeOptions {
  readonly seed: number;
  readonly settings: Settings;
  /** What has been played already. */
  readonly log?: readonly TimedAction[];
  /** By seat, with null for a person. */
  readonly bots: readonly (BotGrade | null)[];
  readonly isPatient?: boolean;
  readonly clock: Clock;
  readonly onChange: (news: News) => void;
}

/** Something that happens by itself, at a time of the match. */
interface Appointment {
  readonly at: number;
  readonly keep: () => void;
  readonly news?: News;
}

/** Runs a match in real time: the clock, pause, deadlines, bots, and the order of serves. */
export class Referee {
  private current: Match;
  private readonly actions: TimedAction[];
  private readonly stopwatch: Stopwatch;
  private readonly serves = new HeldServes();
  private readonly bots: Bots;
  /** When the phase began, or the table last changed within it. */
  private waitingSince: number;
  private cancelAlarm: () => void = () => {};

  constructor(private readonly options: RefereeOptions) {
    const { seed, settings, log = [] } = options;
    this.current = replay(seed, settings, log);
    this.actions = [...log];
    this.waitingSince = endOf(log);
    this.stopwatch = new Stopwatch(options.clock, this.waitingSince);
    this.bots = new Bots(seed, options.bots);
    this.bots.isPatient = options.isPatient ?? false;
    this.planBots(this.waitingSince);
    this.setAlarm();
  }

  get match(): Match {
    return this.current;
  }

  /** With the seed and the settings, this rebuilds the match. */
  get log(): readonly TimedAction[] {
    return this.actions;
  }

  get isPaused(): boolean {
    return this.stopwatch.isStopped;
  }

  /** Bots serve only after the people have, and "Who cooked?" waits for its answer. */
  get isPatient(): boolean {
    return this.bots.isPatient;
  }

  get hasOnlyBotsLeft(): boolean {
    return seatsStillIn(this.current.players).every((seat) => this.bots.plays(seat));
  }

  now(): number {
    return this.stopwatch.now();
  }

  mayFold(seat: Seat): boolean {
    return this.refusalOf(seat, { type: 'giveUp' }) === null;
  }

  /** Why the seat's request would be refused at that time of the match, or null. */
  refusalOf(seat: Seat, request: SeatRequest, at: number = this.now()): Refusal | null {
    if (this.isPaused) return 'wrongPhase';
    if (this.serves.has(seat)) return 'notFolding';
    const action = request.type === 'serve' ? { ...request, seats: [seat] } : { ...request, seat };
    return refusalOf(this.current, { ...action, at });
  }

  /** Takes a person's request, with the clock time of its input event. */
  submit(seat: Seat, request: SeatRequest, eventTime: number): Refusal | null {
    const at = Math.min(this.stopwatch.timeOf(eventTime), this.now());
    const refusal = this.take(seat, request, at, this.now());
    this.settle(newsOf(request));
    return refusal;
  }

  nameStarter(seat: Seat | null): void {
    this.apply({ type: 'nameStarter', seat, at: this.now() });
    this.settle();
  }

  clearTable(): void {
    this.apply({ type: 'clearTable', at: this.now() });
    this.settle();
  }

  /** Changes who plays a seat. Its cloth, stars and token stay as they are. */
  seatBot(seat: Seat, grade: BotGrade | null): void {
    this.bots.replace(seat, grade);
    this.waitingSince = this.now();
    this.planBots(this.now());
    this.settle();
  }

  setPatient(isPatient: boolean): void {
    if (isPatient === this.isPatient) return;
    this.bots.isPatient = isPatient;
    this.waitingSince = this.now();
    this.planBots(this.now());
    this.settle();
  }

  pause(): void {
    this.stopwatch.stop();
    this.settle();
  }

  resume(): void {
    this.stopwatch.start();
    this.settle();
  }

  /** Lets the bots play out the rest at once, exactly as they would have in time. */
  skipToEnd(): void {
    if (!this.hasOnlyBotsLeft || this.isPaused) return;
    // The check that put the last person out is still waiting for them.
    this.apply({ type: 'clearTable', at: this.now() });
    for (let next = this.nextAppointment(); next; next = this.nextAppointment()) {
      this.stopwatch.jumpTo(next.at);
      next.keep();
    }
    this.settle();
  }

  /** Stops for good, and calls back no more. */
  dismiss(): void {
    this.stopwatch.stop();
    this.cancelAlarm();
  }

  private take(seat: Seat, request: SeatRequest, at: number, arrivedAt: number): Refusal | null {
    const refusal = this.refusalOf(seat, request, at);
    if (refusal) return refusal;
    if (request.type === 'serve') this.serves.add({ seat, at }, arrivedAt);
    else this.apply({ ...request, seat, at });
    return null;
  }

  private apply(action: TimedAction): void {
    const next = reduce(this.current, action);
    if (next === this.current) return;
    if (next.phase.name !== this.current.phase.name) this.waitingSince = action.at;
    this.current = next;
    this.actions.push(action);
    this.planBots(action.at);
  }

  private planBots(now: number): void {
    this.bots.plan(this.current, now, (seat) => this.serves.has(seat));
  }

  private settle(news: News = 'table'): void {
    this.setAlarm();
    this.options.onChange(news);
  }

  private setAlarm(): void {
    this.cancelAlarm();
    const next = this.nextAppointment();
    if (!next || this.isPaused) return;
    this.cancelAlarm = this.options.clock.after(Math.max(0, next.at - this.now()), () => {
      let news: News = 'hands';
      for (
        let due = this.nextAppointment();
        due && due.at <= this.now();
        due = this.nextAppointment()
      ) {
        due.keep();
        if (due.news !== 'hands') news = 'table';
      }
      this.settle(news);
    });
  }

  private nextAppointment(): Appointment | null {
    const appointments = [
      this.serveToRank() ?? this.tick(),
      this.botTurn(),
      this.unattendedCheck(),
      this.headStartEnd(),
    ];
    return appointments.filter((one) => one !== null).sort((a, b) => a.at - b.at)[0] ?? null;
  }

  private serveToRank(): Appointment | null {
    const at = this.serves.dueAt;
    return at === null ? null : { at, keep: () => this.apply(this.serves.takeEarliest()) };
  }

  private tick(): Appointment | null {
    const due = nextTickAt(this.current);
    const isAsking = this.current.phase.name === 'asking';
    if (due === null || (isAsking && this.isPatient)) return null;
    // Lots that were put off must not be drawn in the past, or the bots would play on from there.
    const at = isAsking ? Math.max(due, this.waitingSince) : due;
    // A serve made right at the deadline counts, and may still be on its way.
    const grace = this.current.phase.name === 'folding' ? HOLD_MS : 0;
    return { at: at + grace, keep: () => this.apply({ type: 'tick', at }) };
  }

  private botTurn(): Appointment | null {
    const turn = this.bots.next;
    if (!turn) return null;
    const keep = (): void => {
      this.bots.finish(turn);
      this.take(turn.seat, turn.action, turn.at, turn.at);
    };
    return { at: turn.at, keep, news: newsOf(turn.action) };
  }

  /** Nothing in the match changes when a wait ends, but the table has to hear of it. */
  private headStartEnd(): Appointment | null {
    const { phase } = this.current;
    const waits = phase.name === 'folding' ? phase.round.startsAt : [];
    const at = Math.min(...waits.filter((time) => time > this.waitingSince));
    return at === Infinity
      ? null
      : {
          at,
          keep: () => {
            this.waitingSince = at;
          },
        };
  }

  private unattendedCheck(): Appointment | null {
    const { phase } = this.current;
    if (phase.name !== 'check' || !phase.check.verdicts.every(({ seat }) => this.bots.plays(seat)))
      return null;
    const at = this.waitingSince + UNATTENDED_CHECK_MS;
    return { at, keep: () => this.apply({ type: 'clearTable', at }) };
  }
}

function newsOf({ type }: SeatRequest): News {
  return type === 'move' || type === 'undo' || type === 'flatten' ? 'hands' : 'table';
}
