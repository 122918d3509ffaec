import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Group,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
  type Texture,
} from 'three';
import { ALL_TILES, has, type TileSet } from '../../engine/cloth/tiles.ts';
import { shownHeight } from '../layout/view.ts';
import { creaseOf } from '../motion/crease.ts';
import { fillTile, TEXTURE_COORDINATES, TRIANGLES, VERTICES } from '../motion/grid.ts';
import type { Mat } from '../motion/mat.ts';
import { shadeCloth } from '../motion/shades.ts';
import { castShadows, MOST_SHADOWS, type ShadowBuffers } from '../motion/shadows.ts';
import { type Figure, shapeCloth } from '../motion/shape.ts';
import { clothMaterial, creaseMaterial, shadowMaterial } from './materials.ts';

const CREASE_WIDTH = 0.075;
const DASHES_PER_TILE = 4.5;
const QUAD = [0, 1, 2, 1, 3, 2];

/** One cloth as three.js objects, in tiles: its mesh, its shadows and the mark of its crease. */
export class ClothModel extends Group {
  private readonly positions = new Float32Array(3 * VERTICES);
  private readonly shades = new Float32Array(VERTICES);
  private readonly marks = new Float32Array(VERTICES);
  private readonly shadowBuffers: ShadowBuffers = {
    positions: new Float32Array(3 * 4 * MOST_SHADOWS),
    spots: new Float32Array(4 * 4 * MOST_SHADOWS),
    looks: new Float32Array(2 * 4 * MOST_SHADOWS),
  };
  private readonly cloth: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly shadows = new Mesh(this.shadowGeometry(), shadowMaterial());
  private readonly crease = new Mesh(new PlaneGeometry(), creaseMaterial());

  constructor(private readonly print: Texture) {
    super();
    this.cloth = new Mesh(this.clothGeometry(), clothMaterial(print));
    this.shadows.renderOrder = 1;
    this.crease.renderOrder = 2;
    this.add(this.cloth, this.shadows, this.crease);
    for (const mesh of this.children) mesh.frustumCulled = false;
  }

  /** Frames these tiles in gold, on both faces. */
  mark(tiles: TileSet): void {
    for (const tile of ALL_TILES) fillTile(this.marks, tile, Number(has(tiles, tile)));
  }

  show({ animator, preview }: Mat): void {
    const { figure, tug, isHeld } = animator;
    const lift = shapeCloth(figure, this.positions);
    const shadowCount = castShadows(figure, this.positions, this.shadowBuffers);
    shadeCloth(figure, this.shades);
    for (let z = 2; z < this.positions.length; z += 3)
      this.positions[z] = shownHeight(this.positions[z]);

    this.cloth.geometry.computeVertexNormals();
    this.shadows.geometry.setDrawRange(0, QUAD.length * shadowCount);
    for (const { attributes } of [this.cloth.geometry, this.shadows.geometry]) {
      for (const [name, attribute] of Object.entries(attributes))
        attribute.needsUpdate = name !== 'uv';
    }

    this.position.set(tug.x, tug.y, 0);
    this.crease.visible = isHeld;
    if (isHeld) this.markCrease(figure, lift, preview?.commits ?? false);
  }

  override dispose(): void {
    super.dispose();
    for (const { geometry, material } of [this.cloth, this.shadows, this.crease]) {
      geometry.dispose();
      material.dispose();
    }
    this.print.dispose();
  }

  private markCrease(figure: Figure, lift: number, commits: boolean): void {
    const { middle, z, length, runsAlong } = creaseOf(figure, lift);
    this.crease.position.set(middle.x, middle.y, shownHeight(z));
    this.crease.rotation.z = runsAlong === 'x' ? 0 : Math.PI / 2;
    this.crease.scale.set(length, CREASE_WIDTH, 1);
    this.crease.material.uniforms.dashes.value = commits
      ? 0
      : Math.round(length * DASHES_PER_TILE) + 0.6;
  }

  private clothGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setIndex(new BufferAttribute(TRIANGLES, 1))
      .setAttribute('uv', new BufferAttribute(TEXTURE_COORDINATES, 2))
      .setAttribute('position', changing(this.positions, 3))
      .setAttribute('shade', changing(this.shades, 1))
      .setAttribute('mark', changing(this.marks, 1));
  }

  private shadowGeometry(): BufferGeometry {
    const quads = Array.from({ length: MOST_SHADOWS }, (_, quad) =>
      QUAD.map((corner) => 4 * quad + corner),
    );
    return new BufferGeometry()
      .setIndex(quads.flat())
      .setAttribute('position', changing(this.shadowBuffers.positions, 3))
      .setAttribute('spot', changing(this.shadowBuffers.spots, 4))
      .setAttribute('look', changing(this.shadowBuffers.looks, 2));
  }
}

function changing(values: Float32Array, perVertex: number): BufferAttribute {
  return new BufferAttribute(values, perVertex).setUsage(DynamicDrawUsage);
}
