import type { Setup } from '../../engine/formats/preferences.ts';
import type { Seat } from '../../engine/match/match.ts';
import type { Refusal } from '../../engine/match/refusals.ts';
import type { Hands } from '../input/place.ts';
import { Mat } from '../motion/mat.ts';
import type { Clock } from '../referee/clock.ts';
import { Referee } from '../referee/referee.ts';

export interface SessionOptions {
  readonly setup: Setup;
  readonly seed: number;
  readonly asksWhoCooked: boolean;
  readonly clock: Clock;
  readonly onChange: () => void;
  readonly onRefusal: (seat: Seat, refusal: Refusal) => void;
}

/** One match at the table: its referee, and a mat and a pair of hands for each seat. */
export class Session {
  readonly setup: Setup;
  readonly referee: Referee;
  readonly mats: readonly Mat[];
  /** By seat, with null for a bot. */
  readonly hands: readonly (Hands | null)[];

  constructor({ setup, seed, asksWhoCooked, clock, onChange, onRefusal }: SessionOptions) {
    this.setup = setup;
    this.mats = setup.players.map(() => new Mat());
    this.referee = new Referee({
      seed,
      settings: { ...setup.variants, seats: setup.players.length, asksWhoCooked },
      bots: setup.players.map(({ kind }) => (kind === 'bot' ? setup.botGrade : null)),
      clock,
      onChange: () => {
        for (const [seat, { hand }] of this.referee.match.players.entries())
          this.mats[seat].follow(hand);
        onChange();
      },
    });
    this.hands = setup.players.map(({ kind }, seat) =>
      kind === 'bot' ? null : this.handsAt(seat, onRefusal),
    );
  }

  private handsAt(seat: Seat, onRefusal: SessionOptions['onRefusal']): Hands {
    const { referee } = this;
    return {
      mat: this.mats[seat],
      mayFold: () => referee.mayFold(seat),
      allows: (move) => referee.refusalOf(seat, { type: 'move', move }) === null,
      act: (action, at) => {
        const refusal = referee.submit(seat, action, at);
        if (refusal) onRefusal(seat, refusal);
      },
    };
  }
}
