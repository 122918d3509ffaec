import type { ReactNode } from 'react';
import { useRef } from 'react';
import type { Mesh } from 'three';
import { clamp, mix } from '../../layout/geometry.ts';
import { MAT_MIDDLE } from '../../layout/mat.ts';
import { once } from '../once.ts';
import type { CameraPath, Since } from '../Placed.tsx';
import { Placed, useChangedAt } from '../Placed.tsx';
import type { SceneCloth } from '../sceneView.ts';
import { Prop } from './Prop.tsx';
import { propOf, roundCaster } from './paint.ts';
import { cloche } from './tableware.ts';

/** One size for every cloth, so that it gives nothing away. */
const RADIUS = 1.72;
/** In seconds. */
const FALL = 0.16;
const ROCKING = 0.65;
const LIFT = 0.42;
/** Its shadow falls on a cloth of a few layers. */
const SHADOW_REACH = 0.09;

/** When a cloche begins to come down, and to go up, on the page's clock. */
export interface Cover {
  readonly downAt: number;
  readonly upAt: number;
}

/** A served cloth stays covered until its turn in the check. */
export function useCover({ isCovered, check, animation }: SceneCloth): Cover {
  const liftsAt = check && check.isRight !== null ? check.at : null;
  const hasCloche = isCovered || liftsAt !== null;
  const broughtAt = useChangedAt(hasCloche, animation);
  const uncoveredAt = useChangedAt(isCovered, animation);
  return {
    downAt: hasCloche ? broughtAt : -Infinity,
    upAt: isCovered ? Infinity : (liftsAt ?? uncoveredAt),
  };
}

/** What is under it is not drawn from when it has landed until it lifts. */
export function isHidden({ downAt, upAt }: Cover, since: Since): boolean {
  return since(downAt) >= FALL && since(upAt) < 0;
}

export function isChanging({ downAt, upAt }: Cover, since: Since): boolean {
  return upAt === Infinity ? since(downAt) < FALL + ROCKING : since(upAt) < LIFT;
}

const shape = once(() =>
  propOf(
    cloche().scale(RADIUS, RADIUS, 1.2 * RADIUS),
    roundCaster(0.95 * RADIUS, SHADOW_REACH).translate(0, 0, 0.8),
  ),
);

/** It drops on a mat and rocks to rest, and is whisked away. */
export function Cloche({ camera, cover }: { camera: CameraPath; cover: Cover }): ReactNode {
  const mesh = useRef<Mesh>(null);

  const move = (since: Since): boolean => {
    if (!mesh.current) return false;
    const fallen = clamp(since(cover.downAt) / FALL, 0, 1);
    const lifted = clamp(since(cover.upAt) / LIFT, 0, 1);
    const landed = clamp(since(cover.downAt) - FALL, 0, ROCKING);
    const rock = 0.08 * fallen * (1 - landed / ROCKING) ** 2;
    const height = 1.8 * (1 - fallen ** 2) + RADIUS * rock + 2.1 * lifted * (2 - lifted);
    mesh.current.visible = since(cover.downAt) >= 0 && lifted < 1;
    mesh.current.position.set(
      MAT_MIDDLE.x + 0.9 * lifted ** 2,
      MAT_MIDDLE.y + 0.2 - 0.9 * lifted,
      height,
    );
    mesh.current.rotation.set(
      rock * Math.cos(22 * landed) + 0.5 * lifted,
      rock * Math.sin(22 * landed) + 0.35 * lifted,
      0,
    );
    mesh.current.scale.setScalar(mix(0.6, 1, fallen) * (1 - 0.95 * lifted ** 3));
    return isChanging(cover, since);
  };

  return (
    <Placed camera={camera} move={move}>
      <Prop ref={mesh} shape={shape()} />
    </Placed>
  );
}
