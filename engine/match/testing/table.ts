import { parseMoves } from '../../cloth/notation.ts';
import {
  type Action,
  type ControllerKind,
  type Match,
  type PileName,
  roundOf,
  type Seat,
} from '../match.ts';
import { pilesOnOffer } from '../piles.ts';
import { newMatch, nextTickAt, reduce } from '../reducer.ts';
import { type Refusal, refusalOf } from '../refusals.ts';
import { type Settings, STANDARD } from '../settings.ts';

export function settingsFor(seats: number, changes: Partial<Settings> = {}): Settings {
  return { ...STANDARD, seats, asksWhoCooked: false, ...changes };
}

/** The stars always run out before whole decks do, so the endings by cards need thinner ones. */
export function withCardsInEachPile(match: Match, count: number): Match {
  const piles = match.piles.map((pile) => ({ ...pile, cards: pile.cards.slice(0, count) }));
  return { ...match, piles };
}

/** Everything that comes of trying something with many seeds, sorted. */
export function overSeeds<T>(attempt: (seed: number) => T): T[] {
  return [...new Set(Array.from({ length: 40 }, (_, seed) => attempt(seed)))].sort();
}

/** A match played by hand, with a clock. An action that the rules refuse throws. */
export class Table {
  match: Match;
  now = 0;
  readonly log = [];

  constructor(seats: number, changes: Partial<Settings> = {}, seed = 1) {
    this.match = newMatch(seed, settingsFor(seats, changes));
  }

  get phase() {
    return this.match.phase.name;
  }

  get round() {
    return roundOf(this.match);
  }

  get check() {
    return 'check' in this.match.phase ? this.match.phase.check : null;
  }

  get result() {
    return 'result' in this.match.phase ? this.match.phase.result : this.check?.result;
  }

  get starter() {
    return 'starter' in this.match.phase ? this.match.phase.starter : this.round?.starter;
  }

  get stars() {
    return this.match.players.map(({ stars }) => stars);
  }

  get out() {
    return this.match.players.flatMap(({ out }, seat) => (out ? [seat] : []));
  }

  get holders() {
    return this.round?.serves.map(({ seat }) => seat);
  }

  get outcomes() {
    return this.check?.verdicts.map(({ outcome }) => outcome);
  }

  withStars(...stars: number[]): this {
    const players = this.match.players.map((player, seat) => ({ ...player, stars: stars[seat] }));
    this.match = { ...this.match, players };
    return this;
  }

  withCards(count: number): this {
    this.match = withCardsInEachPile(this.match, count);
    return this;
  }

  refusalOf(action: Action, at = this.now): Refusal | null {
    return refusalOf(this.match, { ...action, at });
  }

  act(action: Action): this {
    const refusal = this.refusalOf(action);
    if (refusal) throw new Error(`${JSON.stringify(action)} was refused: ${refusal}`);
    this.log.push({ ...action, at: this.now });
    this.match = reduce(this.match, this.log.at(-1));
    return this;
  }

  /** Moves the clock on, and tells the match that nothing happened meanwhile. */
  wait(ms: number): this {
    return this.after(ms).act({ type: 'tick' });
  }

  /** Moves the clock on to the moment of the next action. */
  after(ms: number): this {
    this.now += ms;
    return this;
  }

  waitOutTheClock(): this {
    const deadline = nextTickAt(this.match);
    if (deadline === null) throw new Error('No clock runs');
    return this.wait(deadline - this.now);
  }

  pick(pile: PileName = pilesOnOffer(this.match)[0]): this {
    return this.act({ type: 'pick', seat: this.starter, pile });
  }

  /** Picks, and waits for the card to turn. */
  deal(pile?: PileName): this {
    return this.pick(pile).waitOutTheClock();
  }

  fold(seat: Seat, moves: string): this {
    for (const move of parseMoves(moves)) this.act({ type: 'move', seat, move });
    return this;
  }

  fill(...seats: Seat[]): this {
    for (const seat of seats) {
      for (const move of this.round.card.solution) this.act({ type: 'move', seat, move });
    }
    return this;
  }

  /** Several seats serve at the very same instant. */
  serve(...seats: Seat[]): this {
    return this.act({ type: 'serve', seats });
  }

  giveUp(seat: Seat): this {
    return this.act({ type: 'giveUp', seat });
  }

  handOver(seat: Seat, to: ControllerKind): this {
    return this.act({ type: 'handOver', seat, to });
  }

  clear(): this {
    return this.act({ type: 'clearTable' });
  }

  /**
   * A round up to its check. The script has a word for each seat, and they act in that order:
   * `right` and `wrong` serve, `quits` gives up, and `-` does nothing.
   */
  play(script: string, pile?: PileName): this {
    this.deal(pile);
    for (const [seat, word] of script.split(' ').entries()) {
      this.after(100);
      if (word === 'right') this.fill(seat).serve(seat);
      else if (word === 'wrong') this.serve(seat);
      else if (word === 'quits') this.giveUp(seat);
      else if (word !== '-') throw new Error(`"${word}" is no word of a script`);
    }
    return this.phase === 'folding' ? this.waitOutTheClock() : this;
  }

  /** Whole rounds, each cleared away. */
  playRounds(...scripts: string[]): this {
    for (const script of scripts) this.play(script).clear();
    return this;
  }
}

export function repeated(count: number, script: string): string[] {
  return new Array(count).fill(script);
}
