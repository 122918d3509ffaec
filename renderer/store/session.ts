import { createStore, type StoreApi } from 'zustand';
import { FRESH_HAND, type Hand } from '../../engine/cloth/hand.ts';
import type { BotGrade } from '../../engine/match/bot.ts';
import { type Seat, verdictOf } from '../../engine/match/match.ts';
import type { Refusal } from '../../engine/match/refusals.ts';
import type { Device } from '../input/device.ts';
import type { Hands } from '../input/place.ts';
import { Mat } from '../motion/mat.ts';
import type { Clock } from '../referee/clock.ts';
import { type News, type Past, Referee } from '../referee/referee.ts';
import { FreeHands } from './freeHands.ts';
import { type Guest, type Lineup, seatOf } from './guests.ts';
import { Seating } from './seating.ts';
import { untimed } from './setups.ts';

export interface SessionOptions {
  readonly lineup: Lineup;
  readonly seed: number;
  readonly asksWhoCooked: boolean;
  /** No clock runs against the people, and no bot races them. */
  readonly isUntimed?: boolean;
  /** For a match that goes on after it was cut off. */
  readonly past?: Past;
  readonly clock: Clock;
  /** Not for a fold, which would redraw the whole table: each seat's `hand` tells of those. */
  readonly onChange: () => void;
  readonly onRefusal: (seat: Seat, refusal: Refusal) => void;
}

export interface WatchedHands extends Hands {
  readonly hand: StoreApi<Hand>;
}

/** An open menu. Whoever opened it drives it; with null, anybody may. */
export interface OpenMenu {
  readonly driver: Device | null;
}

/** One match at the table: its referee, who sits where, and a pair of hands for each seat. */
export class Session {
  readonly referee: Referee;
  readonly seating: Seating;
  pauseMenu: OpenMenu | null = null;
  private readonly scoredHands: readonly WatchedHands[];
  private readonly freeHands: readonly FreeHands[];

  constructor(private readonly options: SessionOptions) {
    const { lineup, seed, asksWhoCooked, isUntimed, past, clock } = options;
    const { guests, variants } = isUntimed ? untimed(lineup) : lineup;
    const handicaps = guests.map(({ stars, headStartSeconds }) => ({ stars, headStartSeconds }));
    this.referee = new Referee({
      seed,
      settings: past?.settings ?? { ...variants, seats: guests.length, asksWhoCooked, handicaps },
      log: past?.log,
      bots: guests.map((guest) => this.gradeOf(guest)),
      isPatient: isUntimed,
      clock,
      onChange: (news) => this.followMatch(news),
    });
    this.seating = new Seating(guests, clock, (seat) => {
      this.referee.seatBot(seat, this.gradeOf(this.seating.guests[seat]));
      this.pauseAsNeeded();
    });
    this.scoredHands = guests.map((_, seat) => this.newScoredHands(seat));
    this.freeHands = guests.map(
      () => new FreeHands(() => this.isRoundOn && this.referee.match.phase.name === 'folding'),
    );
    this.followHands();
  }

  get seed(): number {
    return this.options.seed;
  }

  get isResumed(): boolean {
    return this.options.past !== undefined;
  }

  /** As the seats are taken now. */
  get lineup(): Lineup {
    return { ...this.options.lineup, guests: this.seating.guests };
  }

  /** From the count to the check, unless paused. */
  get isRoundOn(): boolean {
    const { name } = this.referee.match.phase;
    return (name === 'countdown' || name === 'folding') && !this.referee.isPaused;
  }

  /** A player who is out folds on, unscored, from the round after their last. */
  handsAt(seat: Seat): WatchedHands {
    const { match } = this.referee;
    const isUnscored = match.players[seat].out && !verdictOf(match, seat);
    return isUnscored ? this.freeHands[seat] : this.scoredHands[seat];
  }

  setPauseMenu(menu: OpenMenu | null): void {
    if (this.referee.match.phase.name === 'over') return;
    this.pauseMenu = menu;
    this.pauseAsNeeded();
  }

  /** The match waits for a player who is still in it, and goes on without one who is not. */
  unplug(device: Device): void {
    const seat = seatOf(this.seating.guests, device);
    const { players, phase } = this.referee.match;
    if (this.pauseMenu?.driver === device) this.setPauseMenu({ driver: null });
    if (seat === null || this.seating.isFree(device)) return;
    if (players[seat].out || phase.name === 'over') this.seating.giveToBot(seat);
    else if (this.referee.isPatient) this.seating.waitForClaim(seat);
    else this.seating.waitFor(seat);
  }

  /** Whether a latecomer may have this seat just now. */
  isOnOffer(seat: Seat): boolean {
    const { players, phase } = this.referee.match;
    const isBetweenRounds = phase.name === 'picking' || phase.name === 'check';
    return isBetweenRounds && this.seating.guests[seat].kind === 'bot' && !players[seat].out;
  }

  dismiss(): void {
    this.referee.dismiss();
    this.seating.dismiss();
  }

  private gradeOf({ kind }: Guest): BotGrade | null {
    return kind === 'bot' ? this.options.lineup.botGrade : null;
  }

  private pauseAsNeeded(): void {
    if (this.pauseMenu || this.seating.absences.length > 0) this.referee.pause();
    else this.referee.resume();
  }

  private followMatch(news: News): void {
    this.followHands();
    if (news === 'table') this.options.onChange();
  }

  private followHands(): void {
    const { players, phase } = this.referee.match;
    players.forEach(({ hand }, seat) => {
      this.scoredHands[seat].mat.follow(hand);
      this.scoredHands[seat].hand.setState(hand, true);
      if (phase.name === 'picking') this.freeHands[seat].reset();
    });
  }

  private newScoredHands(seat: Seat): WatchedHands {
    const { referee } = this;
    return {
      mat: new Mat(() => this.options.clock.now()),
      hand: createStore<Hand>(() => FRESH_HAND),
      mayFold: () => referee.mayFold(seat),
      allows: (move) => referee.refusalOf(seat, { type: 'move', move }) === null,
      act: (action, at) => {
        const refusal = referee.submit(seat, action, at);
        if (refusal) this.options.onRefusal(seat, refusal);
      },
    };
  }
}
