import { FRESH_HAND, handAfter } from '../cloth/hand.ts';
import { Dice, luckOf } from '../dice.ts';
import {
  endService,
  firstLeavingAt,
  newService,
  pass,
  sendOrdersAway,
  serveAtDinner,
  withInputNoted,
} from '../dinner/service.ts';
import { freshDecks, HOUSE_MENU, houseDecks } from '../puzzle/decks.ts';
import type { Call } from './match.ts';
import {
  type Action,
  type Check,
  COUNTDOWN_MS,
  type Match,
  type PileName,
  type Round,
  roundOf,
  type Seat,
  seatsStillIn,
  type TimedAction,
  WHO_COOKED_MS,
} from './match.ts';
import { cardsLeft, drawFrom, heatPile, shuffledPiles } from './piles.ts';
import { foldingRefusal, refusalOf } from './refusals.ts';
import { deadlineOf, nextDeadlineOf, seatsFolding, startTimes, tokensFor } from './round.ts';
import { checkSettings, handicapOf, hasOwnOrders, isFamily, type Settings } from './settings.ts';
import { beginExtraRounds, endRound, starterCandidates } from './standings.ts';
import { dealTickets, withNextOrder, withSkillsAtEnd } from './tickets.ts';

const EASY_ROUNDS = 2;

export function newMatch(seed: number, settings: Settings): Match {
  checkSettings(settings);
  const dice = new Dice(luckOf(seed));
  const { basic, advanced } = settings.freshCards ? freshDecks(dice) : houseDecks();
  const menu = settings.freshCards || settings.heat ? dice.shuffle(HOUSE_MENU) : HOUSE_MENU;
  const piles = settings.heat
    ? [heatPile(settings.heat)]
    : shuffledPiles([...basic, ...advanced], settings.decks, dice);
  const match: Match = {
    settings,
    luck: dice.luck,
    menu,
    players: Array.from({ length: settings.seats }, (_, seat) => ({
      stars: isFamily(settings) || settings.isDinner ? 0 : handicapOf(settings, seat).stars,
      out: false,
      hand: FRESH_HAND,
    })),
    piles,
    knockedOut: [],
    discards: [],
    roundNumber: 1,
    inExtraRounds: false,
    sparedRounds: 0,
    phase: { name: 'asking' },
  };
  return settings.asksWhoCooked && settings.seats > 1 ? match : nameStarter(match, null);
}

/** Rebuilds a match exactly from its seed, its settings and its log. */
export function replay(seed: number, settings: Settings, log: readonly TimedAction[]): Match {
  return log.reduce(reduce, newMatch(seed, settings));
}

/**
 * The match after an action, or the very same object if the action is refused or changes nothing.
 * Only a tick lets time pass, so a serve may be reported after folds that others made later.
 * Serves rank by their times, but one reported after the last token went is too late.
 */
export function reduce(match: Match, action: TimedAction): Match {
  if (refusalOf(match, action)) return match;
  const { phase } = match;
  switch (action.type) {
    case 'tick': {
      const due = nextTickAt(match);
      return due !== null && action.at >= due ? reduce(timeUp(match, due), action) : match;
    }
    case 'nameStarter':
      return nameStarter(match, action.seat);
    case 'handOver':
      return handOver(match, action);
    case 'pick':
      return pick(match, action.seat, action.pile, action.at);
    case 'serve':
      return phase.name === 'folding' ? serve(match, phase.round, action.seats, action.at) : match;
    case 'giveUp':
      return phase.name === 'folding' ? giveUp(match, phase.round, action.seat, action.at) : match;
    case 'hint':
      return phase.name === 'folding' ? hint(match, phase.round, action.seat) : match;
    case 'pass':
      return pass(withInputNoted(match, action.seat, action.at), action.seat, action.at);
    case 'clearTable':
      return phase.name === 'check' ? clearTable(match, phase.round, phase.check) : match;
    case 'move':
    case 'undo':
    case 'flatten': {
      const player = match.players[action.seat];
      const hand = handAfter(player.hand, action, action.at);
      const players = match.players.with(action.seat, { ...player, hand });
      return withInputNoted({ ...match, players }, action.seat, action.at);
    }
  }
}

/** The earliest time at which a tick changes the match, or null if it waits for a player. */
export function nextTickAt(match: Match): number | null {
  const { phase } = match;
  if (phase.name === 'asking') return WHO_COOKED_MS;
  if (phase.name === 'countdown') return phase.round.revealAt;
  if (phase.name !== 'folding') return null;
  const due = Math.min(nextDeadlineOf(match)?.at ?? Infinity, firstLeavingAt(phase.round.service));
  return due < Infinity ? due : null;
}

function timeUp(match: Match, at: number): Match {
  const { phase } = match;
  if (phase.name === 'countdown') return { ...match, phase: { ...phase, name: 'folding' } };
  if (phase.name !== 'folding') return nameStarter(match, null);
  const { round } = phase;
  const isDue = (seat: Seat): boolean =>
    (deadlineOf(match.settings, round, seat)?.at ?? Infinity) <= at;
  if (round.service) return isDue(0) ? endService(match) : sendOrdersAway(match, at);
  if (!round.tickets) return endRound(match, round);
  const late = seatsFolding(match).filter(isDue);
  const tickets = round.tickets.map((ticket, seat) =>
    late.includes(seat) ? { ...ticket, isLate: true } : ticket,
  );
  return playOn(match, { ...round, tickets }, at);
}

function nameStarter(match: Match, seat: Seat | null): Match {
  return starterByLots(match, seat === null ? seatsStillIn(match.players) : [seat]);
}

function starterByLots(match: Match, candidates: readonly Seat[]): Match {
  const dice = new Dice(match.luck);
  const starter = dice.pick(candidates);
  return { ...match, luck: dice.luck, phase: { name: 'picking', starter } };
}

function handOver(match: Match, action: Extract<Action, { type: 'handOver' }>): Match {
  const { seat, to, restoresHand } = action;
  const { handLeft, ...player } = match.players[seat];
  if (player.controller === to) return match;
  const isFolding = seatsFolding(match).includes(seat);
  const hand = restoresHand && isFolding ? (handLeft ?? FRESH_HAND) : player.hand;
  const left = player.controller === 'person' && isFolding ? { handLeft: hand } : {};
  return {
    ...match,
    players: match.players.with(seat, { ...player, ...left, hand, controller: to }),
  };
}

function pick(match: Match, starter: Seat, pile: PileName, at: number): Match {
  const { settings, roundNumber } = match;
  const { card, piles } = drawFrom(
    match.piles,
    pile,
    settings.startsEasy && roundNumber <= EASY_ROUNDS,
  );
  const revealAt = at + COUNTDOWN_MS;
  const round: Round = {
    starter,
    pile,
    card,
    revealAt,
    startsAt: startTimes(match, revealAt),
    tokens: tokensFor(match),
    serves: [],
    givenUp: [],
  };
  if (!hasOwnOrders(settings)) return { ...match, piles, phase: { name: 'countdown', round } };

  // The piles are left alone, since orders of every level are dealt.
  const dice = new Dice(match.luck);
  const own = settings.isDinner
    ? { service: newService(match, revealAt, dice) }
    : { tickets: dealTickets(match, dice) };
  return { ...match, luck: dice.luck, phase: { name: 'countdown', round: { ...round, ...own } } };
}

function serve(match: Match, round: Round, seats: readonly Seat[], at: number): Match {
  const dice = new Dice(match.luck);
  const byLots = dice.shuffle(
    seatsFolding(match).filter(
      (seat) => seats.includes(seat) && !foldingRefusal(match, [seat], at),
    ),
  );
  if (round.service) {
    const judge = (next: Match, seat: Seat): Match =>
      serveAtDinner(withInputNoted(next, seat, at), seat, at);
    return byLots.reduce(judge, { ...match, luck: dice.luck });
  }

  let next = match;
  const calls: Call[] = [];
  for (const seat of byLots) {
    const goneOn = withNextOrder(next, seat, at, dice);
    if (goneOn) next = goneOn;
    else calls.push({ seat, at });
  }
  const serves = [...round.serves, ...calls].slice(0, round.tokens).sort((a, b) => a.at - b.at);
  return playOn({ ...next, luck: dice.luck }, { ...(roundOf(next) ?? round), serves }, at);
}

function hint(match: Match, round: Round, seat: Seat): Match {
  const { hinted = [] } = round;
  if (round.service || hinted.includes(seat)) return match;
  return { ...match, phase: { name: 'folding', round: { ...round, hinted: [...hinted, seat] } } };
}

function giveUp(match: Match, round: Round, seat: Seat, at: number): Match {
  return playOn(match, { ...round, givenUp: [...round.givenUp, { seat, at }] }, at);
}

function playOn(match: Match, round: Round, at: number): Match {
  const next: Match = { ...match, phase: { name: 'folding', round } };
  const isOver = round.serves.length === round.tokens || seatsFolding(next).length === 0;
  return isOver ? endRound({ ...next, players: withSkillsAtEnd(next, round, at) }, round) : next;
}

function clearTable(match: Match, round: Round, check: Check): Match {
  const cleared: Match = {
    ...match,
    players: match.players.map(({ handLeft: _, ...player }) => ({ ...player, hand: FRESH_HAND })),
    discards: [
      ...match.discards,
      ...(round.tickets?.flatMap(({ cards }) => cards) ?? [round.card]),
    ],
  };
  if (check.result) return { ...cleared, phase: { name: 'over', result: check.result } };

  const next = { ...withCardsToPlay(cleared), roundNumber: match.roundNumber + 1 };
  return starterByLots(next, starterCandidates(next, round, check));
}

/** A match that outlasts its cards is a tie, or a Family game of many rounds. */
function withCardsToPlay(match: Match): Match {
  if (cardsLeft(match.piles) > 0) return match;
  const dice = new Dice(match.luck);
  const piles = shuffledPiles(match.discards, match.settings.decks, dice);
  const reshuffled = { ...match, piles, discards: [], luck: dice.luck };
  return isFamily(match.settings) ? reshuffled : beginExtraRounds(reshuffled);
}
