import {
  Box3,
  BufferAttribute,
  type BufferGeometry,
  DynamicDrawUsage,
  PlaneGeometry,
  type ShaderMaterial,
  type Texture,
} from 'three';
import { FLAT, hingesOf } from '../../../../engine/cloth/cloth.ts';
import { ALL_TILES, has, SIDE, type TileSet } from '../../../../engine/cloth/tiles.ts';
import { centreOf, type Rect } from '../../layout/geometry.ts';
import { type Explosion, THREAD_POINTS } from '../../motion/exploded/explosion.ts';
import type { Vector } from '../../motion/exploded/floatingTiles.ts';
import { Model, type Part, quads, sceneMaterial, showQuads } from '../model.ts';

/** Threads are drawn behind all tiles, and faintly again where they pass in front of a dish. */
const ORDER = { threads: 2, tiles: 3, faintThreads: 4 };
const FAINT = 0.3;
/** In widths of the slate: its corners hide under the frame, which is rounded. */
const SLATE_INSET = 0.008;
const THREAD_WIDTH = 0.014;

/** The exploded view as three.js objects, in pixels: a slate, the tiles and their threads. */
export class ExplodedModel extends Model {
  private readonly slate: Part;
  private readonly tiles: Part;
  private readonly threads: Part;

  constructor(tileMaterial: ShaderMaterial) {
    super();
    this.slate = this.addPart(new PlaneGeometry(), slateMaterial());
    this.tiles = this.addPart(tileGeometry(), tileMaterial, ORDER.tiles);
    const segments = hingesOf(FLAT).length * (THREAD_POINTS - 1);
    this.threads = this.addPart(dynamicQuads(segments), threadMaterial(1), ORDER.threads);
    this.addPart(this.threads.geometry, threadMaterial(FAINT), ORDER.faintThreads);
  }

  show({ tiles, threads }: Explosion, marks: TileSet, slate: Rect): void {
    const { x, y } = centreOf(slate);
    const inset = 2 * SLATE_INSET * slate.width;
    this.slate.position.set(x, y, 0);
    this.slate.scale.set(slate.width - inset, slate.height - inset, 1);

    write(
      this.tiles.geometry,
      tiles.flatMap(({ corners, buried }, tile) =>
        corners.map((point): Vertex => ({ point, style: [buried, Number(has(marks, tile))] })),
      ),
    );
    write(
      this.threads.geometry,
      threads.flatMap(({ axis, points }) =>
        ribbonAlong(points, THREAD_WIDTH * slate.width, Number(axis === 'y')),
      ),
    );
  }
}

interface Vertex {
  readonly point: Vector;
  /** Two numbers for the shader: buried and marked for a tile, side and tint for a thread. */
  readonly style: readonly [number, number];
}

/** A quad for each stretch of a line, facing the camera. */
function ribbonAlong(points: readonly Vector[], width: number, tint: number): Vertex[] {
  const crossSections = points.map((point, index) => {
    const [last, next] = [points[index - 1] ?? point, points[index + 1] ?? point];
    const heading = Math.atan2(next.y - last.y, next.x - last.x);
    const [x, y] = [(-Math.sin(heading) * width) / 2, (Math.cos(heading) * width) / 2];
    return [-1, 1].map(
      (side): Vertex => ({
        point: { x: point.x + side * x, y: point.y + side * y, z: point.z },
        style: [side, tint],
      }),
    );
  });
  return crossSections
    .slice(1)
    .flatMap((crossSection, index) => [...crossSections[index], ...crossSection]);
}

function write(geometry: BufferGeometry, vertices: readonly Vertex[]): void {
  const { position, style } = geometry.attributes;
  vertices.forEach((vertex, index) => {
    position.setXYZ(index, vertex.point.x, vertex.point.y, vertex.point.z);
    style.setXY(index, ...vertex.style);
  });
  position.needsUpdate = true;
  style.needsUpdate = true;
  showQuads(geometry, vertices.length / 4);
}

function tileGeometry(): BufferGeometry {
  const spots = ALL_TILES.flatMap((tile) =>
    [0, 1].flatMap((south) =>
      [0, 1].flatMap((east) => [(tile % SIDE) + east, Math.floor(tile / SIDE) + south]),
    ),
  );
  const uv = new BufferAttribute(
    Float32Array.from(spots, (spot) => spot / SIDE),
    2,
  );
  return dynamicQuads(ALL_TILES.length).setAttribute('uv', uv);
}

function dynamicQuads(most: number): BufferGeometry {
  const attribute = (size: number): BufferAttribute =>
    new BufferAttribute(new Float32Array(4 * most * size), size).setUsage(DynamicDrawUsage);
  const geometry = quads(most);
  // All of it lies within the slate, which gives the bounds.
  geometry.boundingBox = new Box3();
  return geometry.setAttribute('position', attribute(3)).setAttribute('style', attribute(2));
}

// Edges are softened here, so that they are smooth at the quality that has no antialiasing too.

/** Points come ready in pixels, and their `z` only says what hides what. All lie above the slate. */
const PLACED = /* glsl */ `
  vec4 placed(float nearer) {
    return project(vec3(position.xy, 0.0), 0.002 * (position.z + 2.0 + nearer));
  }`;

const INK = 'vec3(0.23, 0.14, 0.09)';

/** The slate's frame and legend are DOM elements that lie over this. */
function slateMaterial(): ShaderMaterial {
  return sceneMaterial({
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = uv;
        gl_Position = project(onTable(position), 0.002);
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
function threadMaterial(opacity: number): ShaderMaterial {
  return sceneMaterial({
    transparent: true,
    depthWrite: false,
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
