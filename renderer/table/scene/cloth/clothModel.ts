import type { ShaderMaterial } from 'three';
import { BufferAttribute, BufferGeometry, DynamicDrawUsage } from 'three';
import type { Step } from '../../../../engine/cloth/move.ts';
import type { TileSet } from '../../../../engine/cloth/tiles.ts';
import { ALL_TILES, has, NO_TILES } from '../../../../engine/cloth/tiles.ts';
import type { ClothAnimation } from '../../motion/clothAnimation.ts';
import type { Grid } from '../../motion/grid.ts';
import type { ClothVertices } from '../../motion/hem.ts';
import { hemRoots, hemTriangles, placeHem } from '../../motion/hem.ts';
import { findNormals, shadeCloth } from '../../motion/shading.ts';
import type { ShadowBuffers } from '../../motion/shadows.ts';
import { castShadows, MOST_SHADOWS } from '../../motion/shadows.ts';
import { Shape } from '../../motion/shape.ts';
import type { Part } from '../model.ts';
import { Model, quads, showQuads } from '../model.ts';
import type { Traced } from '../thing.ts';
import { setLook, shadowMaterial } from './materials.ts';

const SHADOW_ORDER = 2;
/** How strongly the crease that a release would make is marked: before it counts, and once it does. */
const STITCHES = { loose: 0.5, tight: 1 };

/** One cloth as three.js objects, in tiles: its mesh with its hem, and its shadows. */
export class ClothModel extends Model implements Traced {
  vertexLists: readonly Float32Array[] = [];
  private readonly shape: Shape;
  private readonly vertices: ClothVertices;
  private readonly shadowBuffers: ShadowBuffers = {
    positions: new Float32Array(3 * 4 * MOST_SHADOWS),
    edges: new Float32Array(4 * 4 * MOST_SHADOWS),
    styles: new Float32Array(3 * 4 * MOST_SHADOWS),
  };
  /** The attributes that are rewritten for every frame. */
  private readonly dynamicAttributes: BufferAttribute[] = [];
  private readonly marks: BufferAttribute;
  private readonly stitches: BufferAttribute;
  private stitched: Step | null = null;
  private readonly cloth: Part;
  private readonly shadows: Part;

  constructor(
    private readonly grid: Grid,
    material: ShaderMaterial,
  ) {
    super();
    const count = grid.vertices + hemRoots(grid).length;
    this.shape = new Shape(grid);
    this.vertices = {
      positions: new Float32Array(3 * count),
      depths: new Float32Array(count),
      normals: new Float32Array(3 * count),
      shades: new Float32Array(count),
    };
    this.marks = new BufferAttribute(new Float32Array(count), 1);
    this.stitches = new BufferAttribute(new Float32Array(count), 1);
    this.cloth = this.addPart(this.clothGeometry(), material);
    this.shadows = this.addPart(this.shadowGeometry(), shadowMaterial(), SHADOW_ORDER);
  }

  /** Frames these tiles on both faces: in gold, or at high contrast in black. */
  mark(tiles: TileSet, hasHighContrast: boolean): void {
    setLook(this.cloth.material, hasHighContrast, tiles !== NO_TILES);
    for (const tile of ALL_TILES)
      this.grid.fillTile(this.marks.array as Float32Array, tile, Number(has(tiles, tile)));
    this.marks.needsUpdate = true;
  }

  show({ animator, creases, preview }: ClothAnimation): void {
    const { state, tug } = animator;
    const { shape, vertices, grid } = this;
    shape.update(state);
    vertices.positions.set(shape.positions);
    vertices.depths.set(shape.depths);
    findNormals(shape, vertices.normals);
    shadeCloth(state, creases, grid, vertices.shades);
    placeHem(state, grid, vertices);
    const shadows = castShadows(state, shape, this.shadowBuffers);
    showQuads(this.shadows.geometry, shadows);
    for (const attribute of this.dynamicAttributes) attribute.needsUpdate = true;
    this.vertexLists = [
      vertices.positions,
      this.shadowBuffers.positions.subarray(0, 3 * 4 * shadows),
    ];
    this.position.set(tug.x, tug.y, 0);

    this.stitchCreaseOf(preview?.step ?? null);
    this.cloth.material.uniforms.tightness.value = preview?.commits
      ? STITCHES.tight
      : STITCHES.loose;
  }

  /**
   * The mark is sewn into the hinges about which the flap turns, so that it bends with them. Its
   * sign tells the shader their axis.
   */
  private stitchCreaseOf(step: Step | null): void {
    if (step === this.stitched) return;
    this.stitched = step;
    const stitches = (this.stitches.array as Float32Array).fill(0);
    const quads = this.grid.hingeQuads;
    for (const { first, stride, tiles, axis } of step ? this.grid.hingeRuns : []) {
      if (step && has(step.flap, tiles[0]) !== has(step.flap, tiles[1]))
        for (let quad = 1; quad < quads; quad++)
          stitches[first + quad * stride] =
            (axis === 'x' ? 1 : -1) * (1 - Math.abs((2 * quad) / quads - 1));
    }
    this.stitches.needsUpdate = true;
  }

  private clothGeometry(): BufferGeometry {
    const { grid, vertices } = this;
    const spots = grid.textureCoordinates;
    const hemSpots = hemRoots(grid).flatMap((root) => [spots[2 * root], spots[2 * root + 1]]);
    return new BufferGeometry()
      .setIndex([...grid.triangles, ...hemTriangles(grid)])
      .setAttribute('uv', new BufferAttribute(Float32Array.from([...spots, ...hemSpots]), 2))
      .setAttribute('mark', this.marks)
      .setAttribute('stitch', this.stitches)
      .setAttribute('position', this.attributeOf(vertices.positions, 3))
      .setAttribute('depth', this.attributeOf(vertices.depths, 1))
      .setAttribute('normal', this.attributeOf(vertices.normals, 3))
      .setAttribute('shade', this.attributeOf(vertices.shades, 1));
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
