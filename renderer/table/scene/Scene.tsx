import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { Fragment, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { Quality } from '../../../engine/formats/quality.ts';
import type { Store } from '../../platform/store.ts';
import type { MatFrame } from '../layout/mat.ts';
import { cameraOf } from '../layout/mat.ts';
import { viewFor } from '../layout/table.ts';
import { endingTile } from '../motion/cameraPoses.ts';
import { Cloth } from './cloth/Cloth.tsx';
import { cameraIn, isPlaying } from './cutscenes.ts';
import { Painter } from './Painter.tsx';
import type { CameraPath } from './Placed.tsx';
import { sinceNow } from './Placed.tsx';
import { Crockery } from './props/Crockery.tsx';
import { WinEnding } from './props/WinEnding.tsx';
import type { Cutscene } from './sceneView.ts';
import { QUALITY_SETTINGS, useScene } from './sceneView.ts';
import { Mat } from './wood/Mat.tsx';
import { Wood } from './wood/Wood.tsx';

const SETTLING_MS = 450;
/** If nobody wins, a cloche comes down on the cloth once the camera is there. */
const LOSS_COVERED_AFTER_MS = 1200;
/** It runs before all that moves things. */
const FIRST = -1;

export function Scene({ qualities }: { qualities: Store<Quality> }): ReactNode {
  const quality = useStore(qualities);
  const { view, viewport, drawing } = useScene();
  const window = useStore(viewport);
  const { mats: allMats, cutscene, hasCrockery } = useStore(view);
  const isSettledIn = useIsSettledIn();

  const featured = cutscene ? allMats[cutscene.seat] : undefined;
  const ending = featured && cutscene?.name !== 'opening' ? cutscene : null;
  // The others' mats are cleared away for the ending, which needs their room.
  const mats = ending && featured ? [featured] : allMats;
  const pathOver = (frame: MatFrame): CameraPath =>
    cutscene ? (since) => cameraIn(cutscene, frame, window, since) : cameraOf(frame);
  const isCameraMoving = useCutscene(featured && cutscene);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these changes the wood
  useLayoutEffect(() => drawing.requestFrame(), [cutscene, isSettledIn, mats[0]?.frame.view]);

  return (
    <>
      <Wood
        window={window}
        view={mats[0]?.frame.view ?? viewFor(window)}
        hasGrain={isSettledIn}
        mat={featured && { frame: featured.frame, path: pathOver(featured.frame) }}
      />
      {mats.map(({ frame }, seat) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: mats are known by their seats
        <Mat key={seat} camera={pathOver(frame)} hasWeave={isSettledIn} />
      ))}
      {(hasCrockery || ending) && isSettledIn && <Crockery camera={pathOver(mats[0].frame)} />}
      {mats.map(
        ({ frame, cloth }) =>
          cloth && (
            <Cloth
              key={cloth.hem}
              camera={pathOver(frame)}
              cloth={cloth}
              quality={quality}
              coveredAt={ending?.name === 'loss' ? ending.startedAt + LOSS_COVERED_AFTER_MS : null}
              largestTile={Math.max(frame.tile, ending ? endingTile(window) : 0)}
            />
          ),
      )}
      {ending?.name === 'win' && featured?.cloth && (
        <WinEnding cutscene={ending} camera={pathOver(featured.frame)} hem={featured.cloth.hem} />
      )}
      <ScreenThings />
      <Painter isSmooth={QUALITY_SETTINGS[quality].isSmooth} isCameraMoving={isCameraMoving} />
    </>
  );
}

/** What the screens have put on the table. */
function ScreenThings(): ReactNode {
  const things = useStore(useScene().things);
  return Object.entries(things).map(([id, thing]) => <Fragment key={id}>{thing}</Fragment>);
}

/** Asks for the frames of a cutscene. The function says whether the frame being drawn is one of them. */
function useCutscene(cutscene: Cutscene | null | undefined): () => boolean {
  const { appearance, drawing } = useScene();
  const isMoving = useRef(false);
  useFrame(() => {
    const since = sinceNow(appearance.getState().isMotionReduced);
    const wasMoving = isMoving.current;
    isMoving.current = Boolean(cutscene && isPlaying(cutscene, since));
    if (!cutscene || !isMoving.current) {
      drawing.damage.isTotal ||= wasMoving;
      return;
    }
    drawing.damage.isTotal = true;
    // Before it has begun, the machine is left to finish starting.
    const waitMs = cutscene.cutAt === null ? -1000 * since(cutscene.startedAt) : 0;
    if (waitMs > 0) setTimeout(() => drawing.requestFrame(), Math.ceil(waitMs));
    else drawing.requestFrame();
  }, FIRST);
  return () => isMoving.current;
}

/** False until the first frames are out. What is only there for looks can wait for that. */
function useIsSettledIn(): boolean {
  const [isSettledIn, setIsSettledIn] = useState(false);
  useEffect(() => {
    requestAnimationFrame(() => setTimeout(() => setIsSettledIn(true), SETTLING_MS));
  }, []);
  return isSettledIn;
}
