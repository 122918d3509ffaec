import type { ShaderMaterial, Texture } from 'three';
import { LIGHT_SHADER, sceneMaterial } from '../model.ts';
import { reliefTexture } from './clothTexture.ts';

const CLOTH_VERTEX = /* glsl */ `
  attribute float depth;
  attribute float shade;
  attribute float mark;
  attribute float stitch;
  varying vec2 spot;
  varying vec2 marked;
  void placeVertex() {
    spot = uv;
    marked = vec2(mark, stitch);
    gl_Position = project(onTable(position), depth + modelMatrix[3].z);
  }`;

/** Without a GPU each pixel pays for both sides of a branch, so what is seldom wanted is compiled out. */
const CLOTH_FRAGMENT = /* glsl */ `
  uniform sampler2D map;
  varying vec2 spot;
  uniform float tightness;
  varying vec2 marked;
  // White for linen, deeper dishes, and a black line between tiles.
  vec3 highContrast(vec3 colour) {
    vec2 fromLine = 0.5 - abs(fract(4.0 * spot) - 0.5);
    return smoothstep(0.1, 0.86, colour) * smoothstep(0.008, 0.022, min(fromLine.x, fromLine.y));
  }
  // The top of a hem is brighter than its colour can be, and turns pale.
  vec3 lit(vec3 colour, vec3 light) {
    return colour * light + 0.6 * max(light.g - 1.2, 0.0);
  }
  vec3 clothColour() {
    vec3 colour = textureLod(map, spot, 0.0).rgb;
    #if HAS_HIGH_CONTRAST
    colour = highContrast(colour);
    #endif
    #if HAS_MARKS
    if (marked.x > 0.5) {
      vec2 fromMiddle = abs(fract(4.0 * spot) - 0.5);
      float frame = smoothstep(0.405, 0.42, max(fromMiddle.x, fromMiddle.y));
      // Only linen has this much blue and red together, so the dish keeps its colours.
      float linen = smoothstep(0.68, 0.76, min(colour.r, colour.b));
      colour = mix(colour * mix(vec3(1.0), vec3(1.0, 0.92, 0.5), linen), HAS_HIGH_CONTRAST == 1 ? vec3(0.0) : vec3(0.85, 0.5, 0.02), frame);
    }
    #endif
    // A tacking thread along the crease: short and grey while a release would cancel, then long and dark.
    if (marked.y != 0.0) {
      float along = abs(fract(20.0 * (marked.y > 0.0 ? spot.y : spot.x)) - 0.5);
      float thread = (1.0 - smoothstep(0.3, 0.37, along / tightness)) * smoothstep(0.5, 0.7, abs(marked.y));
      colour = mix(colour, vec3(0.3, 0.13, 0.08), thread * (0.3 + 0.7 * tightness));
    }
    return colour;
  }`;

const PLAIN_LOOK = { HAS_HIGH_CONTRAST: 0, HAS_MARKS: 0 };

export function setLook(cloth: ShaderMaterial, hasHighContrast: boolean, hasMarks: boolean): void {
  cloth.defines = { HAS_HIGH_CONTRAST: Number(hasHighContrast), HAS_MARKS: Number(hasMarks) };
  cloth.needsUpdate = true;
}

/** Lit at the vertices, which is all that software rendering can afford. A level tile is unshaded. */
export function plainClothMaterial(map: Texture): ShaderMaterial {
  return sceneMaterial({
    defines: { ...PLAIN_LOOK },
    uniforms: { map: { value: map }, tightness: { value: 0 } },
    vertexShader: /* glsl */ `${CLOTH_VERTEX}${LIGHT_SHADER}
      varying vec2 faces;
      void main() {
        vec3 up = normalize(normal);
        faces = shade * vec2(brightnessOf(up), brightnessOf(-up));
        placeVertex();
      }`,
    fragmentShader: /* glsl */ `${CLOTH_FRAGMENT}${LIGHT_SHADER}
      varying vec2 faces;
      void main() {
        gl_FragColor = vec4(lit(clothColour(), warmed(gl_FrontFacing ? faces.y : faces.x)), 1.0);
      }`,
  });
}

/** Lit at each pixel, with soft wrinkles, a sheen, and a glow where the lamp is behind it. */
export function wovenClothMaterial(map: Texture): ShaderMaterial {
  return sceneMaterial({
    defines: { ...PLAIN_LOOK },
    uniforms: { map: { value: map }, tightness: { value: 0 }, relief: { value: reliefTexture() } },
    vertexShader: /* glsl */ `${CLOTH_VERTEX}
      varying vec4 upAndShade;
      varying vec3 point;
      void main() {
        upAndShade = vec4(normalize(normal), shade);
        point = position;
        placeVertex();
      }`,
    fragmentShader: /* glsl */ `${CLOTH_FRAGMENT}${LIGHT_SHADER}
      uniform sampler2D relief;
      varying vec4 upAndShade;
      varying vec3 point;
      void main() {
        // The directions of the threads here, from the screen-space derivatives of the texture.
        vec3 right = dFdx(point), down = dFdy(point);
        vec2 spotRight = dFdx(spot), spotDown = dFdy(spot);
        float handed = sign(spotRight.x * spotDown.y - spotRight.y * spotDown.x);
        vec3 east = normalize(right * spotDown.y - down * spotRight.y + 1e-12) * handed;
        vec3 south = normalize(down * spotRight.x - right * spotDown.x + 1e-12) * handed;

        vec2 slope = textureLod(relief, spot, 0.0).rg - 0.5;
        vec3 facing = normalize(normalize(upAndShade.xyz) - 0.3 * (slope.x * east + slope.y * south));
        facing *= gl_FrontFacing ? -1.0 : 1.0;

        float sheen = pow(max(dot(facing, HALFWAY), 0.0), 24.0) - pow(HALFWAY.z, 24.0);
        float glow = max(0.25 - dot(facing, TO_LAMP), 0.0);
        vec3 light = warmed(upAndShade.w * brightnessOf(facing)) + glow * vec3(0.16, 0.1, 0.02);
        gl_FragColor = vec4(lit(clothColour(), light) + 0.035 * sheen, 1.0);
      }`,
  });
}

export function shadowMaterial(): ShaderMaterial {
  return sceneMaterial({
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      attribute vec4 edges;
      attribute vec3 style;
      varying vec4 within;
      varying vec2 blurAndStrength;
      void main() {
        within = edges;
        blurAndStrength = style.xy;
        gl_Position = project(vec3(onTable(position).xy, position.z), style.z);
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
