import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { HEMS } from '../../art/hems.ts';
import { type Staging, secondsInto } from '../Director.tsx';
import { matMatrix } from '../lens.ts';
import { useOwned } from '../useOwned.ts';
import { type EndingModel, LastOrders, Triumph } from './endings.ts';

export function Ending({ show, frame, hem }: Staging & { hem: number }): ReactNode {
  const model = useOwned<EndingModel>(
    () => (show.name === 'win' ? new Triumph(HEMS[hem].colour) : new LastOrders()),
    [show.name, hem],
  );
  useFrame(() => model.showAt(secondsInto(show)));
  return (
    <group matrix={matMatrix(frame)} matrixAutoUpdate={false}>
      <primitive object={model} />
    </group>
  );
}
