import { needsPicking, pilesOnOffer } from '../../engine/match/piles.ts';
import type { Table } from '../activities/match/matchTable.ts';
import type { Activity } from '../app/activity.ts';
import type { App } from '../app/createApp.ts';
import { derive, type Stop, type Store, stopAll, watch } from '../platform/store.ts';

/** How long a check stays up for people. */
export const CHECK_MS = 10_000;
const PICK_MS = 8000;

/**
 * Picks a deck and clears the table when nobody does, so that no match waits on a stranger. The
 * time runs only while `activity` is on top.
 */
export function advanceByItself(
  { clock, stack }: App,
  activity: Activity,
  table: Store<Table>,
  checkMs: number,
): Stop {
  const moment = derive((get) => {
    const { match, isPaused } = get(table);
    return isPaused || get(stack.activities).at(-1) !== activity ? null : match.phase;
  });
  let cancel: Stop = () => {};
  const stop = watch(moment, (phase) => {
    const { match, isUntimed, send } = table.getState();
    cancel();
    if (phase?.name === 'check' && !isUntimed)
      cancel = clock.after(checkMs, () => send({ type: 'clearTable' }));
    if (phase?.name !== 'picking' || isUntimed || !needsPicking(match)) return;
    const [pile] = pilesOnOffer(match);
    const pick = (): void =>
      send({ type: 'play', seat: phase.starter, action: { type: 'pick', pile }, at: clock.now() });
    cancel = clock.after(PICK_MS, pick);
  });
  return () => stopAll([stop, cancel]);
}
