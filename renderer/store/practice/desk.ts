import { visible } from '../../../engine/cloth/cloth.ts';
import type { Move } from '../../../engine/cloth/move.ts';
import type { Progress } from '../../../engine/formats/profiles.ts';
import { type Hint, hintAlong, hintFor } from '../../../engine/puzzle/hints.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import type { FoldFilter } from '../../../engine/puzzle/search.ts';
import type { MatchCue } from '../../audio/cue.ts';
import type { PlayerAction } from '../../input/place.ts';
import type { Clock } from '../../referee/clock.ts';
import { FreeHands } from '../freeHands.ts';
import type { WatchedHands } from '../session.ts';

/** What a lesson, the journey and a rush all need from the rest of the game. */
export interface Surroundings {
  readonly clock: Clock;
  readonly isUntimed: boolean;
  /** That of whoever is playing. */
  readonly progress: () => Progress;
  readonly record: (progress: Progress) => void;
  readonly sound: (cue: MatchCue) => void;
  readonly onChange: () => void;
}

export interface DeskRules {
  readonly offersHints: boolean;
  /** `at` is the time of the input event. */
  readonly onServe: (isRight: boolean, at: number) => void;
  readonly onGiveUp: () => void;
}

/** After a wrong serve the player folds on, unlike in a match. */
export type DeskState = 'covered' | 'folding' | 'servedWrong' | 'filled';

/** Each request for a hint goes one further. */
export type HintLevel = 'none' | 'crease' | 'gesture';

/** One player, one cloth and one card at a time, judged at once. */
export class Desk implements WatchedHands {
  private readonly hands = new FreeHands();
  readonly mat = this.hands.mat;
  readonly hand = this.hands.hand;
  state: DeskState = 'covered';
  hintLevel: HintLevel = 'none';
  wasHelped = false;
  /** The way that the player is led along, step by step. */
  private guide: readonly Move[] | null = null;

  constructor(
    public card: Card,
    private readonly rules: DeskRules,
    private readonly around: Surroundings,
  ) {}

  deal(card: Card, guide: readonly Move[] | null = null): void {
    this.card = card;
    this.guide = guide;
    this.state = 'folding';
    this.hintLevel = guide ? 'gesture' : 'none';
    this.wasHelped = false;
    this.hands.reset();
    this.around.sound({ type: 'reveal' });
    this.around.onChange();
  }

  get offersHints(): boolean {
    return this.rules.offersHints && !this.guide;
  }

  /** Null unless one has been asked for, or the player is being led. */
  hint(mayFold: FoldFilter): Hint | null {
    if (this.hintLevel === 'none' || !this.mayFold()) return null;
    const hand = this.hand.getState();
    return this.guide ? hintAlong(hand, this.card, this.guide) : hintFor(hand, this.card, mayFold);
  }

  askForHint(): void {
    if (!this.offersHints || !this.mayFold()) return;
    this.hintLevel = this.hintLevel === 'none' ? 'crease' : 'gesture';
    this.state = 'folding';
    this.wasHelped = true;
    this.around.onChange();
  }

  mayFold(): boolean {
    return this.state === 'folding' || this.state === 'servedWrong';
  }

  allows(): boolean {
    return true;
  }

  act(action: PlayerAction, at: number): void {
    if (!this.mayFold()) return;
    if (action.type === 'giveUp') this.rules.onGiveUp();
    else if (action.type === 'serve') this.serve(at);
    else {
      this.hands.act(action, at);
      this.state = 'folding';
      // "Undo twice" must not vanish after the first.
      if (!this.guide && action.type !== 'undo') this.hintLevel = 'none';
    }
    this.around.onChange();
  }

  private serve(at: number): void {
    const { cloth, history } = this.hand.getState();
    // The second half of a double click is no mistake, on this card or on the next.
    if (this.state === 'servedWrong' || history.length === 0) return;
    const isRight = visible(cloth) === this.card.order;
    this.state = isRight ? 'filled' : 'servedWrong';
    this.wasHelped ||= !isRight;
    this.around.sound({ type: isRight ? 'right' : 'wrong', seat: 0, turn: 0 });
    this.rules.onServe(isRight, at);
  }
}
