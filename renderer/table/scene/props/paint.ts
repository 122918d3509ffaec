import type { ShaderMaterial } from 'three';
import { BackSide, BufferAttribute, type BufferGeometry, Color, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import type { Extent } from '../../layout/geometry.ts';
import { SHADOW_SLANT } from '../../layout/lamp.ts';
import { LIGHT_SHADER, sceneMaterial } from '../model.ts';
import { once } from '../once.ts';

// A prop is one geometry of painted pieces, with their outline and their shadow. All props share two
// materials, so each costs two draw calls. They are measured in tiles, with z up.

/** How a surface takes the light, from none at all to polished metal. */
export const SHINES = { ink: -1, paper: -0.75, matt: 0, glaze: 0.4, metal: 1 } as const;

const INK = '#3b2417';
const OUTLINE = 0.022;

/** Gives a piece its colour, and an outline like the dishes have, unless that is to be 0 wide. */
export function painted(
  piece: BufferGeometry,
  colour: string,
  shine: number = SHINES.matt,
  outline: number = OUTLINE,
): BufferGeometry {
  const body = withPaint(piece, [...new Color(colour).toArray(), shine]);
  if (outline === 0) return body;

  const swollen = body.clone();
  const { position, normal } = swollen.attributes;
  for (let index = 0; index < position.array.length; index++)
    position.array[index] += outline * normal.array[index];
  return joined(body, asOutline(swollen));
}

/** Only the far side of this shape is seen, in ink. It should be a little larger than what it outlines. */
export function asOutline(shape: BufferGeometry): BufferGeometry {
  const outline = withPaint(shape, [...new Color(INK).toArray(), SHINES.ink]);
  outline.index?.array.reverse();
  return outline;
}

function withPaint(piece: BufferGeometry, paint: readonly number[]): BufferGeometry {
  const { count } = piece.getAttribute('position');
  const paints = Float32Array.from({ length: 4 * count }, (_, index) => paint[index % 4]);
  if (!piece.index) piece.setIndex(Array.from({ length: count }, (_, vertex) => vertex));
  return piece.deleteAttribute('uv').setAttribute('paint', new BufferAttribute(paints, 4));
}

export function joined(...pieces: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(pieces);
}

/** Shadows lie just above the mats. Those of things over a cloth must reach higher. */
const ON_TABLE = 0.006;

/** A level rectangle that casts a soft shadow on the table from wherever it is put. */
export function caster(
  { width, height }: Extent,
  blur: number,
  reaches: number = ON_TABLE,
): BufferGeometry {
  const patch = withPaint(new PlaneGeometry(3, 3, 3, 3), [0, 0, 0, 0]);
  const { position, paint } = patch.attributes;
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, y] = [position.getX(vertex), position.getY(vertex)];
    // The outer ring of quads is the blur.
    const [outX, outY] = [Math.trunc(x), Math.trunc(y)];
    position.setXY(
      vertex,
      (Math.sign(x) * width) / 2 + outX * blur,
      (Math.sign(y) * height) / 2 + outY * blur,
    );
    paint.setXYZ(vertex, outX, outY, reaches);
  }
  return patch;
}

export function roundCaster(radius: number, reaches: number = ON_TABLE): BufferGeometry {
  const disc = caster({ width: 0, height: 0 }, 1.25 * radius, reaches);
  const { paint } = disc.attributes;
  for (let vertex = 0; vertex < paint.count; vertex++) paint.setW(vertex, 0.55);
  return disc;
}

export function propOf(body: BufferGeometry, ...shadows: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(shadows.length > 0 ? [body, joined(...shadows)] : [body], true);
}

export const propMaterials: () => ShaderMaterial[] = once(() => [
  paintMaterial(),
  castShadowMaterial(),
]);

function paintMaterial(): ShaderMaterial {
  return sceneMaterial({
    // With y running south, all faces are wound the other way.
    side: BackSide,
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      varying vec4 colourAndShine;
      varying vec3 facing;
      void main() {
        colourAndShine = paint;
        facing = mat3(modelMatrix) * normal;
        gl_Position = project(onTable(position));
      }`,
    fragmentShader: /* glsl */ `${LIGHT_SHADER}
      varying vec4 colourAndShine;
      varying vec3 facing;
      void main() {
        vec3 normal = normalize(facing);
        float shine = colourAndShine.a;
        float glint = smoothstep(0.978, 0.99, dot(normal, HALFWAY));
        // Metal mirrors the room: a bright ceiling, dark walls and the warm table.
        float rise = reflect(-TO_EYE, normal).z - 0.25 * normal.x;
        vec3 room = mix(vec3(0.86, 0.72, 0.56), vec3(0.5, 0.52, 0.58), smoothstep(-0.55, -0.15, rise));
        room = mix(room, vec3(0.88 + 0.24 * rise), smoothstep(0.0, 0.16, rise));
        vec3 light = mix(warmed(brightnessOf(normal)), room, smoothstep(0.5, 1.0, shine));
        light = mix(light, vec3(1.0), max(-shine, 0.0));
        gl_FragColor = vec4(mix(colourAndShine.rgb * light, vec3(1.0), 0.85 * glint * max(shine, 0.0)), 1.0);
      }`,
  });
}

/**
 * A caster's `paint` is how far out in the blur it is, how high it reaches, and where it begins to
 * fade.
 */
function castShadowMaterial(): ShaderMaterial {
  return sceneMaterial({
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      varying vec3 blur;
      void main() {
        vec3 point = onTable(position);
        blur = paint.xyw;
        gl_Position = project(vec3(point.xy + point.z * vec2(${SHADOW_SLANT.x}, ${SHADOW_SLANT.y}), 0.0), paint.z);
      }`,
    fragmentShader: /* glsl */ `
      varying vec3 blur;
      void main() {
        gl_FragColor = vec4(0.1, 0.05, 0.03, 0.44 * (1.0 - smoothstep(blur.z, 1.0, length(blur.xy))));
      }`,
  });
}
