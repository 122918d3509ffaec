import { DoubleSide, ShaderMaterial, type Texture, Vector3 } from 'three';
import { LEAN } from '../layout/view.ts';

const TO_EYE = new Vector3(-LEAN.x, -LEAN.y, 1).normalize();
const TO_LAMP = new Vector3(-0.42, -0.12, 0.9).normalize();

const PROJECT = 'gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);';

/** Lit at the vertices, which is all that software rendering can afford. A level tile is unshaded. */
export function clothMaterial(print: Texture): ShaderMaterial {
  return new ShaderMaterial({
    side: DoubleSide,
    uniforms: { print: { value: print }, toEye: { value: TO_EYE }, toLamp: { value: TO_LAMP } },
    vertexShader: /* glsl */ `
      uniform vec3 toEye;
      uniform vec3 toLamp;
      attribute float shade;
      attribute float mark;
      varying float marked;
      varying vec2 spot;
      varying vec3 light;
      void main() {
        vec3 facing = faceforward(normal, -toEye, normal);
        float lamp = 0.5 + 0.5 * dot(facing, toLamp);
        float brightness = shade * mix(0.42, 1.0, lamp / (0.5 + 0.5 * toLamp.z));
        // Blue fades fastest, so that shade on linen is warm and not grey.
        light = pow(vec3(brightness), vec3(0.85, 1.0, 1.2));
        spot = uv;
        marked = mark;
        ${PROJECT}
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D print;
      varying float marked;
      varying vec2 spot;
      varying vec3 light;
      void main() {
        vec3 colour = texture2D(print, spot, -0.5).rgb;
        if (marked > 0.5) {
          vec2 fromMiddle = abs(fract(4.0 * spot) - 0.5);
          float frame = smoothstep(0.405, 0.42, max(fromMiddle.x, fromMiddle.y));
          // Only linen has this much blue and red together, so the dish keeps its colours.
          float linen = smoothstep(0.68, 0.76, min(colour.r, colour.b));
          colour = mix(colour * mix(vec3(1.0), vec3(1.0, 0.92, 0.5), linen), vec3(0.85, 0.5, 0.02), frame);
        }
        gl_FragColor = vec4(colour * light, 1.0);
      }`,
  });
}

export function shadowMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    side: DoubleSide,
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      attribute vec4 spot;
      attribute vec2 look;
      varying vec4 within;
      varying vec2 blurAndStrength;
      void main() {
        within = spot;
        blurAndStrength = look;
        ${PROJECT}
      }`,
    fragmentShader: /* glsl */ `
      varying vec4 within;
      varying vec2 blurAndStrength;
      void main() {
        float blur = blurAndStrength.x;
        vec2 cover = smoothstep(-blur, blur, within.xy) - smoothstep(-blur, blur, within.xy - within.zw);
        gl_FragColor = vec4(0.1, 0.05, 0.03, cover.x * cover.y * blurAndStrength.y);
      }`,
  });
}

/** A line along x of a unit plane: dashed while a release would cancel, solid once it would fold. */
export function creaseMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    side: DoubleSide,
    transparent: true,
    depthTest: false,
    uniforms: { dashes: { value: 0 } },
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = uv;
        ${PROJECT}
      }`,
    fragmentShader: /* glsl */ `
      uniform float dashes;
      varying vec2 spot;
      void main() {
        if (fract(spot.x * dashes) > 0.6) discard;
        float fromMiddle = abs(2.0 * spot.y - 1.0);
        vec3 core = dashes > 0.0 ? vec3(1.0) : vec3(1.0, 0.77, 0.19);
        gl_FragColor = vec4(mix(core, vec3(0.23, 0.14, 0.09), smoothstep(0.45, 0.65, fromMiddle)), 1.0);
      }`,
  });
}
