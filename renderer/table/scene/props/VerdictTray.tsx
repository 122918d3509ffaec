import type { ReactNode, Ref } from 'react';
import type { Group } from 'three';
import { extentOf } from '../../../../engine/cloth/cloth.ts';
import type { Pose } from '../../motion/transition.ts';
import { useOwned } from '../sceneView.ts';
import { Prop } from './Prop.tsx';
import { caster, propOf } from './paint.ts';
import { inset, outlinedSlab } from './shapes.ts';

const COLOURS = { right: '#4cc26b', wrong: '#e5352b' };
const MARGIN = 0.14;

interface VerdictTrayProps {
  readonly ref: Ref<Group>;
  readonly pose: Pose;
  readonly isRight: boolean;
}

/** It springs up under a cloth that has been judged. Marks on the dishes say the same without colour. */
export function VerdictTray({ ref, pose: { cloth, place }, isRight }: VerdictTrayProps): ReactNode {
  const { x: width, y: height } = extentOf(cloth);
  const shape = useOwned(() => {
    const size = inset({ width, height }, -MARGIN);
    const tray = outlinedSlab(size, 0.004, MARGIN, COLOURS[isRight ? 'right' : 'wrong']);
    return propOf(tray, caster(size, 0.1).translate(0, 0, 0.15));
  }, [width, height, isRight]);

  return (
    <group ref={ref} position={[place.x + width / 2, place.y + height / 2, 0.009]}>
      <Prop shape={shape} />
    </group>
  );
}
