import type { ShaderMaterial, Texture } from 'three';
import { sceneMaterial } from '../model.ts';

// Edges are softened here, so that they are smooth at the quality that has no antialiasing too.

/** Points come ready in pixels, and their `z` only says what hides what. All lie above the slate. */
const PLACED = /* glsl */ `
  vec4 placed(float nearer) {
    return project(vec3(position.xy, 0.0), position.z + 2.0 + nearer);
  }`;

const INK = 'vec3(0.23, 0.14, 0.09)';

/** The slate's frame and legend are DOM elements that lie over this. */
export function slateMaterial(): ShaderMaterial {
  return sceneMaterial({
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = uv;
        gl_Position = project(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform bool hasHighContrast;
      varying vec2 spot;
      void main() {
        float chalk = 0.05 * (1.0 - smoothstep(0.0, 0.7, distance(spot, vec2(0.4, 0.35))));
        gl_FragColor = vec4(hasHighContrast ? vec3(0.0) : vec3(0.149, 0.188, 0.176) + chalk, 1.0);
      }`,
  });
}

export function tileMaterial(inSight: Texture, buried: Texture): ShaderMaterial {
  return sceneMaterial({
    transparent: true,
    forceSinglePass: true,
    uniforms: { inSight: { value: inSight }, buried: { value: buried } },
    vertexShader: /* glsl */ `${PLACED}
      attribute vec2 style;
      varying vec2 spot;
      varying vec2 buriedAndMarked;
      void main() {
        spot = uv;
        buriedAndMarked = style;
        gl_Position = placed(0.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D inSight;
      uniform sampler2D buried;
      varying vec2 spot;
      varying vec2 buriedAndMarked;
      void main() {
        vec3 colour = mix(texture2D(inSight, spot, -0.7).rgb, texture2D(buried, spot, -0.7).rgb, buriedAndMarked.x);
        vec2 fromEdges = 0.5 - abs(fract(4.0 * spot) - 0.5);
        vec2 pixels = fromEdges / fwidth(4.0 * spot);
        vec2 frame = clamp(0.5 + (0.085 - fromEdges) / fwidth(4.0 * spot), 0.0, 1.0);
        colour = mix(colour, vec3(1.0, 0.74, 0.1), buriedAndMarked.y * max(frame.x, frame.y));
        float fromEdge = min(pixels.x, pixels.y);
        gl_FragColor = vec4(mix(${INK}, colour, clamp(fromEdge - 0.4, 0.0, 1.0)), min(2.0 * fromEdge, 1.0));
      }`,
  });
}

/** `across` runs from -1 to 1 over a thread's width, which includes a dark outline. */
export function threadMaterial(opacity: number): ShaderMaterial {
  return sceneMaterial({
    transparent: true,
    depthWrite: false,
    forceSinglePass: true,
    uniforms: { opacity: { value: opacity } },
    vertexShader: /* glsl */ `${PLACED}
      attribute vec2 style;
      varying vec2 acrossAndTint;
      void main() {
        acrossAndTint = style;
        gl_Position = placed(0.5);
      }`,
    fragmentShader: /* glsl */ `
      uniform float opacity;
      varying vec2 acrossAndTint;
      void main() {
        float fromMiddle = abs(acrossAndTint.x);
        float pixel = fwidth(acrossAndTint.x);
        vec3 yarn = mix(vec3(1.0, 0.5, 0.4), vec3(0.55, 0.84, 1.0), acrossAndTint.y);
        vec3 colour = mix(yarn, vec3(0.1, 0.12, 0.11), clamp(0.5 + (fromMiddle - 0.5) / pixel, 0.0, 1.0));
        gl_FragColor = vec4(colour, opacity * clamp((1.0 - fromMiddle) / pixel, 0.0, 1.0));
      }`,
  });
}
