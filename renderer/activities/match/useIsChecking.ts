import { useApp } from '../../app/context.ts';
import { useBeatsUntil } from '../../widgets/useCountdown.ts';
import type { SeatTable } from './matchTable.ts';
import { checkEndOf } from './matchTable.ts';

/** Longer than any check, so that there is one beat to wait for. */
const BEAT_MS = 60_000;

/** The cloches are still being lifted, and no word may give away what they hide. */
export function useIsChecking(table: SeatTable): boolean {
  const { clock, appearance } = useApp();
  return (
    useBeatsUntil(clock, checkEndOf(table), BEAT_MS) > 0 && !appearance.getState().isMotionReduced
  );
}
