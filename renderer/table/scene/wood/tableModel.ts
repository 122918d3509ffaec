import {
  BufferAttribute,
  type BufferGeometry,
  type IUniform,
  PlaneGeometry,
  type ShaderMaterial,
  type Texture,
} from 'three';
import { MOST_SEATS } from '../../../../engine/match/settings.ts';
import { type Extent, type Rect, turnedRect } from '../../layout/geometry.ts';
import type { MatFrame } from '../../layout/mat.ts';
import { LAYERS, Model, type Part, quads, sceneMaterial, showQuads } from '../model.ts';
import {
  MAT_COLOUR,
  MAT_CORNER,
  matTexture,
  plainTexture,
  WOOD_COLOUR,
  woodTexture,
} from './textures.ts';

/** In widths of the window. It is so large that the camera never sees its edge. */
const TABLE_SIDE = 14;
/** A mat's shadow needs this much more room on each side, as a share of the mat. */
const MAT_FRINGE = 0.035;
const CORNERS = [-MAT_FRINGE, 1 + MAT_FRINGE].flatMap((y) =>
  [-MAT_FRINGE, 1 + MAT_FRINGE].map((x) => [x, y]),
);

/** The wood, and all the mats as one mesh. */
export class TableModel extends Model {
  private readonly wood: Part;
  private readonly mats: Part;

  constructor() {
    super(LAYERS.still);
    // The wood is drawn after all other opaque things, so that the pixels they cover are skipped.
    this.wood = this.addPart(new PlaneGeometry(TABLE_SIDE, TABLE_SIDE, 14, 14), woodMaterial(), 1);
    this.mats = this.addPart(matsGeometry(), matMaterial());
  }

  /** Until this is called, wood and mats are plain colours, so that the first frame need not wait. */
  paintGrain(): void {
    replaceTexture(this.wood.material.uniforms.wood, woodTexture());
    replaceTexture(this.mats.material.uniforms.weave, matTexture());
  }

  lay({ width, height }: Extent, frames: readonly MatFrame[]): void {
    this.wood.position.set(width / 2, height / 2, 0);
    this.wood.scale.setScalar(Math.max(width, height));

    const { geometry } = this.mats;
    const position = geometry.getAttribute('position');
    position.array.set(frames.flatMap(({ rect, facing }) => cornersOf(turnedRect(rect, facing))));
    position.needsUpdate = true;
    showQuads(geometry, frames.length);
  }
}

function replaceTexture(uniform: IUniform<Texture>, texture: Texture): void {
  uniform.value.dispose();
  uniform.value = texture;
}

function cornersOf({ x, y, width, height }: Rect): number[] {
  return CORNERS.flatMap(([east, south]) => [x + east * width, y + south * height, 0]);
}

function matsGeometry(): BufferGeometry {
  const seats = Array.from({ length: MOST_SEATS }, (_, seat) => seat);
  return quads(MOST_SEATS)
    .setAttribute('position', new BufferAttribute(new Float32Array(3 * 4 * MOST_SEATS), 3))
    .setAttribute(
      'uv',
      new BufferAttribute(Float32Array.from(seats.flatMap(() => CORNERS.flat())), 2),
    );
}

/** For a plane whose unit is the window's longer side, with its origin in the window's middle. */
function woodMaterial(): ShaderMaterial {
  return sceneMaterial({
    depthWrite: false,
    uniforms: { wood: { value: plainTexture(WOOD_COLOUR) } },
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = position.xy;
        gl_Position = project(position, 0.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D wood;
      uniform bool hasHighContrast;
      varying vec2 spot;
      void main() {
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
  });
}

/** For planes whose `uv` runs from 0 to 1 across the mat, and on across its fringe. */
function matMaterial(): ShaderMaterial {
  return sceneMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: { weave: { value: plainTexture(MAT_COLOUR) } },
    vertexShader: /* glsl */ `
      varying vec2 spot;
      void main() {
        spot = uv;
        gl_Position = project(position, 0.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D weave;
      uniform bool hasHighContrast;
      varying vec2 spot;
      float beyondEdge(vec2 point) {
        return length(max(abs(point - 0.5) - ${0.5 - MAT_CORNER}, 0.0)) - ${MAT_CORNER};
      }
      void main() {
        float cover = clamp(0.5 - beyondEdge(spot) / fwidth(spot.x), 0.0, 1.0);
        float shadow = 0.55 * (1.0 - smoothstep(-0.012, 0.018, beyondEdge(spot - vec2(0.004, 0.008))));
        vec3 colour = texture2D(weave, spot, -0.4).rgb * (1.09 - 0.07 * spot.x - 0.11 * spot.y);
        if (hasHighContrast) colour = vec3(mix(0.15, 0.75, smoothstep(-0.008, -0.005, beyondEdge(spot))));
        gl_FragColor = vec4(mix(vec3(0.13, 0.06, 0.01), colour, cover), max(cover, shadow));
      }`,
  });
}
