import type { ReactNode } from 'react';
import { useLayoutEffect } from 'react';
import { PlaneGeometry } from 'three';
import { SIDE } from '../../../../engine/cloth/tiles.ts';
import { MAT_MARGIN, MAT_MIDDLE } from '../../layout/mat.ts';
import { sceneMaterial } from '../model.ts';
import { once } from '../once.ts';
import type { CameraPath } from '../Placed.tsx';
import { Placed } from '../Placed.tsx';
import { MAT_COLOUR, MAT_CORNER, matTexture, plainTexture } from './textures.ts';

const WIDTH = SIDE + 2 * MAT_MARGIN;
/** Its edge and its shadow need this much more room on each side, as a share of the mat. */
const FRINGE = 0.04;

/** Without its weave it is one plain colour, so that the first frame need not wait. */
export function Mat({ camera, hasWeave }: { camera: CameraPath; hasWeave: boolean }): ReactNode {
  const material = matMaterial();
  useLayoutEffect(() => {
    material.uniforms.weave.value = hasWeave ? weave() : plain();
  }, [material, hasWeave]);

  return (
    <Placed camera={camera}>
      <mesh geometry={matGeometry()} material={material} frustumCulled={false} />
    </Placed>
  );
}

const weave = once(matTexture);
const plain = once(() => plainTexture(MAT_COLOUR));

const matGeometry = once(() => {
  const side = WIDTH * (1 + 2 * FRINGE);
  return new PlaneGeometry(side, side).translate(MAT_MIDDLE.x, MAT_MIDDLE.y, 0);
});

const matMaterial = once(() =>
  sceneMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: { weave: { value: null } },
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = (position.xy + ${MAT_MARGIN}) / ${WIDTH};
        gl_Position = project(position, 0.001);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D weave;
      uniform bool hasHighContrast;
      varying vec2 spot;
      float beyondEdge(vec2 point) {
        return length(max(abs(point - 0.5) - ${0.5 - MAT_CORNER}, 0.0)) - ${MAT_CORNER};
      }
      void main() {
        float pixel = fwidth(spot.x);
        float top = clamp(0.5 - beyondEdge(spot) / pixel, 0.0, 1.0);
        // The mat is quilted, and its near side shows below its top.
        float side = clamp(0.5 - beyondEdge(spot - vec2(0.0, 0.011)) / pixel, 0.0, 1.0);
        float shadow = 0.55 * (1.0 - smoothstep(-0.012, 0.018, beyondEdge(spot - vec2(0.007, 0.017))));
        vec3 colour = texture2D(weave, spot, -0.6).rgb * (1.09 - 0.07 * spot.x - 0.11 * spot.y);
        if (hasHighContrast) colour = vec3(mix(0.15, 0.75, smoothstep(-0.008, -0.005, beyondEdge(spot))));
        vec3 below = mix(vec3(0.13, 0.06, 0.01), vec3(0.1, 0.2, 0.19), side);
        gl_FragColor = vec4(mix(below, colour, top), max(max(top, side), shadow));
      }`,
  }),
);
