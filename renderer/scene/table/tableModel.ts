import { BufferAttribute, type BufferGeometry, PlaneGeometry } from 'three';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { type Extent, type Rect, turnedRect } from '../../layout/geometry.ts';
import type { MatFrame } from '../../layout/mat.ts';
import { LAYERS, Model, type Part } from '../model.ts';
import { quads, showQuads } from '../quads.ts';
import { MAT_FRINGE, matMaterial, woodMaterial } from './materials.ts';

/** In widths of the window: no shot sees its edge. */
const TABLE_SIDE = 14;
const CORNERS = [-MAT_FRINGE, 1 + MAT_FRINGE].flatMap((y) =>
  [-MAT_FRINGE, 1 + MAT_FRINGE].map((x) => [x, y]),
);

/** The wood, and all the mats as one mesh. */
export class TableModel extends Model {
  private readonly wood: Part;
  private readonly mats: Part;

  constructor() {
    super(LAYERS.still);
    // It is drawn after all other solid things, so that it skips what they cover.
    this.wood = this.addPart(new PlaneGeometry(TABLE_SIDE, TABLE_SIDE, 14, 14), woodMaterial(), 1);
    this.mats = this.addPart(matsGeometry(), matMaterial());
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
