import { Dice, luckOf } from '../dice.ts';
import type { Entrant, Heat, Placing, Tournament } from '../formats/tournament.ts';
import { ENTRANTS, LONGEST_ENTRANT_NAME, TOURNAMENT_VERSION } from '../formats/tournament.ts';
import { lettersOf, looksAlike, looksBlank } from '../practice/names.ts';
import { drawHeats } from './draw.ts';
import { standingsOf } from './ranking.ts';

// Every change gives a tournament whose coming heats are drawn, and that can be saved as it is.

export function newTournament(seed: number): Tournament {
  return {
    version: TOURNAMENT_VERSION,
    seed,
    seats: 4,
    stages: 2,
    stage: 0,
    entrants: [],
    heats: [],
    lastId: 0,
  };
}

export function nextHeatOf({ heats }: Tournament): Heat | undefined {
  return heats.find(({ placings }) => !placings);
}

export function isFinal({ stages }: Tournament, { stage }: Heat): boolean {
  return stage > stages;
}

export function isOver(tournament: Tournament): boolean {
  return tournament.stage > tournament.stages && !nextHeatOf(tournament);
}

/** Entry closes when the last stage begins. */
export function isEntryOpen({ stage, stages, heats }: Tournament): boolean {
  return stage <= stages && !heats.some((heat) => heat.stage === stages && heat.hasBegun);
}

/** Corrections close when the final begins. */
export function mayCorrect(tournament: Tournament): boolean {
  return (
    !isOver(tournament) &&
    !tournament.heats.some((heat) => isFinal(tournament, heat) && heat.hasBegun)
  );
}

export function mayBegin({ stage, entrants }: Tournament): boolean {
  return stage === 0 && entrants.length >= ENTRANTS.fewest;
}

export function begin(tournament: Tournament): Tournament {
  return mayBegin(tournament) ? redrawn({ ...tournament, stage: 1 }) : tournament;
}

/** Check the name with `faultOfName` first. A late comer has missed the stages that are over. */
export function withEntrant(tournament: Tournament, name: string): Tournament {
  if (faultOfName(tournament, name)) return tournament;
  const id = tournament.lastId + 1;
  const missedStages = stagesUpTo(tournament.stage - 1);
  const entrants = [...tournament.entrants, { id, name, hasLeft: false, missedStages }];
  return redrawn({ ...tournament, entrants, lastId: id });
}

export type NameFault = 'closed' | 'full' | 'blank' | 'tooLong' | 'repeat';

export function faultOfName(tournament: Tournament, name: string): NameFault | null {
  const { entrants } = tournament;
  if (!isEntryOpen(tournament)) return 'closed';
  if (looksBlank(name)) return 'blank';
  if (lettersOf(name).length > LONGEST_ENTRANT_NAME) return 'tooLong';
  if (entrants.some((entrant) => looksAlike(entrant.name, name))) return 'repeat';
  return entrants.length < ENTRANTS.most ? null : 'full';
}

/** Whoever has played stays in the standings, and may come back. Anybody else is struck off. */
export function withLeft(tournament: Tournament, id: number, hasLeft: boolean): Tournament {
  const entrant = tournament.entrants.find((one) => one.id === id);
  if (!entrant || entrant.hasLeft === hasLeft || isOver(tournament)) return tournament;
  const hasPlayed = tournament.heats.some(
    ({ players, placings }) => placings && players.includes(id),
  );
  if (hasLeft && !hasPlayed)
    return redrawn({
      ...tournament,
      entrants: tournament.entrants.filter((one) => one !== entrant),
    });

  const missedMeanwhile = stagesUpTo(tournament.stage - 1).filter(
    (stage) => !hasLeft && isOwed(tournament, stage, id),
  );
  return redrawn(
    changeEntrant(tournament, id, {
      hasLeft,
      missedStages: [...entrant.missedStages, ...missedMeanwhile],
    }),
  );
}

/**
 * A player of the next heat is not there. They get the stage's last heat, or if this is that, miss
 * the stage.
 */
export function withAbsent(tournament: Tournament, id: number): Tournament {
  const heat = nextHeatOf(tournament);
  const entrant = tournament.entrants.find((one) => one.id === id);
  if (!heat?.players.includes(id) || !entrant) return tournament;
  const hasLaterHeat = tournament.heats.some(
    (other) => other !== heat && other.stage === heat.stage && !other.placings,
  );
  if (hasLaterHeat) return redrawn(tournament, id);
  return redrawn(
    changeEntrant(tournament, id, { missedStages: [...entrant.missedStages, heat.stage] }),
  );
}

export function withBegun(tournament: Tournament, heatId: number): Tournament {
  return changeHeat(tournament, heatId, { hasBegun: true });
}

/** Enters a heat's result, or corrects it. */
export function withPlacings(
  tournament: Tournament,
  heatId: number,
  placings: readonly Placing[],
): Tournament {
  const heat = tournament.heats.find(({ id }) => id === heatId);
  if (!heat || (heat.placings && !mayCorrect(tournament))) return tournament;
  const next = changeHeat(tournament, heatId, { hasBegun: true, placings });
  // The heats that have been announced stand. Only the final goes by the results.
  const coming = nextHeatOf(next);
  return coming && !isFinal(next, coming) ? next : redrawn(next);
}

/** Strikes a heat's result, and makes it the next to be played, on another cloth. */
export function withReplay(tournament: Tournament, heatId: number): Tournament {
  const heat = tournament.heats.find(({ id }) => id === heatId);
  if (!heat?.placings || !mayCorrect(tournament)) return tournament;
  const others = tournament.heats.filter((other) => other !== heat && !isFinal(tournament, other));
  const again = { ...heat, id: tournament.lastId + 1, placings: null };
  const heats = [
    ...others.filter(({ placings }) => placings),
    again,
    ...others.filter(({ placings }) => !placings),
  ];
  const next = {
    ...tournament,
    heats,
    lastId: again.id,
    stage: Math.min(tournament.stage, tournament.stages),
  };
  return heat.players.every((id) => presentIn(next, heat.stage).includes(id))
    ? next
    : redrawn(next);
}

/** Draws all heats that have not been played anew, and goes on to the next stage if none is left. */
function redrawn(tournament: Tournament, goesLast?: number): Tournament {
  const { stage, stages, seed, lastId } = tournament;
  if (stage === 0) return tournament;
  // A heat that is under way stands, unless one of its players has gone.
  const isUnderWay = ({ hasBegun, players, stage }: Heat): boolean =>
    hasBegun && players.every((id) => id !== goesLast && presentIn(tournament, stage).includes(id));
  const played = tournament.heats.filter((heat) => heat.placings || isUnderWay(heat));
  const cleared = { ...tournament, heats: played };
  const dice = new Dice(luckOf(seed ^ lastId, 1));
  const groups =
    stage > stages
      ? finalOf(cleared)
      : stagesUpTo(stage).flatMap((each) => heatsOf(cleared, each, dice));
  if (groups.length === 0 && !nextHeatOf(cleared) && stage <= stages)
    return redrawn({ ...cleared, stage: stage + 1 });

  const isLast = ({ players }: Group): number =>
    Number(goesLast !== undefined && players.includes(goesLast));
  const coming = groups
    .toSorted((a, b) => a.stage - b.stage || isLast(a) - isLast(b))
    .map((group, index) => ({ ...group, id: lastId + 1 + index, hasBegun: false, placings: null }));
  return { ...tournament, heats: [...played, ...coming], lastId: lastId + coming.length };
}

type Group = Pick<Heat, 'stage' | 'players' | 'standIn'>;

function heatsOf(tournament: Tournament, stage: number, dice: Dice): Group[] {
  const present = presentIn(tournament, stage);
  const owed = present.filter((id) => isOwed(tournament, stage, id));
  if (owed.length !== 1)
    return drawHeats(owed, tournament.seats, tournament.heats, dice).map((players) => ({
      stage,
      players,
      standIn: null,
    }));

  // Nobody plays alone, and nobody loses a heat because others have gone.
  const others = present.filter((id) => id !== owed[0]);
  if (others.length === 0) return [];
  const standIn = dice.pick(others);
  return [{ stage, players: [owed[0], standIn], standIn }];
}

function finalOf(tournament: Tournament): Group[] {
  const { stage, seats, heats } = tournament;
  const present = presentIn(tournament, stage);
  const best = standingsOf(tournament)
    .map(({ entrant }) => entrant.id)
    .filter((id) => present.includes(id));
  const isDue = best.length > 1 && !heats.some((heat) => heat.stage === stage);
  return isDue ? [{ stage, players: best.slice(0, seats), standIn: null }] : [];
}

function presentIn({ entrants }: Tournament, stage: number): number[] {
  return entrants
    .filter(({ hasLeft, missedStages }) => !hasLeft && !missedStages.includes(stage))
    .map(({ id }) => id);
}

function isOwed({ heats }: Tournament, stage: number, id: number): boolean {
  return !heats.some(
    (heat) => heat.stage === stage && heat.standIn !== id && heat.players.includes(id),
  );
}

function stagesUpTo(last: number): number[] {
  return Array.from({ length: Math.max(0, last) }, (_, index) => index + 1);
}

function changeEntrant(tournament: Tournament, id: number, changes: Partial<Entrant>): Tournament {
  return {
    ...tournament,
    entrants: tournament.entrants.map((one) => (one.id === id ? { ...one, ...changes } : one)),
  };
}

function changeHeat(tournament: Tournament, id: number, changes: Partial<Heat>): Tournament {
  return {
    ...tournament,
    heats: tournament.heats.map((one) => (one.id === id ? { ...one, ...changes } : one)),
  };
}
