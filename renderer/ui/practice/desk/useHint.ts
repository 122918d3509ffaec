import type { Hint } from '../../../../engine/puzzle/hints.ts';
import { useDevices } from '../../../store/devices.ts';
import type { Desk } from '../../../store/practice/desk.ts';
import { foldsOn } from '../../../store/practice/reach.ts';

export function useHint(desk: Desk): Hint | null {
  return desk.hint(foldsOn(useDevices(({ lastUsed }) => lastUsed)));
}
