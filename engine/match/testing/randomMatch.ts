import assert from 'node:assert/strict';
import { parseMove } from '../../cloth/notation.ts';
import { Dice, luckOf } from '../../dice.ts';
import {
  type Action,
  COUNTDOWN_MS,
  type Match,
  roundOf,
  type Seat,
  seatsStillIn,
  type TimedAction,
  WHO_COOKED_MS,
} from '../match.ts';
import { pilesOnOffer } from '../piles.ts';
import { reduce } from '../reducer.ts';
import { type Holder, Scorer } from './scorer.ts';

type Intent = 'right' | 'wrong' | 'quits' | 'idles';

/** Tables of steady, wild and hopeless players between them reach every ending. */
const MOODS: Intent[][] = [
  ['right', 'right', 'right', 'right', 'right', 'right', 'wrong'],
  ['right', 'wrong', 'quits', 'idles'],
  ['wrong', 'wrong', 'quits', 'idles'],
  ['quits', 'idles'],
];

/** Milliseconds from the reveal. They are few and 30 s apart, to tie and to meet deadlines. */
const MOMENTS = [0, 2000, 20_000, 30_000, 32_000, 32_001, 60_000];
/** Those who idle give up now, in case no clock has ended the round. */
const LAST_MOMENT = 90_000;

const FOLD = parseMove('E1+');
const ILLEGAL_MOVE = parseMove('E0+');

/** Plays a match at random, and throws wherever the engine and the scorer disagree. */
export class RandomMatch {
  readonly log: TimedAction[] = [];
  /** What came up, so that a test can make sure that the rare things did. */
  readonly happenings = new Set<string>();

  private readonly dice: Dice;
  private readonly mood: Intent[];
  private readonly scorer: Scorer;
  private now = 0;

  constructor(
    public match: Match,
    seed: number,
    mostCardsInAPile = Infinity,
  ) {
    this.dice = new Dice(luckOf(seed, 1));
    this.mood = this.dice.pick(MOODS);
    this.scorer = new Scorer(match.settings, mostCardsInAPile);
  }

  playToTheEnd(): this {
    const { scorer } = this;
    if (this.match.settings.asksWhoCooked && scorer.stillIn.length > 1) this.answerWhoCooked();
    while (!scorer.result) this.playRound();
    assert.deepEqual(this.match.phase, { name: 'over', result: scorer.result });
    const { winners, reason } = scorer.result;
    this.happenings.add(winners.length > 1 ? `${reason}, shared` : reason);
    return this;
  }

  private answerWhoCooked(): void {
    const seat = this.dice.pick([undefined, null, ...this.scorer.stillIn]);
    if (seat === undefined) this.now = WHO_COOKED_MS;
    this.allowed(seat === undefined ? { type: 'tick' } : { type: 'nameStarter', seat });
    if (typeof seat === 'number') this.scorer.starters = [seat];
  }

  private playRound(): void {
    const { scorer, match } = this;
    assert(match.phase.name === 'picking');
    const { starter } = match.phase;
    assert(scorer.starters.includes(starter), `seat ${starter} may not start`);
    assert.deepEqual(pilesOnOffer(match), scorer.pilesOnOffer);

    const pile = this.dice.pick(scorer.pilesOnOffer);
    this.refused({ type: 'pick', seat: starter + 1, pile });
    this.allowed({ type: 'pick', seat: starter, pile });
    this.refused({ type: 'move', seat: starter, move: FOLD });
    this.now += COUNTDOWN_MS;
    this.allowed({ type: 'tick' });

    scorer.score(starter, pile, this.foldAndServe());
    this.allowed({ type: 'clearTable' });

    const { players } = this.match;
    const stars = players.map((player) => player.stars);
    const lostTwo = match.players.some((before, seat) => before.stars - stars[seat] > 1);
    assert(!lostTwo, 'somebody lost two stars');
    assert.deepEqual([stars, seatsStillIn(players)], [scorer.stars, scorer.stillIn]);
  }

  private foldAndServe(): Holder[] {
    const { stillIn, tokens } = this.scorer;
    const { timeLimitSeconds, lastCall } = this.match.settings;
    const plans = stillIn.map((seat) => this.planAndFold(seat));
    const revealAt = this.now;
    const holders: Seat[] = [];
    let folding = stillIn.length;
    let deadline = (timeLimitSeconds ?? Infinity) * 1000;
    const isOn = () => holders.length < tokens && folding > 0;

    for (const moment of [...MOMENTS, LAST_MOMENT]) {
      const due = plans.filter((plan) => plan.moment === moment);
      const servers = due.filter((plan) => plan.serves).map(({ seat }) => seat);
      const quitters = due.filter((plan) => !plan.serves).map(({ seat }) => seat);
      this.now = revealAt + moment;

      for (const seat of quitters) {
        const counts = isOn() && moment <= deadline;
        this.attempt({ type: 'giveUp', seat }, counts);
        if (counts) folding--;
      }
      if (servers.length > 0) {
        const counts = isOn() && moment <= deadline;
        this.attempt({ type: 'serve', seats: servers }, counts);
        if (counts) {
          holders.push(...this.winnersOfLots(servers, holders.length));
          folding -= servers.length;
          if (moment === deadline) this.happenings.add('a serve at the deadline');
        }
      }
      for (const { seat } of due) this.refused({ type: 'move', seat, move: FOLD });
      if (lastCall && due.length > 0) deadline = Math.min(deadline, moment + 30_000);
      assert.equal(this.match.phase.name, isOn() ? 'folding' : 'check');
    }
    if (isOn()) {
      this.allowed({ type: 'tick' });
      this.happenings.add('a time-out');
    }
    const rightSeats = plans.filter(({ isRight }) => isRight).map(({ seat }) => seat);
    return holders.map((seat) => ({ seat, isRight: rightSeats.includes(seat) }));
  }

  private planAndFold(seat: Seat) {
    const intent = this.dice.pick(this.mood);
    const isRight = intent === 'right';
    if (this.dice.chance(0.1)) {
      this.refused({ type: 'move', seat, move: ILLEGAL_MOVE });
      this.allowed({ type: 'move', seat, move: FOLD });
      // A slip costs nothing, so that even a limit of par leaves enough folds.
      this.allowed({ type: isRight ? 'undo' : 'flatten', seat });
    }
    const moves = isRight ? roundOf(this.match).card.solution : [];
    for (const move of moves) this.allowed({ type: 'move', seat, move });
    const moment = intent === 'idles' ? LAST_MOMENT : this.dice.pick(MOMENTS);
    return { seat, isRight, moment, serves: isRight || intent === 'wrong' };
  }

  /** Only the engine knows how its lots fell, but they must fall among those who tied. */
  private winnersOfLots(servers: Seat[], tokensTaken: number): Seat[] {
    const { serves } = roundOf(this.match);
    const winners = serves.slice(tokensTaken).map(({ seat }) => seat);
    const expected = Math.min(servers.length, this.scorer.tokens - tokensTaken);
    assert.equal(winners.length, expected);
    assert.equal(servers.filter((seat) => winners.includes(seat)).length, expected);
    if (expected < servers.length) this.happenings.add('a tie for the last token');
    return winners;
  }

  private allowed(action: Action): void {
    this.attempt(action, true);
  }

  private refused(action: Action): void {
    this.attempt(action, false);
  }

  private attempt(action: Action, counts: boolean): void {
    const before = this.match;
    const timed = { ...action, at: this.now };
    this.log.push(timed);
    this.match = reduce(before, timed);
    if ((this.match !== before) === counts) return;
    assert.fail(`${JSON.stringify(timed)} should ${counts ? 'count' : 'be refused'}`);
  }
}
