import type { Camera } from '../layout/camera.ts';
import { cameraBetween } from '../layout/camera.ts';
import type { Extent } from '../layout/geometry.ts';
import type { MatFrame } from '../layout/mat.ts';
import { cameraOf } from '../layout/mat.ts';
import {
  ENDING_SECONDS,
  endingCamera,
  OPENING_SECONDS,
  openingCamera,
} from '../motion/cameraPoses.ts';
import { eased } from '../motion/easing.ts';
import type { Since } from './Placed.tsx';
import type { Cutscene } from './sceneView.ts';

const CUT_MS = 220;

/** How far into a cutscene it is. It stands still at its end. */
export function secondsInto({ name, startedAt }: Cutscene, since: Since): number {
  return Math.min(since(startedAt), name === 'opening' ? OPENING_SECONDS : ENDING_SECONDS);
}

export function isPlaying(cutscene: Cutscene, since: Since): boolean {
  if (cutscene.name !== 'opening') return since(cutscene.startedAt) < ENDING_SECONDS;
  return since(cutscene.startedAt) < OPENING_SECONDS && cutShare(cutscene, since) < 1;
}

export function cameraIn(
  cutscene: Cutscene,
  frame: MatFrame,
  window: Extent,
  since: Since,
): Camera {
  const seconds = secondsInto(cutscene, since);
  if (cutscene.name !== 'opening') return endingCamera(frame, window, seconds);
  return cameraBetween(
    openingCamera(frame, window, seconds),
    cameraOf(frame),
    cutShare(cutscene, since),
  );
}

function cutShare({ cutAt }: Cutscene, since: Since): number {
  return cutAt === null ? 0 : eased(1000 * since(cutAt), 0, CUT_MS);
}
