import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  PlaneGeometry,
  type ShaderMaterial,
} from 'three';
import { ALL_TILES, has, SIDE, type TileSet } from '../../../../engine/cloth/tiles.ts';
import { around, ORIGIN, type Rect } from '../../layout/geometry.ts';
import { LEAN } from '../../layout/mat.ts';
import type { ClothAnimation } from '../../motion/clothAnimation.ts';
import type { Grid } from '../../motion/grid.ts';
import { findNormals, shadeCloth } from '../../motion/shading.ts';
import { castShadows, MOST_SHADOWS, type ShadowBuffers } from '../../motion/shadows.ts';
import { Shape } from '../../motion/shape.ts';
import { creaseOf } from '../../motion/stepGeometry.ts';
import { Model, type Part, quads, showQuads } from '../model.ts';
import { creaseMaterial, shadowMaterial } from './materials.ts';

const STITCHES_PER_TILE = 3.6;
/** Room for the tug, and for the crease's mark. */
const MARGIN = 0.5;
const WHOLE_MAT: Rect = {
  x: -MARGIN,
  y: -MARGIN,
  width: SIDE + 2 * MARGIN,
  height: SIDE + 2 * MARGIN,
};
const ORDER = { shadows: 2, crease: 3 };

/** One cloth as three.js objects, in tiles: its mesh, its shadows and the mark of its crease. */
export class ClothModel extends Model {
  /** The bounding box of the cloth and its shadows, as seen from overhead. */
  bounds: Rect = { ...ORIGIN, width: 0, height: 0 };
  private readonly shape: Shape;
  private readonly normals: Float32Array;
  private readonly shades: Float32Array;
  private readonly marks: BufferAttribute;
  private readonly shadowBuffers: ShadowBuffers = {
    positions: new Float32Array(3 * 4 * MOST_SHADOWS),
    edges: new Float32Array(4 * 4 * MOST_SHADOWS),
    styles: new Float32Array(3 * 4 * MOST_SHADOWS),
  };
  /** The attributes that are rewritten for every frame. */
  private readonly dynamicAttributes: BufferAttribute[] = [];
  private readonly shadows: Part;
  private readonly crease: Part;

  constructor(
    private readonly grid: Grid,
    material: ShaderMaterial,
  ) {
    super();
    this.shape = new Shape(grid);
    this.normals = new Float32Array(3 * grid.vertices);
    this.shades = new Float32Array(grid.vertices);
    this.marks = new BufferAttribute(new Float32Array(grid.vertices), 1);
    this.addPart(this.clothGeometry(), material);
    this.shadows = this.addPart(this.shadowGeometry(), shadowMaterial(), ORDER.shadows);
    this.crease = this.addPart(new PlaneGeometry(), creaseMaterial(), ORDER.crease);
  }

  /** Frames these tiles in gold, on both faces. */
  mark(tiles: TileSet): void {
    for (const tile of ALL_TILES)
      this.grid.fillTile(this.marks.array as Float32Array, tile, Number(has(tiles, tile)));
    this.marks.needsUpdate = true;
  }

  show(mat: ClothAnimation): void {
    const { state, tug } = mat.animator;
    this.shape.update(state);
    findNormals(this.shape, this.normals);
    shadeCloth(state, this.grid, this.shades);
    const shadowCount = castShadows(state, this.shape, this.shadowBuffers);
    showQuads(this.shadows.geometry, shadowCount);
    for (const attribute of this.dynamicAttributes) attribute.needsUpdate = true;
    this.position.set(tug.x, tug.y, 0);
    this.bounds = around(
      seenBounds(this.shape.positions, this.grid.vertices),
      seenBounds(this.shadowBuffers.positions, 4 * shadowCount),
    );
    this.markCrease(mat);
  }

  private markCrease({ animator: { held }, preview }: ClothAnimation): void {
    this.crease.visible = held !== null;
    if (!held) return;
    const { uniforms } = this.crease.material;
    const { middle, z, length, runsAlong } = creaseOf(held.transition, held.angle, this.shape.lift);
    // The crease of a transition that is still queued may lie where there is no cloth yet.
    this.bounds = around(this.bounds, WHOLE_MAT);
    uniforms.middle.value = [middle.x, middle.y, z];
    uniforms.along.value = runsAlong === 'x' ? [1, 0] : [0, 1];
    uniforms.reach.value = length / 2;
    uniforms.stitches.value = preview?.commits ? 1 : Math.round(length * STITCHES_PER_TILE);
  }

  private clothGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setIndex(new BufferAttribute(this.grid.triangles, 1))
      .setAttribute('uv', new BufferAttribute(this.grid.textureCoordinates, 2))
      .setAttribute('mark', this.marks)
      .setAttribute('position', this.attributeOf(this.shape.positions, 3))
      .setAttribute('depth', this.attributeOf(this.shape.depths, 1))
      .setAttribute('normal', this.attributeOf(this.normals, 3))
      .setAttribute('shade', this.attributeOf(this.shades, 1));
  }

  private shadowGeometry(): BufferGeometry {
    return quads(MOST_SHADOWS)
      .setAttribute('position', this.attributeOf(this.shadowBuffers.positions, 3))
      .setAttribute('edges', this.attributeOf(this.shadowBuffers.edges, 4))
      .setAttribute('style', this.attributeOf(this.shadowBuffers.styles, 3));
  }

  private attributeOf(values: Float32Array, perVertex: number): BufferAttribute {
    const attribute = new BufferAttribute(values, perVertex).setUsage(DynamicDrawUsage);
    this.dynamicAttributes.push(attribute);
    return attribute;
  }
}

function seenBounds(positions: Float32Array, vertices: number): Rect {
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < 3 * vertices; at += 3) {
    const x = positions[at] + LEAN.x * positions[at + 2];
    const y = positions[at + 1] + LEAN.y * positions[at + 2];
    if (x < west) west = x;
    if (x > east) east = x;
    if (y < north) north = y;
    if (y > south) south = y;
  }
  return {
    x: west - MARGIN,
    y: north - MARGIN,
    width: east - west + 2 * MARGIN,
    height: south - north + 2 * MARGIN,
  };
}
