import { Dice, luckOf } from '../../engine/dice.ts';
import { endOf } from '../../engine/formats/cutOffMatch.ts';
import type { BotGrade } from '../../engine/match/bot.ts';
import type {
  Action,
  Call,
  Match,
  PileName,
  Seat,
  SeatAction,
  TimedAction,
} from '../../engine/match/match.ts';
import { needsPicking, pilesOnOffer } from '../../engine/match/piles.ts';
import { nextTickAt, reduce, replay } from '../../engine/match/reducer.ts';
import { foldingRefusal, type Refusal, refusalOf } from '../../engine/match/refusals.ts';
import { seatsFolding } from '../../engine/match/round.ts';
import type { Settings } from '../../engine/match/settings.ts';
import { type Clock, Stopwatch } from '../platform/clock.ts';
import type { Stop } from '../platform/store.ts';
import { Bots } from '../seats/bots.ts';

/** How long the check stays up when no person was in the round to move things on. */
const UNATTENDED_CHECK_MS = 5000;
/** Time for the cloths to flatten, before a card is turned that nobody has to pick. */
const TURN_MS = 700;

export type SeatRequest = SeatAction | { readonly type: 'serve' };

/** What the table as a whole decides. */
export type TableRequest = Extract<Action, { type: 'nameStarter' | 'handOver' | 'clearTable' }>;

/** All that it takes to rebuild a match. */
export interface MatchLog {
  readonly seed: number;
  readonly settings: Settings;
  readonly log: readonly TimedAction[];
}

export interface RefereeOptions extends MatchLog {
  readonly botGrade: BotGrade;
  readonly isUntimed: boolean;
  readonly clock: Clock;
  readonly onChange: () => void;
  /** The machine has slept. */
  readonly onGap: () => void;
}

/** Something that happens by itself, at a time of the match. */
interface ScheduledEvent {
  readonly at: number;
  readonly run: () => void;
}

export function hasOnlyBotsLeft({ players }: Match): boolean {
  return players.every(({ out, controller }) => out || controller === 'bot');
}

/** Runs a match in real time: the clock, pause, deadlines, bots, and the order of serves. */
export class Referee {
  match: Match;
  log: readonly TimedAction[];
  /** Bots serve only after the people have, and "Who cooked?" waits for its answer. */
  isUntimed: boolean;
  /** How much later than a mouse's a serve may arrive, from the slowest device at the table. */
  latenessMs = 0;
  readonly stopwatch: Stopwatch;
  private readonly serves = new HeldServes();
  readonly bots: Bots;
  /** When the phase began, or the table last changed within it. */
  private waitingSince: number;
  private cancelAlarm: Stop = () => {};

  constructor(private readonly options: RefereeOptions) {
    const { seed, settings, log, botGrade, isUntimed, clock } = options;
    this.match = replay(seed, settings, log);
    this.log = log;
    this.isUntimed = isUntimed;
    this.waitingSince = endOf(log);
    this.stopwatch = new Stopwatch(clock, options.onGap, this.waitingSince);
    this.bots = new Bots(seed, settings.seats, botGrade);
    this.planBots(this.waitingSince);
    this.setAlarm();
  }

  mayFold(seat: Seat): boolean {
    if (this.stopwatch.isPaused || this.serves.has(seat)) return false;
    return foldingRefusal(this.match, [seat], this.stopwatch.now()) === null;
  }

  /** Takes a seat's request, with the clock time of its input event. Says why it was refused. */
  submit(seat: Seat, request: SeatRequest, eventTime: number): Refusal | null {
    const now = this.stopwatch.now();
    const refusal = this.take(seat, request, Math.min(this.stopwatch.timeOf(eventTime), now), now);
    this.changed();
    return refusal;
  }

  decide(request: TableRequest): void {
    const at = this.stopwatch.now();
    if (request.type === 'handOver') this.waitingSince = at;
    this.apply({ ...request, at });
    this.changed();
  }

  setUntimed(isUntimed: boolean): void {
    if (isUntimed === this.isUntimed) return;
    this.isUntimed = isUntimed;
    this.waitingSince = this.stopwatch.now();
    this.planBots(this.waitingSince);
    this.changed();
  }

  setPaused(isPaused: boolean): void {
    if (isPaused) this.stopwatch.stop();
    else this.stopwatch.start();
    this.changed();
  }

  /** Lets the bots play out the rest at once, exactly as they would have in time. */
  skipToEnd(): void {
    if (!hasOnlyBotsLeft(this.match) || this.stopwatch.isPaused) return;
    // The check that put the last person out is still waiting for them.
    this.apply({ type: 'clearTable', at: this.stopwatch.now() });
    this.playOnWhile(() => true);
    this.changed();
  }

  dispose(): void {
    this.stopwatch.stop();
    this.cancelAlarm();
  }

  private refusalOf(seat: Seat, request: SeatRequest, at: number): Refusal | null {
    if (this.stopwatch.isPaused) return 'wrongPhase';
    if (this.serves.has(seat)) return 'notFolding';
    const action = request.type === 'serve' ? { ...request, seats: [seat] } : { ...request, seat };
    return refusalOf(this.match, { ...action, at });
  }

  private take(seat: Seat, request: SeatRequest, at: number, arrivedAt: number): Refusal | null {
    const refusal = this.refusalOf(seat, request, at);
    if (refusal) return refusal;
    if (request.type === 'serve')
      this.serves.add({ seat, at }, Math.max(arrivedAt, at + this.latenessMs));
    else this.apply({ ...request, seat, at });
    return null;
  }

  private apply(action: TimedAction): void {
    const next = reduce(this.match, action);
    if (next === this.match) return;
    if (next.phase.name !== this.match.phase.name) this.waitingSince = action.at;
    this.match = next;
    this.log = [...this.log, action];
    this.planBots(action.at);
  }

  private planBots(now: number): void {
    this.bots.plan(this.match, now, this.isUntimed, (seat) => this.serves.has(seat));
  }

  /** Jumps from each event to the next, so that they happen exactly as they would have in time. */
  private playOnWhile(isWanted: () => boolean): void {
    for (let next = this.nextEvent(); next && isWanted(); next = this.nextEvent()) {
      this.stopwatch.jumpTo(next.at);
      next.run();
    }
  }

  /** A person is still in the match, and only bots are still folding. */
  private get isWaitingForBots(): boolean {
    const { players } = this.match;
    const folding = seatsFolding(this.match);
    const hasPerson = players.some(({ out, controller }) => !out && controller === 'person');
    return (
      hasPerson && folding.length > 0 && folding.every((seat) => players[seat].controller === 'bot')
    );
  }

  private changed(): void {
    if (!this.stopwatch.isPaused) this.playOnWhile(() => this.isWaitingForBots);
    this.setAlarm();
    this.options.onChange();
  }

  private setAlarm(): void {
    this.cancelAlarm();
    const next = this.nextEvent();
    if (!next || this.stopwatch.isPaused) return;
    const ms = Math.max(0, next.at - this.stopwatch.now());
    this.cancelAlarm = this.options.clock.after(ms, () => this.runDueEvents());
  }

  private runDueEvents(): void {
    let next = this.nextEvent();
    for (; next && next.at <= this.stopwatch.now(); next = this.nextEvent()) next.run();
    this.changed();
  }

  private nextEvent(): ScheduledEvent | null {
    const events = [
      this.serveToRank() ?? this.tick(),
      this.botTurn(),
      this.turnOfTheCard(),
      this.unattendedCheck(),
      this.headStartEnd(),
    ];
    return events.filter((event) => event !== null).sort((a, b) => a.at - b.at)[0] ?? null;
  }

  private serveToRank(): ScheduledEvent | null {
    const at = this.serves.dueAt;
    return at === null ? null : { at, run: () => this.apply(this.serves.takeEarliest()) };
  }

  private tick(): ScheduledEvent | null {
    const due = nextTickAt(this.match);
    const isAsking = this.match.phase.name === 'asking';
    if (due === null || (isAsking && this.isUntimed)) return null;
    // Lots that were put off must not be drawn in the past, or the bots would play on from there.
    const at = isAsking ? Math.max(due, this.waitingSince) : due;
    // A serve made right at the deadline counts, and may still be on its way.
    const grace = this.match.phase.name === 'folding' ? HOLD_MS + this.latenessMs : 0;
    return { at: at + grace, run: () => this.apply({ type: 'tick', at }) };
  }

  private botTurn(): ScheduledEvent | null {
    const turn = this.bots.next;
    if (!turn) return null;
    const run = (): void => {
      this.bots.finish(turn);
      // A refused plan leaves the match as it is, and the bot must still think again.
      if (this.take(turn.seat, turn.action, turn.at, turn.at)) this.planBots(turn.at);
    };
    return { at: turn.at, run };
  }

  /** Where there is nothing to decide, nobody is asked. In Family, lots choose the deck. */
  private turnOfTheCard(): ScheduledEvent | null {
    const { match } = this;
    if (match.phase.name !== 'picking' || needsPicking(match)) return null;
    const seat = match.phase.starter;
    const at = this.waitingSince + TURN_MS;
    const pile = (): PileName =>
      new Dice(luckOf(this.options.seed ^ match.roundNumber)).pick(pilesOnOffer(match));
    return { at, run: () => this.apply({ type: 'pick', seat, pile: pile(), at }) };
  }

  /** The match does not change when a head start ends, but who may fold does. */
  private headStartEnd(): ScheduledEvent | null {
    const { phase } = this.match;
    const starts = phase.name === 'folding' ? phase.round.startsAt : [];
    const at = Math.min(...starts.filter((time) => time > this.waitingSince));
    const run = (): void => {
      this.waitingSince = at;
    };
    return at === Infinity ? null : { at, run };
  }

  private unattendedCheck(): ScheduledEvent | null {
    const { phase, players } = this.match;
    if (phase.name !== 'check') return null;
    if (phase.check.verdicts.some(({ seat }) => players[seat].controller !== 'bot')) return null;
    const at = this.waitingSince + UNATTENDED_CHECK_MS;
    return { at, run: () => this.apply({ type: 'clearTable', at }) };
  }
}

/** How long a serve waits for an earlier one that is still on its way from another device. */
export const HOLD_MS = 40;

/** Serves that have arrived but are not yet ranked. */
class HeldServes {
  private held: (Call & { readonly heldUntil: number })[] = [];

  has(seat: Seat): boolean {
    return this.held.some((serve) => serve.seat === seat);
  }

  /** By `dueBy`, any earlier serve has been made known to the machine. */
  add(serve: Call, dueBy: number): void {
    this.held.push({ ...serve, heldUntil: dueBy + HOLD_MS });
    this.held.sort((a, b) => a.at - b.at);
  }

  /** When the earliest serve may be ranked, or null if none is held. */
  get dueAt(): number | null {
    return this.held[0]?.heldUntil ?? null;
  }

  /** Takes the earliest serve, together with any that tie with it exactly. */
  takeEarliest(): TimedAction {
    const [{ at }] = this.held;
    const seats = this.held.filter((serve) => serve.at === at).map((serve) => serve.seat);
    this.held = this.held.slice(seats.length);
    return { type: 'serve', seats, at };
  }
}
