import { advance } from '@react-three/fiber';
import { around, type Rect } from '../layout/geometry.ts';
import { inNextFrame } from '../platform/frames.ts';
import { usePicture } from '../store/picture.ts';
import { usePreferences } from '../store/preferences.ts';
import { Governor } from './governor.ts';

const governor = new Governor();
let isWanted = false;
/** When the last frame was drawn, if it asked for another. */
let runningSince: number | null = null;
let isAllWanted = false;
let damage: Damage = null;

/** What has changed in the frame now being drawn, in CSS pixels. */
export type Damage = Rect | 'all' | null;

/** Nothing is drawn unless it is asked for. Whatever moves asks again as it is drawn. */
export function requestDraw(): void {
  isAllWanted = true;
  requestPartialDraw();
}

/** Asks for a frame in which only what is passed to `addDamage` is drawn anew. */
export function requestPartialDraw(): void {
  isWanted = true;
  inNextFrame('draw', draw);
}

export function addDamage(rect: Rect): void {
  if (damage !== 'all') damage = around(damage ?? rect, rect);
}

export function damageNow(): Damage {
  return damage;
}

function draw(): void {
  const now = performance.now();
  if (runningSince !== null) measure(now - runningSince);
  damage = isAllWanted ? 'all' : null;
  isWanted = false;
  isAllWanted = false;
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
