import { createStore, type StoreApi } from 'zustand/vanilla';
import { isFlat } from '../../engine/cloth/cloth.ts';
import type { BotGrade } from '../../engine/match/bot.ts';
import type { Match, Seat } from '../../engine/match/match.ts';
import { hasDecksToPick } from '../../engine/match/piles.ts';
import { foldLimitOf } from '../../engine/match/round.ts';
import type { Settings } from '../../engine/match/settings.ts';
import { untimedVariants } from '../../engine/match/untimed.ts';
import type { Device } from '../input/device.ts';
import { isPhone } from '../input/device.ts';
import type { Clock } from '../platform/clock.ts';
import { BELIEVED_MS } from '../platform/phones.ts';
import { type Stop, stopAll } from '../platform/store.ts';
import type { BotTurn } from '../seats/bots.ts';
import { BOT, type Controller, type Lineup, type Participant } from '../seats/participant.ts';
import type { TableRequest } from './referee.ts';
import { type MatchLog, Referee, type SeatRequest } from './referee.ts';

export const BOT_TAKES_OVER_MS = 20_000;

/** A seat whose device was unplugged, or is not known any more since the match was resumed. */
export interface Absence {
  readonly seat: Seat;
  /** When a bot takes over, on the app's clock. Null where none will. */
  readonly until: number | null;
}

/** A match in progress, at one moment. */
export interface MatchSnapshot extends MatchLog {
  readonly match: Match;
  /** By seat, with the controllers that they have now. */
  readonly participants: readonly Participant[];
  readonly botGrade: BotGrade;
  /** The oldest first. The match waits while there is any. */
  readonly absences: readonly Absence[];
  readonly isPaused: boolean;
  readonly isUntimed: boolean;
  /** By seat. */
  readonly mayFold: readonly boolean[];
  /** By seat: what its bot will do next. */
  readonly botTurns: readonly (BotTurn | null)[];
  /** How often each seat has tried to fold past the limit, while it still has no folds left. */
  readonly refusedFolds: Readonly<Record<Seat, number | undefined>>;
}

export type MatchRequest =
  /** `at` is the time of the input event, on the app's clock. */
  | {
      readonly type: 'play';
      readonly seat: Seat;
      readonly action: SeatRequest;
      readonly at: number;
    }
  | Exclude<TableRequest, { type: 'handOver' }>
  | {
      readonly type: 'handOver';
      readonly seat: Seat;
      readonly controller: Controller;
      readonly restoresHand?: boolean;
      /** Of somebody who brings their own name to the seat. */
      readonly newcomer?: Pick<Participant, 'name' | 'profileId'>;
    }
  /** Pauses until the seat is handed over. With `isLimited`, a bot gets it after a while. */
  | { readonly type: 'awaitDevice'; readonly seat: Seat; readonly isLimited: boolean }
  | { readonly type: 'setUntimed'; readonly isUntimed: boolean }
  | { readonly type: 'skipToEnd' | 'pause' | 'resume' };

export interface LiveMatchOptions extends MatchLog {
  readonly participants: readonly Participant[];
  readonly botGrade: BotGrade;
  readonly isUntimed: boolean;
  readonly clock: Clock;
  /** The machine has slept. That time does not count, but nobody is ready to play on. */
  readonly onGap: () => void;
}

export interface NewMatchOptions extends Pick<Settings, 'asksWhoCooked' | 'levels' | 'startsEasy'> {
  readonly isUntimed: boolean;
}

/** The log of a match that has not begun. */
export function newMatchLog(
  { participants, variants }: Lineup,
  seed: number,
  { asksWhoCooked, isUntimed, ...more }: NewMatchOptions,
): MatchLog {
  const seats = participants.length;
  const handicaps = participants.map(({ stars, headStartSeconds }) => ({
    stars,
    headStartSeconds,
  }));
  const rules = isUntimed ? untimedVariants(variants, seats) : variants;
  const settings = { ...rules, ...more, seats, asksWhoCooked, handicaps };
  return {
    seed,
    settings: { ...settings, asksWhoCooked: asksWhoCooked && hasDecksToPick(settings) },
    log: [],
  };
}

/** A match in progress. The rest of the game has only `snapshot`, `subscribe` and `send`. */
export class LiveMatch {
  private readonly referee: Referee;
  /** By seat. Only the kind of a controller is logged, as a device's number does not last. */
  private readonly devices: (Device | null)[];
  private readonly participants: Participant[];
  private readonly takeOvers = new Map<Seat, Stop>();
  private readonly snapshots: StoreApi<MatchSnapshot>;
  private absences: readonly Absence[] = [];
  private refusedFolds: MatchSnapshot['refusedFolds'] = {};
  private isPauseAsked = false;

  constructor(private readonly options: LiveMatchOptions) {
    const { participants } = options;
    this.participants = [...participants];
    this.devices = participants.map(({ controller }) => controller.device);
    this.referee = new Referee({ ...options, onChange: () => this.publish() });
    this.snapshots = createStore(() => this.takeSnapshot());
    for (const [seat, { controller }] of participants.entries()) this.handOver(seat, controller);
  }

  snapshot(): MatchSnapshot {
    return this.snapshots.getState();
  }

  subscribe(listener: (snapshot: MatchSnapshot, previous: MatchSnapshot) => void): Stop {
    return this.snapshots.subscribe(listener);
  }

  send(request: MatchRequest): void {
    switch (request.type) {
      case 'play':
        this.play(request.seat, request.action, request.at);
        break;
      case 'nameStarter':
      case 'clearTable':
        this.referee.decide(request);
        break;
      case 'handOver':
        this.participants[request.seat] = {
          ...this.participants[request.seat],
          ...request.newcomer,
        };
        this.handOver(request.seat, request.controller, request.restoresHand);
        break;
      case 'awaitDevice':
        this.awaitDevice(request.seat, request.isLimited);
        break;
      case 'setUntimed':
        this.referee.setUntimed(request.isUntimed);
        break;
      case 'skipToEnd':
        this.referee.skipToEnd();
        break;
      case 'pause':
      case 'resume':
        this.isPauseAsked = request.type === 'pause';
        this.updatePause();
    }
  }

  /** The match's own time, in which its snapshots give deadlines. */
  now(): number {
    return this.referee.stopwatch.now();
  }

  dispose(): void {
    this.referee.dispose();
    stopAll(this.takeOvers.values());
  }

  private play(seat: Seat, action: SeatRequest, at: number): void {
    // No order is a flat cloth, so this is a slip. The rules allow it, since old logs must replay.
    if (action.type === 'serve' && isFlat(this.referee.match.players[seat].hand.cloth)) return;
    if (this.referee.submit(seat, action, at) !== 'foldLimit') return;
    this.refusedFolds = { ...this.refusedFolds, [seat]: (this.refusedFolds[seat] ?? 0) + 1 };
    this.publish();
  }

  private handOver(seat: Seat, { kind, device }: Controller, restoresHand = false): void {
    this.takeOvers.get(seat)?.();
    this.absences = this.absences.filter((absence) => absence.seat !== seat);
    this.devices[seat] = device;
    this.referee.latenessMs = this.devices.some(isPhone) ? BELIEVED_MS : 0;
    this.referee.decide({
      type: 'handOver',
      seat,
      to: kind,
      ...(restoresHand && { restoresHand }),
    });
    this.updatePause();
  }

  private awaitDevice(seat: Seat, isLimited: boolean): void {
    const { clock } = this.options;
    if (isLimited)
      this.takeOvers.set(
        seat,
        clock.after(BOT_TAKES_OVER_MS, () => this.handOver(seat, BOT)),
      );
    const until = isLimited ? clock.now() + BOT_TAKES_OVER_MS : null;
    this.absences = [...this.absences, { seat, until }];
    this.updatePause();
  }

  private updatePause(): void {
    this.referee.setPaused(this.isPauseAsked || this.absences.length > 0);
  }

  private publish(): void {
    const { phase, players, settings } = this.referee.match;
    const limitOf = (seat: Seat): number =>
      phase.name === 'folding' ? foldLimitOf(settings, phase.round, seat) : Infinity;
    this.refusedFolds = Object.fromEntries(
      Object.entries(this.refusedFolds).filter(
        ([seat]) => players[Number(seat)].hand.folds >= limitOf(Number(seat)),
      ),
    );
    this.snapshots.setState(this.takeSnapshot(), true);
  }

  private takeSnapshot(): MatchSnapshot {
    const { seed, settings, botGrade } = this.options;
    const { participants } = this;
    const { match, log, isUntimed, stopwatch } = this.referee;
    return {
      seed,
      settings,
      log,
      match,
      participants: participants.map((participant, seat) => ({
        ...participant,
        controller: {
          kind: match.players[seat].controller ?? participant.controller.kind,
          device: this.devices[seat],
        },
      })),
      botGrade,
      absences: this.absences,
      isPaused: stopwatch.isPaused,
      isUntimed,
      mayFold: participants.map((_, seat) => this.referee.mayFold(seat)),
      botTurns: participants.map((_, seat) => this.referee.bots.turnOf(seat)),
      refusedFolds: this.refusedFolds,
    };
  }
}
