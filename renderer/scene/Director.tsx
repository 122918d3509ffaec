import { useFrame } from '@react-three/fiber';
import { useLayoutEffect } from 'react';
import type { Extent } from '../layout/geometry.ts';
import type { MatFrame } from '../layout/mat.ts';
import {
  ENDING_SECONDS,
  eased,
  endingShot,
  OVERHEAD,
  openingShot,
  type Shot,
  towardOverhead,
} from '../motion/shots.ts';
import type { Show } from '../store/show.ts';
import { requestDraw } from './drawing.ts';
import type { Lens } from './lens.ts';

const CUT_MS = 220;

/** A show, and the mat that it plays on. */
export interface Staging {
  readonly show: Show;
  readonly frame: MatFrame;
}

interface DirectorProps {
  readonly lens: Lens;
  readonly window: Extent;
  readonly staging: Staging | null;
}

/** Moves the camera during a show, and keeps it overhead at all other times. */
export function Director({ lens, window, staging }: DirectorProps): null {
  useLayoutEffect(requestDraw);
  useFrame(() => {
    const shot = staging ? shotNow(staging, window) : OVERHEAD;
    lens.aim(shot, window);
    if (staging) keepRolling(staging.show, shot);
  });
  return null;
}

/** How far into a show it is. It stands still at the end of an ending. */
export function secondsInto({ name, startedAt }: Show): number {
  const seconds = (performance.now() - startedAt) / 1000;
  return name === 'opening' ? seconds : Math.min(seconds, ENDING_SECONDS);
}

/** Asks for the next frame of a show: none once it is over, and none before it has begun. */
function keepRolling(show: Show, shot: Shot): void {
  const seconds = secondsInto(show);
  // The opening ends overhead, where an ending begins.
  if (show.name === 'opening' ? shot === OVERHEAD : seconds === ENDING_SECONDS) return;
  if (seconds < 0 && show.cutAt === null) setTimeout(requestDraw, Math.ceil(-1000 * seconds));
  else requestDraw();
}

function shotNow({ show, frame }: Staging, window: Extent): Shot {
  if (show.name !== 'opening') return endingShot(frame, window, secondsInto(show));
  const cut = show.cutAt === null ? 0 : eased(performance.now() - show.cutAt, 0, CUT_MS);
  const shot = openingShot(frame, window, secondsInto(show));
  return shot === OVERHEAD ? shot : towardOverhead(shot, cut);
}
