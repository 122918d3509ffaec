import { type ReactNode, useLayoutEffect } from 'react';
import type { Extent } from '../../layout/geometry.ts';
import type { MatFrame } from '../../layout/mat.ts';
import { useOwned } from '../useOwned.ts';
import { TableModel } from './tableModel.ts';

interface TabletopProps {
  readonly window: Extent;
  readonly frames: readonly MatFrame[];
}

export function Tabletop({ window, frames }: TabletopProps): ReactNode {
  const model = useOwned(() => new TableModel(), []);
  useLayoutEffect(() => model.lay(window, frames), [model, window, frames]);
  return <primitive object={model} />;
}
