import { create } from 'zustand';
import { CUT_OFF_FORMAT, type CutOffMatch } from '../../engine/formats/cutOffMatch.ts';
import { listenToMice, systemPointer } from '../platform/mice.ts';
import { awaitClaims, cutOffMatchOf, lineupToResume } from './cutOffMatch.ts';
import { useDevices } from './devices.ts';
import { type GameState, startMatch, type Table, useGame } from './game.ts';
import { needsPointer } from './pausing.ts';
import { Saved } from './saved.ts';

interface CutOffState {
  /** A match that was cut off, until it is taken up or turned down. */
  readonly offer: CutOffMatch | null;
}

export const useCutOff = create<CutOffState>(() => ({ offer: null }));

const saved = new Saved('match', CUT_OFF_FORMAT);
/** The match at the table as it was last saved. */
let kept: { readonly table: Table; readonly actions: number } | null = null;

/** Looks for a match that was cut off, and keeps each later one for the life of the window. */
export async function loadCutOffMatch(): Promise<void> {
  useCutOff.setState({ offer: await saved.load() });
  useGame.subscribe(keep);
}

/** Withdraws the offer, and leaves no trace of any match on disk. */
export function forgetCutOffMatch(): void {
  kept = null;
  saved.erase();
  useCutOff.setState({ offer: null });
}

/** It must follow a press, as only then may the pointer be taken. */
export function resumeCutOffMatch(offer: CutOffMatch): void {
  const tellsMiceApart = listenToMice !== undefined && useDevices.getState().trouble === null;
  startMatch(lineupToResume(offer, tellsMiceApart), { past: offer, menu: offer.menu });
  const { table } = useGame.getState();
  if (table) awaitClaims(table.session);
  if (needsPointer()) systemPointer.hold();
}

function keep({ table, menu }: GameState): void {
  const isResumable = menu === 'title' || menu === 'setup' || menu === 'lobby';
  const match = table && isResumable ? cutOffMatchOf(table.session, menu) : null;
  if (!table || !match) {
    // An offer that is still open is not of a match that has been at this table.
    if (kept) forgetCutOffMatch();
    return;
  }
  const isKept =
    kept?.table.session === table.session &&
    kept.table.guests === table.guests &&
    kept.actions === match.log.length;
  if (isKept) return;
  kept = { table, actions: match.log.length };
  saved.save(match);
  if (useCutOff.getState().offer) useCutOff.setState({ offer: null });
}
