import { ScreenQuad } from '@react-three/drei';
import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { Matrix3, Matrix4, ShaderMaterial } from 'three';
import type { Camera, View } from '../../layout/camera.ts';
import type { Extent } from '../../layout/geometry.ts';
import { ORIGIN } from '../../layout/geometry.ts';
import type { MatFrame } from '../../layout/mat.ts';
import { cameraOf } from '../../layout/mat.ts';
import { CONTRAST_UNIFORMS } from '../model.ts';
import { once } from '../once.ts';
import type { CameraPath } from '../Placed.tsx';
import { cameraOnPath, sinceNow } from '../Placed.tsx';
import { useScene } from '../sceneView.ts';
import { toWindowOf } from '../thing.ts';
import { plainTexture, WOOD_COLOUR, woodTexture } from './textures.ts';

/** The name of its object in the scene. */
export const WOOD = 'wood';
/** From the eye to the middle of the table, in heights of the window. */
const DISTANCE = 1.5;

interface WoodProps {
  readonly window: Extent;
  readonly view: View;
  /** Without it, it is one plain colour, so that the first frame need not wait. */
  readonly hasGrain: boolean;
  /** The mat with which it moves, in a cutscene. */
  readonly mat?: { readonly frame: MatFrame; readonly path: CameraPath };
}

/** The table's top. It has no edge: each pixel of the window is traced back to a point of it. */
export function Wood({ window, view, hasGrain, mat }: WoodProps): ReactNode {
  const { drawing, appearance } = useScene();
  const material = woodMaterial();

  useFrame(() => {
    if (!drawing.damage.isTotal) return;
    const { width, height } = window;
    const tile = Math.max(width, height);
    const anchor = { x: width / 2, y: height / 2 };
    const camera = {
      view: { ...view, distance: (DISTANCE * height) / tile },
      target: ORIGIN,
      anchor,
      tile,
      turn: 0,
    };
    const toWood = planeOf(camera).invert();
    if (mat) {
      const now = cameraOnPath(mat.path, sinceNow(appearance.getState().isMotionReduced));
      toWood.multiply(planeOf(cameraOf(mat.frame))).multiply(planeOf(now).invert());
    }
    material.uniforms.toWood.value = toWood.multiply(
      new Matrix3(anchor.x, 0, anchor.x, 0, -anchor.y, anchor.y, 0, 0, 1),
    );
    material.uniforms.wood.value = hasGrain ? grain() : plain();
  });

  // It is drawn after all other opaque things, so that the pixels they cover are skipped.
  return <ScreenQuad name={WOOD} material={material} renderOrder={1} />;
}

/** From the plane of the table to the window's pixels. */
function planeOf(camera: Camera): Matrix3 {
  const { elements } = toWindowOf(camera, new Matrix4());
  return new Matrix3().fromArray([0, 1, 3, 4, 5, 7, 12, 13, 15].map((index) => elements[index]));
}

const grain = once(woodTexture);
const plain = once(() => plainTexture(WOOD_COLOUR));

/** Its unit is the window's longer side, and its origin is in the window's middle. */
const woodMaterial = once(
  () =>
    new ShaderMaterial({
      depthWrite: false,
      uniforms: { ...CONTRAST_UNIFORMS, toWood: { value: null }, wood: { value: null } },
      vertexShader: /* glsl */ `
      uniform mat3 toWood;
      varying vec3 seen;
      void main() {
        seen = toWood * vec3(position.xy, 1.0);
        gl_Position = vec4(position.xy, 0.0, 1.0);
      }`,
      fragmentShader: /* glsl */ `
      uniform sampler2D wood;
      uniform bool hasHighContrast;
      varying vec3 seen;
      void main() {
        vec2 spot = seen.xy / seen.z;
        vec3 colour = texture2D(wood, spot * vec2(0.75, 1.7) + 0.31, -0.6).rgb;

        // A pool of lamplight that fades into the dark room.
        vec2 fromLamp = (spot - vec2(0.0, -0.03)) * vec2(1.0, 1.3);
        float lamp = 1.0 / (1.0 + 2.1 * dot(fromLamp, fromLamp));
        // Afternoon sun, slanting in through the panes of a window.
        vec2 pane = vec2(spot.x - 0.55 * spot.y, spot.y + 0.25 * spot.x) * vec2(3.6, 3.1);
        vec2 glass = smoothstep(0.035, 0.085, 0.5 - abs(fract(pane + vec2(0.2, 0.45)) - 0.5));
        float sun = glass.x * glass.y * lamp * lamp;

        vec3 light = mix(vec3(0.2, 0.13, 0.12), vec3(0.94, 0.92, 0.9), lamp);
        gl_FragColor = vec4(colour * (light + sun * vec3(0.21, 0.2, 0.13)), 1.0);
        if (hasHighContrast) gl_FragColor.rgb = vec3(0.05);
      }`,
    }),
);
