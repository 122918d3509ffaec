import type { ReactNode } from 'react';
import { useRef } from 'react';
import type { Group } from 'three';
import { HEMS } from '../../../art/pictures.ts';
import { eased } from '../../motion/easing.ts';
import { isPlaying, secondsInto } from '../cutscenes.ts';
import { once } from '../once.ts';
import type { CameraPath, Since } from '../Placed.tsx';
import { Placed } from '../Placed.tsx';
import type { Cutscene } from '../sceneView.ts';
import { useOwned } from '../sceneView.ts';
import { Confetti } from './confetti.ts';
import { Prop } from './Prop.tsx';
import { propOf, roundCaster } from './paint.ts';
import { star } from './shapes.ts';

interface EndingProps {
  readonly cutscene: Cutscene;
  readonly camera: CameraPath;
  readonly hem: number;
}

const STARS = [
  { x: 0.6, y: 2.7, z: 1.05, size: 0.72, lean: -0.26, at: 0.9 },
  { x: 3.4, y: 2.7, z: 1.05, size: 0.72, lean: 0.26, at: 1.15 },
  { x: 2, y: 2.4, z: 1.6, size: 1, lean: 0, at: 1.45 },
];
const BURST_AT = 1.45;
/** Their shadows fall on the cloth. */
const SHADOW_REACH = 0.09;

const starShape = once(() =>
  propOf(star(0.06).rotateX(-Math.PI / 2), roundCaster(0.45, SHADOW_REACH)),
);

/** Three stars leap spinning out of the cloth, the last in a burst of the winner's colour. */
export function WinEnding({ cutscene, camera, hem }: EndingProps): ReactNode {
  const confetti = useOwned(() => new Confetti(HEMS[hem].colour), [hem]);
  const stars = useRef<Group>(null);

  const move = (since: Since): boolean => {
    const seconds = secondsInto(cutscene, since);
    confetti.seconds.value = Math.max(0, seconds - BURST_AT);
    stars.current?.children.forEach((mesh, index) => {
      const { x, y, z, size, lean, at } = STARS[index];
      const age = Math.max(0, seconds - at);
      const risen = 1 - Math.exp(-4.5 * age) * Math.cos(8 * age);
      mesh.position.set(x, y, z * risen);
      mesh.rotation.set(0.45, lean, 4 * Math.PI * (1 - eased(age, -1.2, 1.7)));
      mesh.scale.setScalar(size * Math.min(risen, 1.15));
    });
    return isPlaying(cutscene, since);
  };

  return (
    <Placed camera={camera} move={move} isRestless>
      <group ref={stars}>
        {STARS.map(({ at }) => (
          <Prop key={at} shape={starShape()} />
        ))}
      </group>
      <primitive object={confetti} />
    </Placed>
  );
}
