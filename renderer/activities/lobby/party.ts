import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import type { Seat } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import type { Participant } from '../../seats/participant.ts';
import { range } from '../../widgets/range.ts';
import { Queue } from './queue.ts';

export interface LobbyPlayer extends Participant {
  readonly isReady: boolean;
}

/** Always five, with null for an empty one. A seat's number is its hem. */
export type LobbySeats = readonly (LobbyPlayer | null)[];

export type Mode = 'race' | 'family' | 'dinner' | 'solo';

/** What the players have picked in the lobby. */
export interface Choices {
  readonly mode: Mode;
  readonly isEven: boolean;
}

/**
 * Who is here, and what they want to play. It outlasts the lobby, until the game is closed or the
 * visit ends.
 */
export class Party {
  readonly seats = createStore<LobbySeats>(() => seatsOf([]));
  /** Seats that are empty, and keep a player's name and options for whoever sits down there next. */
  readonly kept: StoreApi<LobbySeats>;
  readonly queue = new Queue();
  readonly choices: StoreApi<Choices>;

  constructor(mode: Mode, kept: readonly Participant[] = []) {
    this.choices = createStore<Choices>(() => ({ mode, isEven: false }));
    this.kept = createStore(() => seatsOf(kept));
  }

  /** Empties a seat, and keeps it for its player. */
  keep(seat: Seat): void {
    const player = this.seats.getState()[seat];
    this.kept.setState((kept) => kept.with(seat, player && { ...player, isReady: false }), true);
    this.seats.setState((seats) => seats.with(seat, null), true);
  }
}

export function seatsOf(participants: readonly Participant[]): LobbySeats {
  return range(0, MOST_SEATS - 1).map((seat) => {
    const participant = participants.find(({ hem }) => hem === seat);
    return participant ? { ...participant, isReady: false } : null;
  });
}
