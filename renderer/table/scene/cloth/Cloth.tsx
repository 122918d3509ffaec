import { useThree } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { useCallback, useLayoutEffect, useRef } from 'react';
import type { Group } from 'three';
import { useStore } from 'zustand';
import type { Quality } from '../../../../engine/formats/quality.ts';
import { HEMS } from '../../../art/pictures.ts';
import type { Camera } from '../../layout/camera.ts';
import { cameraBetween } from '../../layout/camera.ts';
import { clamp } from '../../layout/geometry.ts';
import { coveredCamera, shownCamera, VERDICT_MS } from '../../motion/check.ts';
import { eased, hopped, sprung } from '../../motion/easing.ts';
import { GRIDS } from '../../motion/grid.ts';
import type { CameraPath, Since } from '../Placed.tsx';
import { cameraOnPath, Placed } from '../Placed.tsx';
import { Cloche, isChanging, isHidden, useCover } from '../props/Cloche.tsx';
import { VerdictTray } from '../props/VerdictTray.tsx';
import type { SceneCloth } from '../sceneView.ts';
import { QUALITY_SETTINGS, useDishImages, useOwned, useScene } from '../sceneView.ts';
import { ClothModel } from './clothModel.ts';
import { clothTexture } from './clothTexture.ts';
import { plainClothMaterial, wovenClothMaterial } from './materials.ts';
import { Notches, placeNotches } from './Notches.tsx';

/** In pixels a tile. The steps keep a window that is being resized from printing at every pixel. */
const PRINT = { smallest: 64, largest: 512, step: 16 };
/** In seconds. */
const GLIDE = { underCloche: 0.15, back: 0.15, forward: VERDICT_MS / 1000 };
const VERDICT_SECONDS = 0.6;

interface ClothProps {
  readonly camera: CameraPath;
  readonly cloth: SceneCloth;
  readonly quality: Quality;
  /** When it is covered for good, if it is. */
  readonly coveredAt: number | null;
  /** The most pixels across at which the camera will show a tile. */
  readonly largestTile: number;
}

/** A cloth, its cloche, and what the check does with both. */
export function Cloth(props: ClothProps): ReactNode {
  const { camera, cloth, quality, largestTile, coveredAt } = props;
  const { animation, marks, check } = cloth;
  const model = useClothModel(cloth, quality, largestTile);
  const ownCover = useCover(cloth);
  const cover = coveredAt === null ? ownCover : { downAt: coveredAt, upAt: Infinity };
  const onChange = useCallback((wake: () => void) => animation.onChange(wake), [animation]);
  const body = useRef<Group>(null);
  const tray = useRef<Group>(null);
  const notches = useRef<Group>(null);
  const { hasHighContrast } = useStore(useScene().appearance);
  useLayoutEffect(() => model.mark(marks, hasHighContrast), [model, marks, hasHighContrast]);

  const path = (since: Since): Camera => {
    const { pose } = animation;
    const gathered =
      eased(since(cover.downAt), 0, GLIDE.underCloche) -
      eased(since(cover.upAt), 0, check ? GLIDE.forward : GLIDE.back);
    const shown = check && !cloth.isCovered ? eased(since(check.at), 0, GLIDE.forward) : 0;
    const resting = cameraOnPath(camera, since);
    if (gathered <= 0 && shown <= 0) return resting;
    const forward = cameraBetween(
      resting,
      shownCamera(resting, pose),
      check?.isRight === null ? shown : Math.ceil(shown),
    );
    return cameraBetween(forward, coveredCamera(resting, pose), gathered);
  };

  const move = (since: Since): boolean => {
    animation.catchUp();
    model.show(animation);
    if (notches.current) placeNotches(notches.current, animation);
    const judged = check && !cloth.isCovered ? since(check.at + VERDICT_MS) : -Infinity;
    if (body.current) {
      body.current.visible = !isHidden(cover, since);
      // A right cloth jumps for joy, and a wrong one shakes its head.
      const shake = 0.14 * hopped(judged, 0, VERDICT_SECONDS) * Math.sin(30 * Math.max(0, judged));
      body.current.position.set(
        check?.isRight === false ? shake : 0,
        0,
        check?.isRight ? 0.2 * hopped(judged, 0, 0.3) : 0,
      );
    }
    tray.current?.scale.set(sprung(judged), sprung(judged), 1);
    const isBeingJudged = Number.isFinite(judged) && judged < VERDICT_SECONDS;
    return (
      (animation.animator.isMoving && !animation.isWaiting) ||
      isChanging(cover, since) ||
      isBeingJudged
    );
  };

  return (
    <>
      <Placed camera={path} move={move} onChange={onChange} isRestless>
        <group ref={body}>
          <primitive object={model} />
        </group>
        <Notches ref={notches} />
        {check && check.isRight !== null && (
          <VerdictTray ref={tray} pose={animation.pose} isRight={check.isRight} />
        )}
      </Placed>
      <Cloche camera={camera} cover={cover} />
    </>
  );
}

function useClothModel({ hem, menu }: SceneCloth, quality: Quality, tile: number): ClothModel {
  const { pictures } = useScene();
  const { printDensity, isWoven } = QUALITY_SETTINGS[quality];
  const dpr = useThree((state) => state.viewport.dpr);
  const pixelsPerTile = printSizeFor(tile * dpr * printDensity);
  const grid = GRIDS[quality];
  const dishes = useDishImages(menu);
  return useOwned(() => {
    const { colour, pattern } = HEMS[hem];
    const print = clothTexture(dishes, colour, pictures.imageAt(pattern), pixelsPerTile);
    return new ClothModel(grid, isWoven ? wovenClothMaterial(print) : plainClothMaterial(print));
  }, [dishes, hem, pixelsPerTile, grid, isWoven]);
}

function printSizeFor(pixels: number): number {
  return clamp(PRINT.step * Math.round(pixels / PRINT.step), PRINT.smallest, PRINT.largest);
}
