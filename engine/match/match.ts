import type { Hand, HandAction } from '../cloth/hand.ts';
import type { TileSet } from '../cloth/tiles.ts';
import type { Luck } from '../dice.ts';
import type { Service } from '../dinner/service.ts';
import type { Menu } from '../puzzle/decks.ts';
import type { Card, Deck } from '../puzzle/orders.ts';
import type { Skill } from './levels.ts';
import type { Settings } from './settings.ts';
import { isEvenTable } from './settings.ts';

/** A place at the table, from 0. */
export type Seat = number;

export const WHO_COOKED_MS = 15_000;
/** The length of "1, 2, 3!". */
export const COUNTDOWN_MS = 2100;
export const LAST_CALL_MS = 30_000;

/** A whole match at one moment. All times are milliseconds since it began. */
export interface Match {
  readonly settings: Settings;
  readonly luck: Luck;
  readonly menu: Menu;
  /** Indexed by seat. */
  readonly players: readonly Player[];
  /** Those whom a lost star has put out, the earliest first. */
  readonly knockedOut: readonly Seat[];
  readonly piles: readonly Pile[];
  readonly discards: readonly Card[];
  /** From 1. */
  readonly roundNumber: number;
  /** The cards ran out on a tie, and now losing a star puts a player out. */
  readonly inExtraRounds: boolean;
  /** How many rounds in a row would have put out everybody still in. */
  readonly sparedRounds: number;
  readonly phase: Phase;
}

/** Who plays a seat. A demonstration is a bot that folds with a hand that can be seen. */
export const CONTROLLER_KINDS = ['person', 'bot', 'demonstration'] as const;

export type ControllerKind = (typeof CONTROLLER_KINDS)[number];

export interface Player {
  readonly stars: number;
  readonly out: boolean;
  readonly hand: Hand;
  /** Absent until the log has said who plays the seat. */
  readonly controller?: ControllerKind;
  /** As a person left it in this round, while somebody else plays their seat. */
  readonly handLeft?: Hand;
  /** Only where seats have orders of their own. */
  readonly skill?: Skill;
  /** Only in Dinner service, which does not wait for a seat that is left alone. */
  readonly lastInputAt?: number;
}

export type PileName = Deck | 'mixed';

export interface Pile {
  readonly name: PileName;
  /** Top card first. */
  readonly cards: readonly Card[];
}

export type Phase =
  | { readonly name: 'asking' }
  | { readonly name: 'picking'; readonly starter: Seat }
  | { readonly name: 'countdown' | 'folding'; readonly round: Round }
  | { readonly name: 'check'; readonly round: Round; readonly check: Check }
  | { readonly name: 'over'; readonly result: Result };

export interface Round {
  readonly starter: Seat;
  readonly pile: PileName;
  /** Where seats have orders of their own, ask `cardOf`. */
  readonly card: Card;
  readonly revealAt: number;
  /** When each seat may begin: at the reveal, unless another has a longer head start. */
  readonly startsAt: readonly number[];
  readonly tokens: number;
  /** The token holders, first to last. */
  readonly serves: readonly Call[];
  readonly givenUp: readonly Call[];
  /** Those who have asked for a hint. */
  readonly hinted?: readonly Seat[];
  /** At an even table, by seat. */
  readonly tickets?: readonly Ticket[];
  /** In Dinner service, which is one long round. */
  readonly service?: Service;
}

/** A seat's own orders for one round. */
export interface Ticket {
  readonly cards: readonly Card[];
  /** When each order before the one in hand was served. */
  readonly servedAt: readonly number[];
  /** Its own clock has run out. */
  readonly isLate: boolean;
}

export interface Call {
  readonly seat: Seat;
  readonly at: number;
}

export interface Check {
  /** One for each player who was in the round, by seat. */
  readonly verdicts: readonly Verdict[];
  /** The round would have put out everybody still in, so it cost nobody a star. */
  readonly spared: boolean;
  /** Set when this round was the last. */
  readonly result: Result | null;
}

export type Outcome = 'right' | 'wrong' | 'noToken' | 'gaveUp' | 'outOfTime';

export interface Verdict {
  readonly seat: Seat;
  readonly outcome: Outcome;
  /** Milliseconds from the reveal to the serve, or null without one. */
  readonly serveTime: number | null;
  /** Dishes in sight that were not ordered, and ordered ones out of sight. */
  readonly extra: TileSet;
  readonly missing: TileSet;
  readonly starChange: number;
}

export interface Result {
  /** Empty when a solo game is lost. */
  readonly winners: readonly Seat[];
  readonly reason:
    | 'lastStar'
    | 'mostStars'
    | 'extraRounds'
    | 'stalemate'
    | 'soloWon'
    | 'soloLost'
    | 'dinner';
  /** As it stood at the end of a Dinner service. */
  readonly service?: Service;
}

export type SeatAction =
  | HandAction
  | { readonly type: 'pick'; readonly pile: PileName }
  | { readonly type: 'giveUp' }
  | { readonly type: 'hint' }
  /** Puts the seat's own order on the rail, in Dinner service. */
  | { readonly type: 'pass' };

export type Action =
  | (SeatAction & { readonly seat: Seat })
  /** Everybody who served at this very instant, so that lots can rank them. */
  | { readonly type: 'serve'; readonly seats: readonly Seat[] }
  /** Who cooked most recently, or null to draw lots. */
  | { readonly type: 'nameStarter'; readonly seat: Seat | null }
  /** Changes who plays a seat. Its stars and token stay as they are. */
  | {
      readonly type: 'handOver';
      readonly seat: Seat;
      readonly to: ControllerKind;
      /** The cloth goes back to how a person left it, unless it has been served. */
      readonly restoresHand?: boolean;
    }
  /** Nothing more will arrive for any time up to and including this one. */
  | { readonly type: 'tick' }
  /** Ends the check. */
  | { readonly type: 'clearTable' };

export type TimedAction = Action & { readonly at: number };

export function seatsStillIn(players: readonly Player[]): Seat[] {
  return players.flatMap((player, seat) => (player.out ? [] : [seat]));
}

/** The round on the table, from the pick to the end of its check. */
export function roundOf({ phase }: Match): Round | null {
  return 'round' in phase ? phase.round : null;
}

/** What the check on the table found at a seat. */
export function verdictOf({ phase }: Match, seat: Seat): Verdict | undefined {
  return phase.name === 'check'
    ? phase.check.verdicts.find((verdict) => verdict.seat === seat)
    : undefined;
}

/** The order that a seat has in hand. A seat that has none, as one that is out, gets the round's. */
export function cardOf({ card, tickets, service }: Round, seat: Seat): Card {
  const ticket = tickets?.[seat];
  return service?.seats[seat].order?.card ?? ticket?.cards[ticket.servedAt.length] ?? card;
}

/** At an even table, the first round only finds out how quick everybody is. */
export function isWarmUp({ settings, roundNumber }: Match): boolean {
  return isEvenTable(settings) && roundNumber === 1;
}

/** The number of the round among those that move stars. A warm-up has 0. */
export function scoredRoundNumber({ settings, roundNumber }: Match): number {
  return roundNumber - Number(isEvenTable(settings));
}
