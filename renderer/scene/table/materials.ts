import type { ShaderMaterial } from 'three';
import { sceneMaterial } from '../model.ts';
import { MAT_CORNER, matTexture } from './matTexture.ts';
import { woodTexture } from './woodTexture.ts';

/** A mat's shadow needs this much more room on each side, as a share of the mat. */
export const MAT_FRINGE = 0.035;

/** For a plane whose unit is the window's longer side, with its origin in the window's middle. */
export function woodMaterial(): ShaderMaterial {
  return sceneMaterial({
    depthWrite: false,
    uniforms: { wood: { value: woodTexture() } },
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = position.xy;
        gl_Position = project(position, 0.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D wood;
      uniform bool isStark;
      varying vec2 spot;
      void main() {
        vec3 colour = texture2D(wood, spot * vec2(0.75, 1.7) + 0.31, -0.6).rgb;

        // The lamp's pool, and the dusk of the room beyond it.
        vec2 fromLamp = (spot - vec2(0.0, -0.03)) * vec2(1.0, 1.3);
        float lamp = 1.0 / (1.0 + 2.1 * dot(fromLamp, fromLamp));
        // Afternoon sun, slanting in through the panes of a window.
        vec2 pane = vec2(spot.x - 0.55 * spot.y, spot.y + 0.25 * spot.x) * vec2(3.6, 3.1);
        vec2 glass = smoothstep(0.035, 0.085, 0.5 - abs(fract(pane + vec2(0.2, 0.45)) - 0.5));
        float sun = glass.x * glass.y * lamp * lamp;

        vec3 light = mix(vec3(0.2, 0.13, 0.12), vec3(0.94, 0.92, 0.9), lamp);
        gl_FragColor = vec4(colour * (light + sun * vec3(0.21, 0.2, 0.13)), 1.0);
        if (isStark) gl_FragColor.rgb = vec3(0.05);
      }`,
  });
}

/** For planes whose `uv` runs from 0 to 1 across the mat, and on across its fringe. */
export function matMaterial(): ShaderMaterial {
  return sceneMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: { weave: { value: matTexture() } },
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = uv;
        gl_Position = project(position, 0.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D weave;
      uniform bool isStark;
      varying vec2 spot;
      float beyondEdge(vec2 point) {
        return length(max(abs(point - 0.5) - ${0.5 - MAT_CORNER}, 0.0)) - ${MAT_CORNER};
      }
      void main() {
        float cover = clamp(0.5 - beyondEdge(spot) / fwidth(spot.x), 0.0, 1.0);
        float shadow = 0.55 * (1.0 - smoothstep(-0.012, 0.018, beyondEdge(spot - vec2(0.004, 0.008))));
        vec3 colour = texture2D(weave, spot, -0.4).rgb * (1.09 - 0.07 * spot.x - 0.11 * spot.y);
        if (isStark) colour = vec3(mix(0.15, 0.75, smoothstep(-0.008, -0.005, beyondEdge(spot))));
        gl_FragColor = vec4(mix(vec3(0.13, 0.06, 0.01), colour, cover), max(cover, shadow));
      }`,
  });
}
