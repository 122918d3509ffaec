// What the game tells a phone. Both are of one build, so the phone takes it as it comes.

import type { Move } from '../../../engine/cloth/move.ts';
import type { Match, Seat } from '../../../engine/match/match.ts';
import type { NameFault } from '../../../engine/tournament/tournament.ts';
import type { OwnMenu } from '../../art/dishes.ts';
import type { Participant } from '../../seats/participant.ts';

export interface NameRefusal {
  readonly fault: NameFault;
  readonly mostLetters: number;
  /** It is on a tournament's list, and no phone has it, so it may be this player's own. */
  readonly mayClaim?: boolean;
}

export interface NameScreen {
  readonly type: 'name';
  readonly refusal: NameRefusal | null;
  readonly isSignUp: boolean;
}

export interface WaitingScreen {
  readonly type: 'waiting';
  /** From 1. Null for somebody who is not in it. */
  readonly placeInQueue: number | null;
  readonly maySit: boolean;
}

export interface TournamentScreen {
  readonly type: 'tournament';
  readonly turn: 'signedUp' | 'next' | 'soon' | 'later' | 'done';
  readonly standing: {
    readonly place: number;
    readonly of: number;
    readonly points: number;
  } | null;
}

export interface LobbyScreen {
  readonly type: 'lobby';
  readonly player: Participant;
  readonly state: 'warmingUp' | 'waitingForOthers' | 'waitingForScreen' | 'starting';
}

export interface MatchScreen {
  readonly type: 'match';
  readonly seat: Seat;
  /** As `seenFromSeat` gives it. */
  readonly match: Match;
  readonly participants: readonly Participant[];
  readonly isPaused: boolean;
  readonly isUntimed: boolean;
  readonly mayFold: boolean;
  readonly refusedFolds: number | undefined;
  /** Somebody has asked for the next round. */
  readonly isMovingOn: boolean;
}

export type PhoneScreen =
  | NameScreen
  /** Somebody at a kiosk has yet to let it in. */
  | { readonly type: 'asking' }
  | WaitingScreen
  | TournamentScreen
  | LobbyScreen
  | MatchScreen;

export interface SentHand {
  readonly moves: readonly Move[];
  readonly folds: number;
}

export interface PhoneView {
  readonly name: string;
  readonly screen: PhoneScreen;
  readonly hand: SentHand;
  readonly ownMenu: OwnMenu | null;
  /** The number of the last action that has been dealt with. */
  readonly done: number;
  /** It goes up when the seat changes without the phone's doing. Actions from before are dropped. */
  readonly epoch: number;
  /** The match's time when this was sent. */
  readonly now: number;
}

export function parseView(text: string): PhoneView {
  // JSON writes the endless patience of an untimed order as null.
  return JSON.parse(text, (key, value) => (key === 'leavesAt' ? (value ?? Infinity) : value));
}
