import { useFBO } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import {
  NearestFilter,
  type Object3D,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  UnsignedByteType,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { useStore } from 'zustand';
import { ORIGIN, type Rect } from '../layout/geometry.ts';
import { OVERHEAD } from '../motion/cameraPoses.ts';
import { CONTRAST_UNIFORMS, LAYERS, Model } from './model.ts';
import { useOwned, useScene } from './sceneView.ts';
import type { TableCamera } from './tableCamera.ts';

const PIXEL_FOR_PIXEL = {
  type: UnsignedByteType,
  minFilter: NearestFilter,
  magFilter: NearestFilter,
};
/** It runs after all that moves things. */
const LAST = 1;

interface PainterProps {
  readonly camera: TableCamera;
  readonly isSmooth: boolean;
  /** Another value here says that the still things have changed. */
  readonly stills: unknown;
}

/**
 * Draws each frame. A canvas cannot change its antialiasing, so where there is any, the frame is
 * drawn off screen and copied.
 */
export function Painter({ camera, isSmooth, stills }: PainterProps): ReactNode {
  const { width, height } = useThree((state) => state.size);
  const dpr = useThree((state) => state.viewport.dpr);
  const size = [Math.floor(width * dpr), Math.floor(height * dpr)] as const;
  const table = useFBO(...size, PIXEL_FOR_PIXEL);
  const smooth = useFBO(...size, { ...PIXEL_FOR_PIXEL, samples: 4, resolveDepthBuffer: false });
  const tablePicture = useOwned(() => wholeScreen(table.texture), [table]);
  const smoothPicture = useOwned(() => wholeScreen(smooth.texture), [smooth]);

  const { appearance, drawing } = useScene();
  const { hasHighContrast } = useStore(appearance);
  const hasDrawn = useRef(false);
  const isTableDrawn = useRef(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: any of these spoils the picture
  useLayoutEffect(() => {
    isTableDrawn.current = false;
    CONTRAST_UNIFORMS.hasHighContrast.value = hasHighContrast;
    drawing.requestFrame();
  }, [stills, hasHighContrast, ...size]);

  useFrame(({ gl, scene }) => {
    const isOverhead = camera.pose === OVERHEAD;
    const damage = isOverhead && isTableDrawn.current ? drawing.damage : 'all';
    if (damage === null) return;
    confine(gl, smooth, damage === 'all' ? { ...ORIGIN, width, height } : damage, height);

    const draw = (what: Object3D, target: typeof table | null, ...layers: number[]): void => {
      camera.layers.disableAll();
      for (const layer of layers) camera.layers.enable(layer);
      gl.setRenderTarget(target);
      gl.clear(false, true, false);
      gl.render(what, camera);
    };
    const drawSmoothly = (target: typeof table | null, ...layers: number[]): void => {
      draw(scene, smooth, ...layers);
      draw(smoothPicture, target, LAYERS.picture);
    };

    if (isOverhead && !isTableDrawn.current) {
      drawSmoothly(table, LAYERS.still);
      isTableDrawn.current = true;
    }
    const layers = [LAYERS.moving, isOverhead ? LAYERS.picture : LAYERS.still];
    if (isSmooth) drawSmoothly(null, ...layers);
    else draw(scene, null, ...layers);
    if (!hasDrawn.current) performance.mark('table drawn');
    hasDrawn.current = true;
  }, LAST);

  return <primitive object={tablePicture} />;
}

/** Keeps drawing, on the canvas and off it, within a part of the window. */
function confine(
  gl: WebGLRenderer,
  offScreen: WebGLRenderTarget,
  part: Rect,
  windowHeight: number,
): void {
  const { x, y, width, height } = part;
  gl.setScissor(x, windowHeight - y - height, width, height);
  gl.setScissorTest(true);
  gl.getScissor(offScreen.scissor).multiplyScalar(gl.getPixelRatio()).round();
  offScreen.scissorTest = true;
}

/** It lies at the height of the table and is drawn late, so that it skips what cloths cover. */
function wholeScreen(picture: Texture): Model {
  const model = new Model(LAYERS.picture);
  const material = new ShaderMaterial({
    depthWrite: false,
    uniforms: { picture: { value: picture } },
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = uv;
        gl_Position = vec4(position.xy, 0.0, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D picture;
      varying vec2 spot;
      void main() {
        gl_FragColor = vec4(textureLod(picture, spot, 0.0).rgb, 1.0);
      }`,
  });
  model.addPart(new PlaneGeometry(2, 2), material, 1);
  return model;
}
