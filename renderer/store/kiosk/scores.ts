import { create } from 'zustand';
import { placeOn, type Records } from '../../../engine/formats/records.ts';
import type { Match, Seat } from '../../../engine/match/match.ts';
import { earningsOf, scoreOf } from '../../../engine/match/points.ts';
import { newMatch, reduce } from '../../../engine/match/reducer.ts';
import { type Table, useGame } from '../game.ts';
import { countPlay, enterScore } from './records.ts';

/** What people have earned at one seat. A bot's serves earn nothing. */
export interface Tab {
  readonly points: readonly number[];
  /** Set once the score is on the boards. */
  readonly initials: string | null;
}

/** A seat's score, and the places that it would take on the boards. */
export interface Score {
  readonly seat: Seat;
  readonly score: number;
  readonly initials: string | null;
  readonly today: number | null;
  readonly allTime: number | null;
  readonly maySign: boolean;
}

interface ScoresState {
  /** By seat. */
  readonly tabs: readonly Tab[];
}

export const useScores = create<ScoresState>(() => ({ tabs: [] }));

/** Counts the visitors' matches, and keeps their points. */
export function connectScores(): void {
  let counted: Table | null = null;
  useGame.subscribe(({ table, menu }) => {
    const before = counted;
    counted = menu === 'attract' ? null : table;
    if (counted?.session !== before?.session) openTabs(counted);
    else if (counted && counted.match.phase !== before?.match.phase) credit(counted, counted.match);
  });
}

/** The best first, without seats that earned nothing. */
export function scoresOf(tabs: readonly Tab[], records: Records): Score[] {
  const scores = tabs.map(({ points, initials }, seat) => {
    const score = scoreOf(points);
    const today = placeOn(records.today, score);
    const allTime = placeOn(records.allTime, score);
    const maySign = initials === null && (today ?? allTime) !== null;
    return { seat, score, initials, today, allTime, maySign };
  });
  return scores.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}

export function signBoards(seat: Seat, initials: string): void {
  const { tabs } = useScores.getState();
  if (tabs[seat].initials !== null) return;
  enterScore(initials, scoreOf(tabs[seat].points));
  useScores.setState({ tabs: tabs.with(seat, { ...tabs[seat], initials }) });
}

function openTabs(table: Table | null): void {
  useScores.setState({ tabs: table?.guests.map(() => ({ points: [], initials: null })) ?? [] });
  if (!table) return;
  const { seed, referee, isResumed } = table.session;
  if (!isResumed) countPlay(table.guests.filter(({ kind }) => kind === 'person').length);

  // A match that was cut off has earned something already.
  let match = newMatch(seed, table.match.settings);
  for (const action of referee.log) {
    match = reduce(match, action);
    credit(table, match);
  }
}

function credit({ guests }: Table, match: Match): void {
  for (const { seat, points } of earningsOf(match)) {
    if (guests[seat].kind === 'bot') continue;
    useScores.setState(({ tabs }) => ({
      tabs: tabs.with(seat, { ...tabs[seat], points: [...tabs[seat].points, points] }),
    }));
  }
}
