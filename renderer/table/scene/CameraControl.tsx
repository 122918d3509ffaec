import { useFrame } from '@react-three/fiber';
import { useLayoutEffect } from 'react';
import type { Extent } from '../layout/geometry.ts';
import type { MatFrame } from '../layout/mat.ts';
import {
  type CameraPose,
  ENDING_SECONDS,
  eased,
  endingPose,
  OVERHEAD,
  openingPose,
  towardOverhead,
} from '../motion/cameraPoses.ts';
import type { Drawing } from './drawing.ts';
import { type Cutscene, useScene } from './sceneView.ts';
import type { TableCamera } from './tableCamera.ts';

const CUT_MS = 220;

/** A cutscene, and the mat that it plays on. */
export interface PlacedCutscene {
  readonly cutscene: Cutscene;
  readonly frame: MatFrame;
}

interface CameraControlProps {
  readonly camera: TableCamera;
  readonly window: Extent;
  readonly placed: PlacedCutscene | null;
}

/** Moves the camera during a cutscene, and keeps it overhead at all other times. */
export function CameraControl({ camera, window, placed }: CameraControlProps): null {
  const { drawing } = useScene();
  useLayoutEffect(() => drawing.requestFrame());
  useFrame(() => {
    const pose = placed ? poseNow(placed, window) : OVERHEAD;
    camera.aim(pose, window);
    if (placed) requestNextFrame(drawing, placed.cutscene, pose);
  });
  return null;
}

/** How far into a cutscene it is. It stands still at the end of an ending. */
export function secondsInto({ name, startedAt }: Cutscene): number {
  const seconds = (performance.now() - startedAt) / 1000;
  return name === 'opening' ? seconds : Math.min(seconds, ENDING_SECONDS);
}

/** Asks for the next frame of a cutscene: none once it is over, and none before it has begun. */
function requestNextFrame(drawing: Drawing, cutscene: Cutscene, pose: CameraPose): void {
  const seconds = secondsInto(cutscene);
  // The opening ends overhead, where an ending begins.
  if (cutscene.name === 'opening' ? pose === OVERHEAD : seconds === ENDING_SECONDS) return;
  if (seconds >= 0 || cutscene.cutAt !== null) drawing.requestFrame();
  else setTimeout(() => drawing.requestFrame(), Math.ceil(-1000 * seconds));
}

function poseNow({ cutscene, frame }: PlacedCutscene, window: Extent): CameraPose {
  if (cutscene.name !== 'opening') return endingPose(frame, window, secondsInto(cutscene));
  const cut = cutscene.cutAt === null ? 0 : eased(performance.now() - cutscene.cutAt, 0, CUT_MS);
  const pose = openingPose(frame, window, secondsInto(cutscene));
  return pose === OVERHEAD ? pose : towardOverhead(pose, cut);
}
