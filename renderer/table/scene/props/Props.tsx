import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { BufferGeometry } from 'three';
import { HEMS } from '../../../art/pictures.ts';
import type { Point } from '../../layout/geometry.ts';
import type { MatFrame } from '../../layout/mat.ts';
import { type PlacedCutscene, secondsInto } from '../CameraControl.tsx';
import { LAYERS } from '../model.ts';
import { useOwned } from '../sceneView.ts';
import { matMatrix } from '../tableCamera.ts';
import { type EndingModel, LossEnding, WinEnding } from './endings.ts';
import { bell, coffee, doughnut, joined, pottedPlant } from './geometries.ts';
import { Prop, roundShadow } from './prop.ts';

interface Placement extends Point {
  readonly make: () => BufferGeometry;
  readonly radius: number;
}

/** In tiles from the mat's origin. */
const PLACEMENTS: readonly Placement[] = [
  { make: doughnut, x: 5.45, y: 1.15, radius: 0.95 },
  { make: coffee, x: 5.35, y: 3.45, radius: 0.88 },
  { make: pottedPlant, x: 0.55, y: -0.98, radius: 0.62 },
  { make: bell, x: 4.85, y: 4.9, radius: 0.5 },
];

/** The props around a mat that is alone on the table. */
export function Crockery({ frame }: { frame: MatFrame }): ReactNode {
  const crockery = useOwned(() => {
    const bodies = PLACEMENTS.map(({ make, x, y }) => make().translate(x, y, 0));
    const shadows = PLACEMENTS.map(({ radius, x, y }) => roundShadow(radius).translate(x, y, 0));
    return new Prop(joined(...bodies), joined(...shadows), LAYERS.still);
  }, []);

  return (
    <group matrix={matMatrix(frame)} matrixAutoUpdate={false}>
      <primitive object={crockery} />
    </group>
  );
}

export function Ending({ cutscene, frame, hem }: PlacedCutscene & { hem: number }): ReactNode {
  const model = useOwned<EndingModel>(
    () => (cutscene.name === 'win' ? new WinEnding(HEMS[hem].colour) : new LossEnding()),
    [cutscene.name, hem],
  );
  useFrame(() => model.showAt(secondsInto(cutscene)));
  return (
    <group matrix={matMatrix(frame)} matrixAutoUpdate={false}>
      <primitive object={model} />
    </group>
  );
}
