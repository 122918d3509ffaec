import type { ReactNode } from 'react';
import { useRef } from 'react';
import type { Mesh } from 'three';
import { CircleGeometry } from 'three';
import type { BoardSpot } from '../../layout/boardSpot.ts';
import { levelSizeOf } from '../../layout/boardSpot.ts';
import { cameraBetween } from '../../layout/camera.ts';
import type { Point } from '../../layout/geometry.ts';
import { clamp, spreadOut } from '../../layout/geometry.ts';
import type { MatFrame } from '../../layout/mat.ts';
import { cameraOf } from '../../layout/mat.ts';
import { eased } from '../../motion/easing.ts';
import { once } from '../once.ts';
import type { Since } from '../Placed.tsx';
import { Placed } from '../Placed.tsx';
import { useOwned } from '../sceneView.ts';
import { Prop } from './Prop.tsx';
import { caster, joined, painted, propOf, roundCaster, SHINES } from './paint.ts';
import { inset, outlinedSlab, token } from './shapes.ts';

const tokenShape = once(() => propOf(token(), roundCaster(0.95).translate(0, 0, 0.5)));

const TRAY = { thickness: 0.2, colour: '#7a4826', hollow: '#3d2110' };

/** A walnut tray, with a hollow turned for each token. */
export function TokenTray({
  spot,
  tokens,
  left,
}: {
  spot: BoardSpot;
  tokens: number;
  left: number;
}): ReactNode {
  const { width, height } = levelSizeOf(spot, TRAY.thickness);
  const shape = useOwned(() => {
    const size = { width, height };
    const { side, middles } = spreadOut(tokens, inset(size, 0.08));
    const radius = 0.44 * side;
    const contents = middles.map(({ x, y }, index) => {
      const piece =
        index < left ? token() : painted(new CircleGeometry(1, 24), TRAY.hollow, SHINES.matt, 0);
      return piece.scale(radius, radius, radius).translate(x, y, TRAY.thickness + 0.005);
    });
    const tray = outlinedSlab(size, TRAY.thickness, Math.min(width, height, side) / 2, TRAY.colour);
    return propOf(
      joined(tray, ...contents),
      caster(inset(size, 0.1), 0.2).translate(0, 0, TRAY.thickness + 0.1),
    );
  }, [width, height, tokens, left]);

  return (
    <Placed camera={spot.camera}>
      <Prop shape={shape} />
    </Placed>
  );
}

const RADIUS = 0.31;
/** On the mat's near corner, clear of the cloche. */
const RESTING_PLACE: Point = { x: 3.8, y: 3.82 };
/** In seconds. */
const SLIDE = 0.55;
const WOBBLE = 0.85;

interface TakenTokenProps {
  readonly frame: MatFrame;
  /** Where in the window it comes from, and when. */
  readonly from: Point;
  readonly takenAt: number;
}

/** It slides across the table to whoever has served, and wobbles to rest like a coin. */
export function TakenToken({ frame, from, takenAt }: TakenTokenProps): ReactNode {
  const mesh = useRef<Mesh>(null);
  const end = cameraOf(frame);
  const start = { ...end, target: RESTING_PLACE, anchor: from };

  const move = (since: Since): boolean => {
    const seconds = since(takenAt);
    const wobbled = clamp((seconds - 0.7 * SLIDE) / WOBBLE, 0, 1);
    const tilt = 0.5 * eased(wobbled, 0, 0.12) * (1 - wobbled) ** 1.5;
    // The lower a coin lies, the faster it goes round.
    const phase = 12 * wobbled + 18 * wobbled ** 2;
    mesh.current?.rotation.set(
      tilt * Math.cos(phase),
      tilt * Math.sin(phase),
      9 * (1 - slidOf(seconds)),
    );
    mesh.current?.position.set(RESTING_PLACE.x, RESTING_PLACE.y, 0.01 + RADIUS * Math.sin(tilt));
    return wobbled < 1;
  };

  return (
    <Placed camera={(since) => cameraBetween(start, end, slidOf(since(takenAt)))} move={move}>
      <Prop ref={mesh} shape={tokenShape()} scale={RADIUS} />
    </Placed>
  );
}

function slidOf(seconds: number): number {
  return 1 - (1 - clamp(seconds / SLIDE, 0, 1)) ** 2;
}
