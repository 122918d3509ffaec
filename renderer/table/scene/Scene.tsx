import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Quality } from '../../../engine/formats/quality.ts';
import type { Store } from '../../platform/store.ts';
import { endingMatWidth } from '../motion/cameraPoses.ts';
import { CameraControl } from './CameraControl.tsx';
import { Cloth } from './cloth/Cloth.tsx';
import { Painter } from './Painter.tsx';
import { Crockery, Ending } from './props/Props.tsx';
import { type Cutscene, QUALITY_SETTINGS, useScene } from './sceneView.ts';
import { TableCamera } from './tableCamera.ts';
import type { TableModel } from './wood/tableModel.ts';

const SETTLING_MS = 450;

interface SceneProps {
  readonly table: TableModel;
  readonly qualities: Store<Quality>;
}

export function Scene({ table, qualities }: SceneProps): ReactNode {
  const quality = useStore(qualities);
  const { view, viewport, appearance, graphics } = useScene();
  const [camera] = useState(() => new TableCamera());
  const window = useStore(viewport);
  const { mats: allMats, cutscene, hasCrockery, Extras } = useStore(view);
  const { isMotionReduced } = useStore(appearance);
  const isLost = useStore(graphics, (state) => state.isLost);
  const isSettledIn = useIsSettledIn();

  const featured = cutscene && allMats[cutscene.seat];
  const placed = featured
    ? { cutscene: isMotionReduced ? atItsEnd(cutscene) : cutscene, frame: featured.frame }
    : null;
  const isEnding = placed !== null && placed.cutscene.name !== 'opening';
  // The others' mats are cleared away for the ending, which needs their room.
  const mats = isEnding && featured ? [featured] : allMats;
  const frames = mats.map(({ frame }) => frame);
  const crockeryFrame = hasCrockery ? frames[0] : isEnding && placed.frame;
  useLayoutEffect(() => table.lay(window, frames));
  useLayoutEffect(() => {
    if (isSettledIn) table.paintGrain();
  }, [table, isSettledIn]);
  const { isSmooth } = QUALITY_SETTINGS[quality];

  return (
    <>
      <CameraControl camera={camera} window={window} placed={placed} />
      <primitive object={table} />
      {crockeryFrame && isSettledIn && <Crockery frame={crockeryFrame} />}
      {mats.map(
        ({ frame, cloth }) =>
          cloth && (
            <Cloth
              key={cloth.hem}
              frame={frame}
              cloth={cloth}
              quality={quality}
              zoom={isEnding ? endingMatWidth(window) / frame.rect.width : 1}
            />
          ),
      )}
      {Extras && <Extras />}
      {isEnding && featured?.cloth && <Ending {...placed} hem={featured.cloth.hem} />}
      <Painter
        camera={camera}
        isSmooth={isSmooth}
        stills={JSON.stringify([frames, isLost, isSettledIn])}
      />
    </>
  );
}

function atItsEnd(cutscene: Cutscene): Cutscene {
  return { ...cutscene, startedAt: -Infinity };
}

/** False until the first frames are out. What is only there for looks can wait for that. */
function useIsSettledIn(): boolean {
  const [isSettledIn, setIsSettledIn] = useState(false);
  useEffect(() => {
    requestAnimationFrame(() => setTimeout(() => setIsSettledIn(true), SETTLING_MS));
  }, []);
  return isSettledIn;
}
