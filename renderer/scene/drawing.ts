import { advance } from '@react-three/fiber';
import { inNextFrame } from '../platform/frames.ts';
import { usePicture } from '../store/picture.ts';
import { usePreferences } from '../store/preferences.ts';
import { Governor } from './governor.ts';

const governor = new Governor();
let isWanted = false;
/** When the last frame was drawn, if it asked for another. */
let runningSince: number | null = null;

/** Nothing is drawn unless it is asked for. Whatever moves asks again as it is drawn. */
export function requestDraw(): void {
  isWanted = true;
  inNextFrame('draw', draw);
}

function draw(): void {
  const now = performance.now();
  if (runningSince !== null) measure(now - runningSince);
  isWanted = false;
  advance(now);
  runningSince = isWanted ? now : null;
}

function measure(frameMs: number): void {
  const { measuredQuality, isLost } = usePicture.getState();
  if (isLost || usePreferences.getState().preferences.quality !== 'auto') return;
  governor.note(frameMs);
  if (governor.quality !== measuredQuality)
    usePicture.setState({ measuredQuality: governor.quality });
}
