import {
  type Check,
  type Match,
  type Player,
  type Result,
  type Round,
  type Seat,
  scoredRoundNumber,
  seatsStillIn,
} from './match.ts';
import { cardsLeft } from './piles.ts';
import { isFamily } from './settings.ts';
import { verdictsOf } from './verdicts.ts';

const SPARED_ROUNDS_TO_SHARE = 3;

/** Checks the cloths, and settles stars, who is out, and whether the match is decided. */
export function endRound(match: Match, round: Round): Match {
  const due = verdictsOf(match, round);
  const putsOut = (seat: Seat, starChange: number): boolean =>
    starChange < 0 && (match.inExtraRounds || match.players[seat].stars === 1);
  const spared =
    match.settings.seats > 1 && due.every(({ seat, starChange }) => putsOut(seat, starChange));
  const verdicts = spared ? due.map((verdict) => ({ ...verdict, starChange: 0 })) : due;

  const players = match.players.map((player, seat): Player => {
    const starChange = verdicts.find((verdict) => verdict.seat === seat)?.starChange ?? 0;
    return {
      ...player,
      stars: player.stars + starChange,
      out: player.out || putsOut(seat, starChange),
    };
  });
  const knockedOut = [
    ...match.knockedOut,
    ...seatsStillIn(match.players).filter((seat) => players[seat].out),
  ];
  const settled = {
    ...match,
    players,
    knockedOut,
    sparedRounds: spared ? match.sparedRounds + 1 : 0,
  };
  const check: Check = { verdicts, spared, result: resultOf(settled) };
  return { ...settled, phase: { name: 'check', round, check } };
}

function resultOf(match: Match): Result | null {
  const { settings, players } = match;
  const stillIn = seatsStillIn(players);
  const leaders = withMostStars(players, stillIn);
  const hasCards = cardsLeft(match.piles) > 0;

  if (isFamily(settings)) {
    return scoredRoundNumber(match) === settings.familyRounds
      ? { winners: leaders, reason: 'mostStars' }
      : null;
  }
  if (settings.seats === 1) {
    if (stillIn.length === 0) return { winners: [], reason: 'soloLost' };
    return hasCards ? null : { winners: stillIn, reason: 'soloWon' };
  }
  if (stillIn.length === 1) {
    return { winners: stillIn, reason: match.inExtraRounds ? 'extraRounds' : 'lastStar' };
  }
  if (match.sparedRounds === SPARED_ROUNDS_TO_SHARE)
    return { winners: stillIn, reason: 'stalemate' };
  return !hasCards && leaders.length === 1 ? { winners: leaders, reason: 'mostStars' } : null;
}

/** When the cards run out on a tie, only those tied for the most stars play on. */
export function beginExtraRounds(match: Match): Match {
  const leaders = withMostStars(match.players, seatsStillIn(match.players));
  const players = match.players.map((player, seat) => ({
    ...player,
    out: !leaders.includes(seat),
  }));
  return { ...match, players, inExtraRounds: true };
}

/** Those among whom lots choose the next starter. */
export function starterCandidates(
  { players, settings }: Match,
  round: Round,
  check: Check,
): Seat[] {
  const stillIn = seatsStillIn(players);
  if (isFamily(settings)) return withFewestStars(players, stillIn);

  const losers = check.verdicts.filter(({ starChange }) => starChange < 0).map(({ seat }) => seat);
  if (losers.length === 0) return [round.starter];
  const losersStillIn = losers.filter((seat) => stillIn.includes(seat));
  return withFewestStars(players, losersStillIn.length > 0 ? losersStillIn : stillIn);
}

function withMostStars(players: readonly Player[], seats: Seat[]): Seat[] {
  const most = Math.max(...seats.map((seat) => players[seat].stars));
  return seats.filter((seat) => players[seat].stars === most);
}

function withFewestStars(players: readonly Player[], seats: Seat[]): Seat[] {
  const fewest = Math.min(...seats.map((seat) => players[seat].stars));
  return seats.filter((seat) => players[seat].stars === fewest);
}

/** The winners who have something to show for it: in Family, the most stars can be none. */
export function winnersWithStars({ players }: Match, { winners }: Result): Seat[] {
  return winners.filter((seat) => players[seat].stars > 0);
}

/** The seats from first to last: the winners, then by stars, then by who lasted longer. */
export function rankingOf({ players, knockedOut, phase }: Match): Seat[] {
  const hasWon = (seat: Seat): number =>
    Number(phase.name === 'over' && phase.result.winners.includes(seat));
  return [...players.keys()].sort(
    (a, b) =>
      hasWon(b) - hasWon(a) ||
      players[b].stars - players[a].stars ||
      knockedOut.indexOf(b) - knockedOut.indexOf(a),
  );
}
