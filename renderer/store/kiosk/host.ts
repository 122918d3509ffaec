import { pilesOnOffer } from '../../../engine/match/piles.ts';
import { SYSTEM_CLOCK } from '../../referee/clock.ts';
import { type Table, useGame } from '../game.ts';

/** With one deck on offer there is nothing to decide. */
const TURN_MS = 700;
const PICK_MS = 8000;
const CHECK_MS = 10_000;
const ATTRACT_CHECK_MS = 4000;

interface Nudge {
  readonly afterMs: number;
  readonly act: () => void;
}

/** Turns the card and clears the table when nobody does, so that no match waits on a stranger. */
export function connectHost(): void {
  let cancel: (() => void) | undefined;
  useGame.subscribe(({ table, menu, dialog }, before) => {
    if (isSameMoment(table, before.table) && dialog === before.dialog) return;
    cancel?.();
    const nudge = table && !table.isPaused && !dialog ? nudgeFor(table, menu === 'attract') : null;
    cancel = nudge ? SYSTEM_CLOCK.after(nudge.afterMs, nudge.act) : undefined;
  });
}

function isSameMoment(now: Table | null, before: Table | null): boolean {
  return now?.match.phase === before?.match.phase && now?.isPaused === before?.isPaused;
}

function nudgeFor({ match, session: { referee } }: Table, isAttract: boolean): Nudge | null {
  const { phase } = match;
  const piles = pilesOnOffer(match);
  const isForegone = phase.name === 'picking' && piles.length === 1;
  if (referee.isPatient && !isForegone) return null;
  if (phase.name === 'check')
    return { afterMs: isAttract ? ATTRACT_CHECK_MS : CHECK_MS, act: () => referee.clearTable() };
  if (phase.name !== 'picking') return null;
  return {
    afterMs: isForegone ? TURN_MS : PICK_MS,
    act: () => referee.submit(phase.starter, { type: 'pick', pile: piles[0] }, SYSTEM_CLOCK.now()),
  };
}
