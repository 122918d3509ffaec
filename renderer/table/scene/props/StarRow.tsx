import type { ReactNode } from 'react';
import { useRef } from 'react';
import type { BufferGeometry, Group, Object3D } from 'three';
import { SIDE } from '../../../../engine/cloth/tiles.ts';
import { clamp, mix } from '../../layout/geometry.ts';
import type { MatFrame } from '../../layout/mat.ts';
import { cameraOf, STAR_ROW } from '../../layout/mat.ts';
import { STAR_FALL_MS } from '../../motion/check.ts';
import { eased, hopped } from '../../motion/easing.ts';
import { once } from '../once.ts';
import type { CameraPath, Since } from '../Placed.tsx';
import { Placed } from '../Placed.tsx';
import { useOwned } from '../sceneView.ts';
import { Prop } from './Prop.tsx';
import { joined, propOf, roundCaster } from './paint.ts';
import { star, starSocket } from './shapes.ts';

const RADIUS = 0.185;
const FIRST_X = 0.22;
const WIDEST_STEP = 0.44;
/** They lean back on their points, and face the player. */
const LEAN = 0.55;
const HEIGHT = 0.11;

interface StarRowProps {
  readonly frame: MatFrame;
  readonly count: number;
  /** How many there were to lose, or null where stars are earned. */
  readonly outOf: number | null;
  /** The last change of the count, and when it is shown. */
  readonly change: { readonly by: number; readonly at: number } | null;
}

const standingStar = (): BufferGeometry => star(0.2).scale(RADIUS, RADIUS, RADIUS).rotateX(-LEAN);
const starShadow = (): BufferGeometry => roundCaster(0.8 * RADIUS).translate(0, 0.03, 0.1);
const looseStar = once(() => propOf(standingStar(), starShadow()));

/** A seat's stars, behind its mat. One that is lost tumbles away, and one that is earned drops in. */
export function StarRow({ frame, count, outOf, change }: StarRowProps): ReactNode {
  const by = change?.by ?? 0;
  const places = Math.max(outOf ?? 0, count, count - by);
  const settled = Math.min(count, count - by);
  const xOf = (place: number): number =>
    FIRST_X + place * Math.min(WIDEST_STEP, (SIDE - FIRST_X) / places);
  const changing = useRef<Group>(null);

  const move = (since: Since): boolean => {
    const seconds = change ? since(change.at) : Infinity;
    changing.current?.children.forEach((mesh, index) => {
      mesh.position.set(xOf(settled + index), STAR_ROW, HEIGHT);
      if (by < 0) tumble(mesh, clamp((1000 * seconds) / STAR_FALL_MS, 0, 1));
      else dropIn(mesh, seconds - 0.12 * index);
    });
    return by !== 0 && 1000 * seconds < STAR_FALL_MS;
  };

  return (
    <>
      {settled + (outOf ?? 0) > 0 && (
        <SettledStars
          camera={cameraOf(frame)}
          stars={settled}
          places={outOf ?? settled}
          step={xOf(1) - xOf(0)}
        />
      )}
      {by !== 0 && (
        <Placed camera={cameraOf(frame)} move={move}>
          <group ref={changing}>
            {[...Array(Math.abs(by)).keys()].map((index) => (
              <Prop key={index} shape={looseStar()} />
            ))}
          </group>
        </Placed>
      )}
    </>
  );
}

interface SettledStarsProps {
  readonly camera: CameraPath;
  readonly stars: number;
  readonly places: number;
  readonly step: number;
}

function SettledStars({ camera, stars, places, step }: SettledStarsProps): ReactNode {
  const shape = useOwned(() => {
    const row = (length: number, make: () => BufferGeometry): BufferGeometry[] =>
      Array.from({ length }, (_, place) => make().translate(place * step, 0, 0));
    const sockets = row(places, () =>
      starSocket()
        .scale(0.8 * RADIUS, 0.8 * RADIUS, 1)
        .translate(0, -0.04, 0.01 - HEIGHT),
    );

    return propOf(
      joined(...row(stars, standingStar), ...sockets.slice(stars)),
      ...row(stars, starShadow),
    );
  }, [stars, places, step]);

  return (
    <Placed camera={camera}>
      <Prop shape={shape} position={[FIRST_X, STAR_ROW, HEIGHT]} />
    </Placed>
  );
}

/** It swells as it jumps, bounces twice across the mat, and dwindles away at its near edge. */
function tumble(mesh: Object3D, share: number): void {
  const bounces =
    0.8 * hopped(share, 0, 0.48) + 0.5 * hopped(share, 0.48, 0.8) + 0.2 * hopped(share, 0.8, 1);
  const swollen = 1 + 1.3 * eased(share, 0, 0.15);
  mesh.position.x += (0.1 - mesh.position.x) * eased(share, 0, 0.7);
  mesh.position.y += (SIDE + 0.3) * share ** 0.8;
  mesh.position.z += bounces + 2 * RADIUS * (swollen - 1);
  mesh.rotation.set(-7 * share, 2 * share, -9 * share);
  mesh.scale.setScalar(swollen * (1 - eased(share, 0.8, 1)));
  mesh.visible = share < 1;
}

function dropIn(mesh: Object3D, seconds: number): void {
  const fallen = clamp(seconds / 0.3, 0, 1);
  mesh.position.y += 1.6 * (1 - fallen);
  mesh.position.z += 1.2 * hopped(seconds, 0, 0.3) + 0.15 * hopped(seconds, 0.3, 0.48);
  mesh.rotation.set(0, 0, 2 * Math.PI * fallen);
  mesh.scale.setScalar(mix(2.4, 1, fallen));
  mesh.visible = seconds > 0;
}
