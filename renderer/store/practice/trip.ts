import { journey } from '../../../engine/practice/journey.ts';
import { type Medal, medalFor } from '../../../engine/practice/medals.ts';
import { withMedal } from '../../../engine/practice/progress.ts';
import { Desk, type Surroundings } from './desk.ts';

export interface Prize {
  readonly medal: Medal;
  /** Null in untimed play. */
  readonly ms: number | null;
}

/** A stretch of the journey: one order after another, from wherever the player set out. */
export class Trip {
  readonly kind = 'trip';
  readonly desk: Desk;
  /** What the order on the desk has just won. */
  prize: Prize | null = null;
  private dealtAt = 0;

  constructor(
    /** Into the journey's cards. */
    public index: number,
    onGiveUp: () => void,
    private readonly around: Surroundings,
  ) {
    this.desk = new Desk(
      journey().cards[index],
      { offersHints: true, onServe: (isRight, at) => isRight && this.award(at), onGiveUp },
      around,
    );
    this.goTo(index);
  }

  get isAtTheEnd(): boolean {
    return this.index === journey().cards.length - 1;
  }

  goTo(index: number): void {
    this.index = index;
    this.prize = null;
    this.dealtAt = this.around.clock.now();
    this.desk.deal(journey().cards[index]);
  }

  private award(at: number): void {
    const { card, hand, wasHelped } = this.desk;
    const ms = this.around.isUntimed ? null : at - this.dealtAt;
    const medal = medalFor(card, { folds: hand.getState().folds, ms, wasHelped });
    this.prize = { medal, ms };
    this.around.record(withMedal(this.around.progress(), card, medal));
  }
}
