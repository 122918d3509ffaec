import { Dice, luckOf } from '../dice.ts';
import type { Entrant, Placing, Tournament } from '../formats/tournament.ts';
import { MOST_SEATS } from '../match/settings.ts';

/** The last place earns the least, and the first this much more. Every size of heat has the same mean. */
const POINTS = { least: 20, range: 120 };

export interface Standing {
  readonly entrant: Entrant;
  readonly heats: number;
  readonly points: number;
  readonly rightServes: number;
  readonly ms: number;
}

/** Players who tie share the points of the places that they cover. */
export function pointsOf({ place }: Placing, all: readonly Placing[]): number {
  const ahead = all.filter((other) => other.place < place).length;
  const level = all.filter((other) => other.place === place).length - 1;
  return POINTS.least + POINTS.range * (1 - (ahead + level / 2) / (all.length - 1));
}

/** Of the stages, without the final: by points, then right serves, then time, then lots. */
export function standingsOf({ seed, stages, entrants, heats }: Tournament): Standing[] {
  const standings = entrants.map((entrant) => {
    const scores = heats.flatMap(({ stage, standIn, placings }) => {
      const own =
        stage <= stages && standIn !== entrant.id && placings?.find(({ id }) => id === entrant.id);
      return own && placings ? [{ ...own, points: Math.round(pointsOf(own, placings)) }] : [];
    });
    const total = (key: 'points' | 'rightServes' | 'ms'): number =>
      scores.reduce((sum, score) => sum + score[key], 0);
    return {
      entrant,
      heats: scores.length,
      points: total('points'),
      rightServes: total('rightServes'),
      ms: total('ms'),
    };
  });
  // Each has a lot of their own, which nobody's coming or going changes.
  const lots = new Map(entrants.map(({ id }) => [id, new Dice(luckOf(seed ^ id)).between(0, 1)]));
  const lotOf = ({ entrant }: Standing): number => lots.get(entrant.id) ?? 0;
  return standings.sort(
    (a, b) =>
      b.points - a.points || b.rightServes - a.rightServes || a.ms - b.ms || lotOf(a) - lotOf(b),
  );
}

/** The finalists by their final, and then all others. If there was none, whoever is left comes first. */
export function finalRankingOf(tournament: Tournament): Standing[] {
  const final = tournament.heats.find(({ stage }) => stage > tournament.stages);
  const placeOf = ({ entrant }: Standing): number => {
    if (!final)
      return Number(entrant.hasLeft || entrant.missedStages.includes(tournament.stages + 1));
    return final.placings?.find(({ id }) => id === entrant.id)?.place ?? MOST_SEATS + 1;
  };
  return standingsOf(tournament).sort((a, b) => placeOf(a) - placeOf(b));
}
