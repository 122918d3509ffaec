import { create } from 'zustand';
import type { Match, Seat } from '../../engine/match/match.ts';
import { hasServed } from '../../engine/match/round.ts';
import type { Card } from '../../engine/puzzle/orders.ts';
import type { Device } from '../input/device.ts';
import { launch } from '../platform/launch.ts';
import { SYSTEM_CLOCK } from '../referee/clock.ts';
import type { Past } from '../referee/referee.ts';
import type { Guest, Lineup } from './guests.ts';
import type { Review } from './practice/review.ts';
import type { Rush } from './practice/rush.ts';
import type { Trip } from './practice/trip.ts';
import type { Tutorial } from './practice/tutorial.ts';
import { changePreferences, usePreferences } from './preferences.ts';
import { type OpenMenu, Session } from './session.ts';

/** A match as the screen shows it. It is replaced at any news but a fold, so its hands may be old. */
export interface Table {
  readonly session: Session;
  readonly match: Match;
  readonly guests: readonly Guest[];
  readonly isPaused: boolean;
}

/** One player at a desk, over the menu that they came from. It is replaced at any news. */
export interface Practice {
  readonly activity: Tutorial | Trip | Rush;
  readonly leave: () => void;
}

export type DialogName =
  'help' | 'rulebook' | 'rules' | 'mice' | 'settings' | 'language' | 'comfort' | 'profiles';

/** A review takes the whole table, but is opened, driven and closed like any dialog. */
export type Dialog = OpenMenu &
  ({ readonly name: DialogName } | { readonly name: 'review'; readonly review: Review });

export interface GameState {
  /** What is shown while there is no match. During one, it is where the match came from. */
  readonly menu: 'title' | 'setup' | 'lobby' | 'attract' | 'practice' | 'journey' | 'free';
  readonly table: Table | null;
  readonly practice: Practice | null;
  readonly dialog: Dialog | null;
  /** How often each seat has tried to fold past the limit in this round. */
  readonly refusedFolds: Readonly<Record<Seat, number | undefined>>;
}

export interface MatchStart {
  readonly isRematch?: boolean;
  /** What was played of a match that is taken up again. */
  readonly past?: Past;
  /** Where that match came from. */
  readonly menu?: GameState['menu'];
}

export const useGame = create<GameState>(() => ({
  menu: launch.isKiosk ? 'attract' : 'title',
  table: null,
  practice: null,
  dialog: null,
  refusedFolds: {},
}));

/** A kiosk has its attract loop in place of the title screen. */
export function showMenu(wanted: GameState['menu']): void {
  const menu = launch.isKiosk && wanted === 'title' ? 'attract' : wanted;
  clearTheTable();
  useGame.setState({ menu, table: null, practice: null, dialog: null });
}

/** Stops whatever runs by itself, before something else takes its place. */
export function clearTheTable(): void {
  const { table, practice } = useGame.getState();
  table?.session.dismiss();
  if (practice?.activity.kind === 'rush') practice.activity.dismiss();
}

export function newSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0];
}

export function openDialog(name: DialogName, opener: Device): void {
  useGame.setState({ dialog: { name, driver: driverFor(opener) } });
}

export function closeDialog(): void {
  useGame.setState({ dialog: null });
}

/** Lets anybody drive the open menus, for when their driver may not be able to. */
export function shareMenus(): void {
  const { dialog, table } = useGame.getState();
  if (dialog) useGame.setState({ dialog: { ...dialog, driver: null } });
  if (table?.session.pauseMenu) table.session.setPauseMenu({ driver: null });
}

export function startMatch(lineup: Lineup, { isRematch, past, menu }: MatchStart = {}): void {
  if (menu) showMenu(launch.isKiosk ? 'lobby' : menu);
  clearTheTable();
  const session: Session = new Session({
    lineup,
    past,
    seed: past?.seed ?? newSeed(),
    // A stranger at a kiosk should be folding, not answering questions.
    asksWhoCooked: !isRematch && !launch.isKiosk,
    isUntimed: usePreferences.getState().preferences.isUntimed,
    clock: SYSTEM_CLOCK,
    onChange: () => publish(session),
    onRefusal: (seat, refusal) => refusal === 'foldLimit' && countRefusedFold(seat),
  });
  publish(session);
}

/** `opener` is null where the game pauses by itself. */
export function pause(opener: Device | null): void {
  const { table, menu, practice } = useGame.getState();
  if (practice?.activity.kind === 'rush') practice.activity.pause();
  if (menu !== 'attract') table?.session.setPauseMenu({ driver: driverFor(opener) });
}

/** The face-up card. There is none before the reveal, and none during a pause. */
export function cardOnShow({ match: { phase }, isPaused }: Table): Card | null {
  const isFaceUp = phase.name === 'folding' || phase.name === 'check';
  return isFaceUp && !isPaused ? phase.round.card : null;
}

/** An order is being folded, or a rush is counting in. */
export function isPractising({ activity }: Practice): boolean {
  if (activity.kind === 'rush') return activity.phase !== 'over' && !activity.isPaused;
  return activity.desk.mayFold();
}

/** Nobody may copy a served cloth, nor read the order off any cloth during a pause. */
export function isUnderCloche({ match: { phase }, isPaused }: Table, seat: Seat): boolean {
  if (phase.name === 'folding') return isPaused || hasServed(phase.round, seat);
  return phase.name === 'check' && isPaused;
}

/** Away from the lobby and its matches there is one player, who may mix devices at will. */
export function driverFor(opener: Device | null): Device | null {
  return useGame.getState().menu === 'lobby' ? opener : null;
}

function publish(session: Session): void {
  const { match, isPaused } = session.referee;
  useGame.setState(({ dialog, refusedFolds }) => ({
    table: { session, match, guests: session.seating.guests, isPaused },
    // Bots go on from the check once they have every seat, and need the table back for that.
    dialog: dialog?.name === 'review' && match.phase.name !== 'check' ? null : dialog,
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
