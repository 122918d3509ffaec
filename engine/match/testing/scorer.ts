import type { PileName, Result, Seat } from '../match.ts';
import type { Settings } from '../settings.ts';

export interface Holder {
  readonly seat: Seat;
  readonly isRight: boolean;
}

/** Keeps a match's score as a person with the rule book would. It uses none of the engine's code. */
export class Scorer {
  stars: number[];
  stillIn: Seat[];
  /** Those among whom lots may choose the next starter. */
  starters: Seat[];
  result: Result | null = null;
  rounds = 0;
  inExtraRounds = false;

  private readonly isFamily: boolean;
  private readonly fullPiles: Map<PileName, number>;
  private piles: Map<PileName, number>;
  private sparedInARow = 0;

  constructor(
    private readonly settings: Settings,
    mostCardsInAPile: number,
  ) {
    this.isFamily = settings.familyRounds !== null;
    this.stillIn = Array.from({ length: settings.seats }, (_, seat) => seat);
    this.starters = this.stillIn;
    this.stars = this.stillIn.map(() => (this.isFamily ? 0 : 3));
    this.fullPiles = new Map(
      pileSizes(settings).map(([name, size]) => [name, Math.min(size, mostCardsInAPile)]),
    );
    this.piles = new Map(this.fullPiles);
  }

  get tokens(): number {
    return this.isFamily ? this.settings.seats : Math.max(1, this.stillIn.length - 1);
  }

  get pilesOnOffer(): PileName[] {
    const { decks } = this.settings;
    if (decks.kind === 'beginner' && this.rounds < (decks.rounds ?? 0)) return ['basic'];
    return [...this.piles].filter(([, left]) => left > 0).map(([name]) => name);
  }

  /** The holders come first to last. */
  score(starter: Seat, pile: PileName, holders: Holder[]): void {
    this.rounds++;
    this.piles.set(pile, this.piles.get(pile) - 1);
    const isOutOfCards = [...this.piles.values()].every((left) => left === 0);
    if (isOutOfCards) this.piles = new Map(this.fullPiles);

    if (this.isFamily) this.scoreFamily(holders);
    else if (this.settings.seats === 1) this.scoreSolo(holders, isOutOfCards);
    else this.scoreContest(starter, holders, isOutOfCards);
  }

  private scoreFamily(holders: Holder[]): void {
    const right = holders.filter(({ isRight }) => isRight);
    for (const { seat } of [...right, ...right.slice(0, 1)]) this.stars[seat]++;
    this.starters = this.withStars(Math.min, this.stillIn);
    if (this.rounds === this.settings.familyRounds) {
      this.result = { winners: this.withStars(Math.max, this.stillIn), reason: 'mostStars' };
    }
  }

  private scoreSolo([holder]: Holder[], isOutOfCards: boolean): void {
    if (!holder?.isRight) this.stars[0]--;
    if (this.stars[0] === 0) {
      this.stillIn = [];
      this.result = { winners: [], reason: 'soloLost' };
    } else if (isOutOfCards) {
      this.result = { winners: [0], reason: 'soloWon' };
    }
  }

  private scoreContest(starter: Seat, holders: Holder[], isOutOfCards: boolean): void {
    const wrong = holders.filter(({ isRight }) => !isRight).map(({ seat }) => seat);
    const tokenless = this.stillIn.filter((seat) => !holders.some((held) => held.seat === seat));
    const due = wrong.length > 0 ? wrong : tokenless;
    const survivors = this.stillIn.filter(
      (seat) => !due.includes(seat) || (this.stars[seat] > 1 && !this.inExtraRounds),
    );

    const isSpared = survivors.length === 0;
    this.sparedInARow = isSpared ? this.sparedInARow + 1 : 0;
    if (!isSpared) {
      for (const seat of due) this.stars[seat]--;
      this.stillIn = survivors;
    }

    const leaders = this.withStars(Math.max, this.stillIn);
    if (this.stillIn.length === 1) {
      this.result = { winners: leaders, reason: this.inExtraRounds ? 'extraRounds' : 'lastStar' };
    } else if (this.sparedInARow === 3) {
      this.result = { winners: this.stillIn, reason: 'stalemate' };
    } else if (isOutOfCards && leaders.length === 1) {
      this.result = { winners: leaders, reason: 'mostStars' };
    } else if (isOutOfCards) {
      this.inExtraRounds = true;
      this.stillIn = leaders;
    }

    const losersStillIn = this.stillIn.filter((seat) => due.includes(seat));
    const poorest = this.withStars(Math.min, losersStillIn.length ? losersStillIn : this.stillIn);
    this.starters = isSpared ? [starter] : poorest;
  }

  private withStars(extreme: typeof Math.min, seats: Seat[]): Seat[] {
    const wanted = extreme(...seats.map((seat) => this.stars[seat]));
    return seats.filter((seat) => this.stars[seat] === wanted);
  }
}

function pileSizes({ decks }: Settings): [PileName, number][] {
  if (decks.kind === 'mixed') return [['mixed', 42]];
  if (decks.kind === 'beginner' && decks.rounds === null) return [['basic', 22]];
  return [
    ['basic', 22],
    ['advanced', 20],
  ];
}
