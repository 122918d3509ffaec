import { useFBO } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { useLayoutEffect, useMemo, useRef } from 'react';
import type { Object3D, WebGLRenderer } from 'three';
import {
  NearestFilter,
  OrthographicCamera,
  UnsignedByteType,
  Vector4,
  type WebGLRenderTarget,
} from 'three';
import { useStore } from 'zustand';
import type { Extent, Rect } from '../layout/geometry.ts';
import { around, clamp, ORIGIN, overlaps } from '../layout/geometry.ts';
import { CONTRAST_UNIFORMS } from './model.ts';
import { Patches } from './patches.ts';
import { useOwned, useScene } from './sceneView.ts';
import { Thing } from './thing.ts';
import { WOOD } from './wood/Wood.tsx';

const PIXEL_FOR_PIXEL = {
  type: UnsignedByteType,
  minFilter: NearestFilter,
  magFilter: NearestFilter,
};
/** It runs after all that moves things. */
const LAST = 1;

interface PainterProps {
  readonly isSmooth: boolean;
  /** While it is, nothing stands still. */
  readonly isCameraMoving: () => boolean;
}

/**
 * Draws what has changed, over a picture of all that stands still. A canvas cannot change its
 * antialiasing, so where there is any, the frame is drawn off screen and copied.
 */
export function Painter({ isSmooth, isCameraMoving }: PainterProps): ReactNode {
  const { width, height } = useThree((state) => state.size);
  const dpr = useThree((state) => state.viewport.dpr);
  const size = [Math.floor(width * dpr), Math.floor(height * dpr)] as const;
  const still = useFBO(...size, PIXEL_FOR_PIXEL);
  const smooth = useFBO(...size, { ...PIXEL_FOR_PIXEL, samples: 4, resolveDepthBuffer: false });
  const stillPatches = useOwned(() => new Patches(still.texture, { isUnderThings: true }), [still]);
  const smoothPatches = useOwned(
    () => new Patches(smooth.texture, { isUnderThings: false }),
    [smooth],
  );
  const camera = useMemo(() => new OrthographicCamera(0, width, 0, height, -1, 1), [width, height]);
  const { appearance, graphics, drawing } = useScene();
  const { hasHighContrast } = useStore(appearance);
  const isLost = useStore(graphics, (state) => state.isLost);
  const hasDrawn = useRef(false);

  // biome-ignore lint/correctness/useExhaustiveDependencies: any of these spoils the picture
  useLayoutEffect(() => {
    CONTRAST_UNIFORMS.hasHighContrast.value = hasHighContrast;
    drawing.requestFrame();
  }, [isLost, isSmooth, hasHighContrast, camera, ...size]);

  useFrame(({ gl, scene }) => {
    const { damage } = drawing;
    const window = { ...ORIGIN, width, height };
    const draw = (
      objects: Object3D[],
      rects: Rect[],
      target: typeof still | null,
      isSmooth: boolean,
    ): void => {
      const pixels = rects.map((rect) => inDevicePixels(rect, window, size));
      for (const child of scene.children) child.visible = objects.includes(child);
      stillPatches.cover(pixels, size);
      confine(gl, [still, smooth], pixels.reduce(around));
      gl.setRenderTarget(isSmooth ? smooth : target);
      gl.clear(false, true, false);
      gl.render(scene, camera);
      if (!isSmooth) return;
      smoothPatches.cover(pixels, size);
      gl.setRenderTarget(target);
      gl.render(smoothPatches, camera);
    };

    // Each thing has placed its parts as it moved.
    scene.matrixWorldAutoUpdate = false;
    const things = scene.children.filter((child) => child instanceof Thing);
    const wood = scene.children.filter((child) => child.name === WOOD);
    if (isCameraMoving()) draw([...wood, ...things], [window], null, isSmooth);
    else {
      const stale = damage.isTotal ? window : damage.still;
      if (stale) {
        const stills = things.filter(
          ({ isStill, rect }) => isStill && rect && overlaps(rect, stale),
        );
        draw([...wood, ...stills], [stale], still, true);
      }
      const moving = things.filter(({ isStill }) => !isStill);
      const fresh = damage.isTotal
        ? { rects: [window], things: moving }
        : damage.spreadOver(moving);
      if (fresh.rects.length > 0)
        draw([stillPatches, ...fresh.things], fresh.rects, null, isSmooth);
    }
    if (!hasDrawn.current) performance.mark('table drawn');
    hasDrawn.current = true;
  }, LAST);

  return <primitive object={stillPatches} />;
}

/** From the lower left corner, as WebGL counts. */
function inDevicePixels(
  rect: Rect,
  window: Extent,
  [width, height]: readonly [number, number],
): Rect {
  const across = (x: number): number => clamp((x * width) / window.width, 0, width);
  const up = (y: number): number => clamp(height - (y * height) / window.height, 0, height);
  const [x, y] = [Math.floor(across(rect.x)), Math.floor(up(rect.y + rect.height))];
  return {
    x,
    y,
    width: Math.ceil(across(rect.x + rect.width)) - x,
    height: Math.ceil(up(rect.y)) - y,
  };
}

/** Keeps all drawing, on the canvas and off it, within these device pixels. */
function confine(gl: WebGLRenderer, targets: readonly WebGLRenderTarget[], pixels: Rect): void {
  const box = new Vector4(pixels.x, pixels.y, pixels.width, pixels.height);
  gl.setScissor(box.clone().divideScalar(gl.getPixelRatio()));
  gl.setScissorTest(true);
  for (const target of targets) {
    target.scissor.copy(box);
    target.scissorTest = true;
  }
}
