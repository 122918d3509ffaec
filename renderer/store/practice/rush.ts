import type { Hand } from '../../../engine/cloth/hand.ts';
import { COUNTDOWN_MS } from '../../../engine/match/match.ts';
import { bestRush, withRush } from '../../../engine/practice/progress.ts';
import { PENALTY_MS, RUSH_MS, rushCards } from '../../../engine/practice/rush.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import type { MatchCue } from '../../audio/cue.ts';
import { countBefore, ticksBefore } from '../../audio/matchCues.ts';
import { Stopwatch } from '../../referee/clock.ts';
import { Desk, type Surroundings } from './desk.ts';

/** An order that was not filled, and the cloth as it was left. */
export interface Miss {
  readonly card: Card;
  readonly hand: Hand;
}

/** As many orders as possible in three minutes. Times are its own, and stand still in a pause. */
export class Rush {
  readonly kind = 'rush';
  readonly desk: Desk;
  /** What there was to beat. */
  readonly bestBefore: number;
  phase: 'counting' | 'running' | 'over' = 'counting';
  score = 0;
  misses: readonly Miss[] = [];
  /** Never, in untimed play. */
  endsAt: number;
  private cards: readonly Card[];
  private readonly stopwatch: Stopwatch;
  private cancelAlarm: () => void = () => {};

  constructor(
    seed: number,
    /** The local date whose rush this is, or null for one of its own. */
    readonly date: string | null,
    private readonly around: Surroundings,
  ) {
    this.cards = rushCards(seed);
    this.bestBefore = bestRush(around.progress(), date);
    this.endsAt = around.isUntimed ? Infinity : COUNTDOWN_MS + RUSH_MS;
    this.stopwatch = new Stopwatch(around.clock);
    this.desk = new Desk(
      this.cards[0],
      {
        offersHints: false,
        onServe: (isRight, at) => this.judge(isRight, at),
        onGiveUp: () => this.skip(),
      },
      around,
    );
    this.keepTime();
  }

  get isPaused(): boolean {
    return this.stopwatch.isStopped;
  }

  get isTimed(): boolean {
    return this.endsAt !== Infinity;
  }

  now(): number {
    return this.stopwatch.now();
  }

  pause(): void {
    if (this.phase === 'over') return;
    this.dismiss();
    this.desk.state = 'covered';
    this.around.onChange();
  }

  resume(): void {
    this.stopwatch.start();
    if (this.phase === 'running') this.desk.state = 'folding';
    this.keepTime();
    this.around.onChange();
  }

  /** Before its time, or when that is up. */
  end(): void {
    if (this.phase === 'over') return;
    if (this.phase === 'running' && this.desk.state !== 'filled') this.miss();
    this.dismiss();
    this.phase = 'over';
    this.desk.state = 'covered';
    this.around.sound({ type: this.score > this.bestBefore ? 'sharedWin' : 'noWinner' });
    this.around.onChange();
  }

  dismiss(): void {
    this.stopwatch.stop();
    this.cancelAlarm();
  }

  private judge(isRight: boolean, at: number): void {
    // The alarm can be late, but a serve after the end still must not count.
    if (this.stopwatch.timeOf(at) > this.endsAt) this.end();
    else if (!isRight) this.takeOff(PENALTY_MS.wrong);
    else {
      this.score++;
      // At every order, so that neither leaving nor a crash loses a best.
      if (this.isTimed) this.around.record(withRush(this.around.progress(), this.score, this.date));
      this.dealNext();
    }
  }

  private skip(): void {
    this.takeOff(PENALTY_MS.skipped);
    if (this.phase === 'over') return;
    this.miss();
    this.dealNext();
  }

  private miss(): void {
    const { card, hand } = this.desk;
    if (this.misses.at(-1)?.card !== card)
      this.misses = [...this.misses, { card, hand: hand.getState() }];
  }

  private takeOff(ms: number): void {
    this.endsAt -= ms;
    this.keepTime();
  }

  private dealNext(): void {
    this.cards = this.cards.slice(1);
    if (this.cards.length === 0) this.end();
    else this.desk.deal(this.cards[0]);
  }

  /** Does what is due, and sets the alarm for the next beat after `since`. */
  private keepTime(since: number = Math.floor(this.now()) - 1): void {
    this.cancelAlarm();
    if (this.phase === 'counting' && this.now() >= COUNTDOWN_MS) {
      this.phase = 'running';
      this.desk.deal(this.cards[0]);
    }
    if (this.now() >= this.endsAt) {
      this.end();
      return;
    }
    const beat = this.beats().find(({ at }) => at > since);
    if (!beat || beat.at === Infinity) return;
    this.cancelAlarm = this.around.clock.after(Math.max(0, beat.at - this.now()), () => {
      if (beat.cue) this.around.sound(beat.cue);
      // A timer may ring a hair early, and must then ring again.
      this.keepTime(beat.cue ? beat.at : beat.at - 1);
    });
  }

  private beats(): { at: number; cue?: MatchCue }[] {
    return this.phase === 'counting'
      ? [...countBefore(COUNTDOWN_MS), { at: COUNTDOWN_MS }]
      : [...ticksBefore(this.endsAt), { at: this.endsAt }];
  }
}
