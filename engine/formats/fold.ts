import { type Cloth, cellsOf, extentOf, grid, type Hinge, hingesOf } from '../cloth/cloth.ts';
import { has, SIDE, type Tile } from '../cloth/tiles.ts';

type Assignment = 'B' | 'F' | 'M' | 'V';
type Pair = readonly [number, number];

/** The part of FOLD 1.2 (https://github.com/edemaine/fold) that describes a flat-folded cloth. */
export interface FoldFile {
  readonly file_spec: 1.2;
  readonly file_creator: string;
  readonly file_classes: readonly string[];
  readonly frame_title: string;
  readonly frame_classes: readonly string[];
  readonly frame_attributes: readonly string[];
  readonly frame_unit: 'unit';
  readonly vertices_coords: readonly Pair[];
  readonly edges_vertices: readonly Pair[];
  readonly edges_assignment: readonly Assignment[];
  readonly edges_foldAngle: readonly number[];
  readonly faces_vertices: readonly (readonly number[])[];
  readonly faceOrders: readonly (readonly [Tile, Tile, 1 | -1])[];
}

const CORNERS = SIDE + 1;
const FOLD_ANGLES: Readonly<Record<Assignment, number>> = { B: 0, F: 0, M: -180, V: 180 };

/** Face n is tile n. FOLD's y runs north, against the engine's. */
export function toFoldFile(cloth: Cloth, title: string): FoldFile {
  const faces = grid(cloth.sheet, ({ x, y }) => {
    const northWest = y * CORNERS + x;
    return [northWest + CORNERS, northWest + CORNERS + 1, northWest + 1, northWest];
  }).flat();
  const edges = edgesOf(cloth, faces);

  return {
    file_spec: 1.2,
    file_creator: 'Crease Café',
    file_classes: ['singleModel'],
    frame_title: title,
    frame_classes: ['foldedForm'],
    frame_attributes: ['2D', 'manifold', 'orientable', 'convexFaces'],
    frame_unit: 'unit',
    vertices_coords: foldedCorners(cloth),
    edges_vertices: edges.map((edge) => edge.vertices),
    edges_assignment: edges.map((edge) => edge.assignment),
    edges_foldAngle: edges.map((edge) => FOLD_ANGLES[edge.assignment]),
    faces_vertices: faces,
    faceOrders: faceOrdersOf(cloth),
  };
}

function foldedCorners(cloth: Cloth): Pair[] {
  const cells = cellsOf(cloth);
  return grid({ x: CORNERS, y: CORNERS }, (corner): Pair => {
    const tile = Math.min(corner.y, SIDE - 1) * SIDE + Math.min(corner.x, SIDE - 1);
    const folded = (axis: 'x' | 'y'): number => {
      const isFarCorner = corner[axis] === SIDE;
      return cells[tile][axis] + (isFarCorner === has(cloth.mirrored[axis], tile) ? 0 : 1);
    };
    return [folded('x'), extentOf(cloth).y - folded('y')];
  }).flat();
}

function edgesOf(cloth: Cloth, faces: number[][]): { vertices: Pair; assignment: Assignment }[] {
  const hinges = hingesOf(cloth);
  return faces.flatMap((corners, tile) =>
    corners.flatMap((from, index) => {
      const vertices = [from, corners[(index + 1) % corners.length]] as const;
      const hinge = hinges.find(({ tiles }) =>
        tiles.every((face) => vertices.every((vertex) => faces[face].includes(vertex))),
      );
      if (!hinge) return [{ vertices, assignment: 'B' as const }];
      return hinge.tiles[0] === tile ? [{ vertices, assignment: assignmentOf(cloth, hinge) }] : [];
    }),
  );
}

/** In a valley, each face lies on the side to which the other's normal points. */
function assignmentOf(cloth: Cloth, { bent, tiles: [first, second] }: Hinge): Assignment {
  if (!bent) return 'F';
  const stack = cloth.stacks.flat().find((tiles) => tiles.includes(first)) ?? [];
  const isSecondHigher = stack.indexOf(second) > stack.indexOf(first);
  return isSecondHigher === facesUp(cloth, first) ? 'V' : 'M';
}

/** [f, g, 1] says that f lies on the side to which g's normal points. */
function faceOrdersOf(cloth: Cloth): FoldFile['faceOrders'] {
  return cloth.stacks
    .flat()
    .flatMap((stack) =>
      stack.flatMap((lower, level) =>
        stack
          .slice(level + 1)
          .map((upper) => [upper, lower, facesUp(cloth, lower) ? 1 : -1] as const),
      ),
    );
}

function facesUp({ mirrored }: Cloth, tile: Tile): boolean {
  return has(mirrored.x, tile) === has(mirrored.y, tile);
}
