import type { Texture } from 'three';
import { BufferAttribute, DynamicDrawUsage, ShaderMaterial } from 'three';
import type { Rect } from '../layout/geometry.ts';
import { Model, quads, showQuads } from './model.ts';

/** Far more than there are things on a table. */
const MOST_PATCHES = 96;

/** Copies rectangles of a picture that is as large as the canvas, in one draw call. */
export class Patches extends Model {
  private readonly corners = new BufferAttribute(
    new Float32Array(3 * 4 * MOST_PATCHES),
    3,
  ).setUsage(DynamicDrawUsage);
  private readonly geometry = quads(MOST_PATCHES).setAttribute('position', this.corners);

  /** Under things, they lie at the height of the table and are drawn late, to skip what is covered. */
  constructor(picture: Texture, { isUnderThings }: { isUnderThings: boolean }) {
    super();
    const material = new ShaderMaterial({
      depthTest: isUnderThings,
      depthWrite: false,
      uniforms: { picture: { value: picture } },
      vertexShader: /* glsl */ `
        varying vec2 spot;
        void main() {
          spot = 0.5 + 0.5 * position.xy;
          gl_Position = vec4(position, 1.0);
        }`,
      fragmentShader: /* glsl */ `
        uniform sampler2D picture;
        varying vec2 spot;
        void main() {
          gl_FragColor = vec4(textureLod(picture, spot, 0.0).rgb, 1.0);
        }`,
    });
    this.addPart(this.geometry, material, 1);
  }

  cover(rects: readonly Rect[], [width, height]: readonly [number, number]): void {
    rects.forEach((rect, index) => {
      for (let corner = 0; corner < 4; corner++) {
        const x = rect.x + (corner & 1) * rect.width;
        const y = rect.y + (corner >> 1) * rect.height;
        this.corners.setXY(4 * index + corner, (2 * x) / width - 1, (2 * y) / height - 1);
      }
    });
    this.corners.needsUpdate = true;
    showQuads(this.geometry, rects.length);
  }
}
