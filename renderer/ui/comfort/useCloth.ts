import { useCallback, useSyncExternalStore } from 'react';
import type { Cloth } from '../../../engine/cloth/cloth.ts';
import type { Mat } from '../../motion/mat.ts';

/** The cloth as it lies on a mat. Renders again at each move, but not while a flap is in the air. */
export function useCloth(mat: Mat): Cloth {
  const watch = useCallback((watcher: () => void) => mat.onChange(watcher), [mat]);
  return useSyncExternalStore(watch, () => mat.pose.cloth);
}
