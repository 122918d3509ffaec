import { create } from 'zustand';
import type { Setup } from '../../engine/formats/preferences.ts';
import type { Match, Seat } from '../../engine/match/match.ts';
import { SYSTEM_CLOCK } from '../referee/clock.ts';
import { changePreferences, usePreferences } from './preferences.ts';
import { Session } from './session.ts';

/** A match as the screen shows it. It is replaced whenever the referee has news. */
export interface Table {
  readonly session: Session;
  readonly match: Match;
  readonly isPaused: boolean;
}

export interface GameState {
  /** What is shown while there is no match. */
  readonly menu: 'title' | 'setup';
  readonly table: Table | null;
  readonly showsHelp: boolean;
  /** How often each seat has tried to fold past the limit in this round. */
  readonly refusedFolds: Readonly<Record<Seat, number | undefined>>;
}

export const useGame = create<GameState>(() => ({
  menu: 'title',
  table: null,
  showsHelp: false,
  refusedFolds: {},
}));

export function showMenu(menu: GameState['menu']): void {
  useGame.getState().table?.session.referee.dismiss();
  useGame.setState({ menu, table: null });
}

export function setShowsHelp(showsHelp: boolean): void {
  useGame.setState({ showsHelp });
}

export function startMatch(setup: Setup, { isRematch = false } = {}): void {
  useGame.getState().table?.session.referee.dismiss();
  const session: Session = new Session({
    setup,
    seed: crypto.getRandomValues(new Int32Array(1))[0],
    asksWhoCooked: !isRematch,
    clock: SYSTEM_CLOCK,
    onChange: () => publish(session),
    onRefusal: (seat, refusal) => refusal === 'foldLimit' && countRefusedFold(seat),
  });
  publish(session);
}

export function setPaused(isPaused: boolean): void {
  const { table } = useGame.getState();
  if (!table || table.match.phase.name === 'over') return;
  if (isPaused) table.session.referee.pause();
  else table.session.referee.resume();
}

function publish(session: Session): void {
  const { match, isPaused } = session.referee;
  useGame.setState(({ refusedFolds }) => ({
    table: { session, match, isPaused },
    refusedFolds: match.phase.name === 'folding' ? refusedFolds : {},
  }));
  if (match.phase.name === 'over' && !usePreferences.getState().preferences.hasFinishedMatch) {
    changePreferences({ hasFinishedMatch: true });
  }
}

function countRefusedFold(seat: Seat): void {
  useGame.setState(({ refusedFolds }) => ({
    refusedFolds: { ...refusedFolds, [seat]: (refusedFolds[seat] ?? 0) + 1 },
  }));
}
