import type { ReactNode } from 'react';
import { useCallback, useRef } from 'react';
import {
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  type Mesh,
  Quaternion,
  SphereGeometry,
  Vector3,
} from 'three';
import { HEMS } from '../../../art/pictures.ts';
import type { Store } from '../../../platform/store.ts';
import { stopAll } from '../../../platform/store.ts';
import type { Point } from '../../layout/geometry.ts';
import { mix } from '../../layout/geometry.ts';
import type { MatFrame } from '../../layout/mat.ts';
import { cameraOf } from '../../layout/mat.ts';
import type { ClothAnimation } from '../../motion/clothAnimation.ts';
import type { MotionState } from '../../motion/motionState.ts';
import { progressOf } from '../../motion/motionState.ts';
import { LOFT } from '../../motion/shape.ts';
import { geometryOf } from '../../motion/stepGeometry.ts';
import { Placed } from '../Placed.tsx';
import { useOwned } from '../sceneView.ts';
import { Prop } from './Prop.tsx';
import { joined, painted, propOf, roundCaster, SHINES } from './paint.ts';
import { CHINA } from './tableware.ts';

interface GloveProps {
  readonly glove: Store<{ readonly at: Point; readonly isDown: boolean }>;
  readonly frame: MatFrame;
  readonly animation: ClothAnimation;
  readonly hem: number;
}

/** An open hand hovers this far above the cloth. */
const HOVER = 0.22;
/** Its shadow falls on a cloth of a few layers. */
const SHADOW_REACH = 0.3;

/** A white glove, with a cuff in its seat's colour. It rises with the flap that it has pinched. */
export function Glove({ glove, frame, animation, hem }: GloveProps): ReactNode {
  const mesh = useRef<Mesh>(null);
  const open = useOwned(() => gloveShape(HEMS[hem].colour, false), [hem]);
  const pinching = useOwned(() => gloveShape(HEMS[hem].colour, true), [hem]);
  const onChange = useCallback(
    (wake: () => void) => {
      const stops = [glove.subscribe(wake), animation.onChange(wake)];
      return () => stopAll(stops);
    },
    [glove, animation],
  );

  const move = (): boolean => {
    if (!mesh.current) return false;
    const { at, isDown } = glove.getState();
    animation.catchUp();
    const height = clearanceOf(animation.animator.state);
    mesh.current.geometry = isDown ? pinching : open;
    mesh.current.position.set(at.x, at.y, isDown ? height : height + HOVER);
    return animation.animator.isMoving;
  };

  return (
    <Placed camera={cameraOf(frame)} move={move} onChange={onChange} isRestless>
      <Prop ref={mesh} shape={open} />
    </Placed>
  );
}

/** The height of the dish beside the crease, as it is carried over or the cloth is lifted. */
function clearanceOf({ transition: { step }, angle }: MotionState): number {
  const { layerings, flapLength } = geometryOf(step);
  const [before, after] = layerings.map(({ heights }) => Math.max(...heights));
  return (
    mix(before, after, progressOf(angle)) +
    LOFT +
    (step.move.over ? 0.55 : flapLength) * Math.sin(angle)
  );
}

type Joint = readonly [x: number, y: number, z: number];

/** The tip of its forefinger is at the origin, and its wrist is to the south-east, and higher. */
function gloveShape(cuffColour: string, isPinching: boolean): BufferGeometry {
  const thumbTip: Joint = isPinching ? [-0.14, 0.13, 0] : [-0.36, 0.3, 0];
  const bones: [Joint, Joint][] = [
    [
      [0, 0.07, 0.03],
      [0, 0.45, 0.1],
    ],
    [
      [-0.08, 0.62, 0.02],
      [-0.24, 0.42, 0.02],
    ],
    [[-0.24, 0.42, 0.02], thumbTip],
    ...[0, 1, 2].map((finger): [Joint, Joint] => [
      [0.13 + 0.115 * finger, 0.46 + 0.02 * finger, 0.09 - 0.02 * finger],
      [0.16 + 0.145 * finger, 0.22 + 0.06 * finger, 0.02],
    ]),
  ];
  const palm = new SphereGeometry(0.26, 12, 8).scale(1.05, 0.95, 0.6).translate(0.14, 0.6, 0.05);
  const cuff = new CylinderGeometry(0.25, 0.19, 0.17, 12)
    .scale(1, 1, 0.7)
    .translate(0.14, 0.89, 0.05);
  const hand = joined(
    ...[palm, ...bones.map(fingerBone)].map((piece) =>
      painted(piece, CHINA, SHINES.paper / 2, 0.025),
    ),
    painted(cuff, cuffColour, SHINES.matt, 0.025),
  );
  const shadow = roundCaster(0.36, SHADOW_REACH).scale(0.9, 1.3, 1).translate(0.1, 0.5, 0);
  return propOf(hand, shadow).rotateX(0.32).rotateZ(-0.35);
}

function fingerBone([from, to]: [Joint, Joint]): BufferGeometry {
  const way = new Vector3(...to).sub(new Vector3(...from));
  const middle = new Vector3(...from).addScaledVector(way, 0.5);
  return new CapsuleGeometry(0.072, way.length(), 2, 7)
    .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), way.normalize()))
    .translate(middle.x, middle.y, middle.z);
}
