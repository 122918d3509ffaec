import { describe, expect, test } from 'vitest';
import { FLAT } from '../cloth/cloth.ts';
import { parseCloth } from '../cloth/notation.ts';
import { anyCloth, forAll } from '../cloth/testing/arbitraries.ts';
import { toFoldFile } from './fold.ts';

// These helpers read a file as any FOLD program would: from its coordinates and lists alone.

const cornersOf = (file, face) => file.faces_vertices[face].map((id) => file.vertices_coords[id]);

/** 1 for a unit square whose normal points at the viewer, -1 for one that faces the table. */
function signedArea(file, face) {
  const corners = cornersOf(file, face);
  const twice = corners.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return twice / 2;
}

function southWestOf(file, face) {
  const corners = cornersOf(file, face);
  return [0, 1].map((axis) => Math.min(...corners.map((corner) => corner[axis])));
}

/** 1 if `f` lies on the side to which the normal of `g` points, -1 if on the other. */
function sideOf(file, f, g) {
  const stated = file.faceOrders.find(([a, b]) => a === f && b === g);
  if (stated) return stated[2];
  const [, , reverse] = file.faceOrders.find(([a, b]) => a === g && b === f);
  return signedArea(file, f) === signedArea(file, g) ? -reverse : reverse;
}

function stacksIn(file) {
  const places = file.faces_vertices.map((_, face) => southWestOf(file, face));
  const north = Math.max(...places.map(([, y]) => y));
  const rows = Array.from({ length: north + 1 }, () => []);
  places.forEach(([x, y], face) => {
    rows[north - y][x] = [...(rows[north - y][x] ?? []), face];
  });
  const upward = (f, g) => sideOf(file, f, g) * signedArea(file, g);
  return rows.map((row) => row.map((faces) => faces.sort(upward)));
}

function facesAt(file, edge) {
  return file.faces_vertices.flatMap((corners, face) =>
    edge.every((vertex) => corners.includes(vertex)) ? [face] : [],
  );
}

function assignmentOf(file, edge) {
  const [f, g] = facesAt(file, edge);
  if (g === undefined) return 'B';
  if (signedArea(file, f) === signedArea(file, g)) return 'F';
  return sideOf(file, f, g) === 1 ? 'V' : 'M';
}

const exported = (cloth) => JSON.parse(JSON.stringify(toFoldFile(cloth, 'a title')));
const forAllFiles = (check) => forAll(anyCloth, 150, (cloth) => check(exported(cloth), cloth));

describe('the flat cloth', () => {
  const file = exported(FLAT);

  test('is a FOLD 1.2 folded form in two dimensions', () => {
    expect(file).toMatchObject({
      file_spec: 1.2,
      frame_title: 'a title',
      frame_classes: ['foldedForm'],
      frame_attributes: expect.arrayContaining(['2D']),
      faceOrders: [],
    });
  });

  test('has face 4 × row + column counterclockwise, with x east and y north', () => {
    expect(file.faces_vertices).toHaveLength(16);
    for (let face = 0; face < 16; face++) {
      expect(southWestOf(file, face)).toEqual([face % 4, 3 - Math.floor(face / 4)]);
      expect(signedArea(file, face)).toBe(1);
    }
  });

  test('lists every side of every face as an edge, once', () => {
    const written = (edge) => String(edge.toSorted());
    const sides = file.faces_vertices.flatMap((corners) =>
      corners.map((vertex, index) => written([vertex, corners[(index + 1) % 4]])),
    );
    expect(file.edges_vertices).toHaveLength(40);
    expect(new Set(file.edges_vertices.map(written))).toEqual(new Set(sides));
  });
});

test.each([
  { move: 'E1+', crease: 'VVVV', order: [0, 1, 1] },
  { move: 'E1-', crease: 'MMMM', order: [1, 0, -1] },
])('$move makes the crease $crease', ({ move, crease, order }) => {
  const file = exported(parseCloth(move));
  expect(file.edges_assignment.join('').replace(/[BF]/g, '')).toBe(crease);
  expect(file.faceOrders).toContainEqual(order);
});

describe('any folded cloth', () => {
  test('has the faces and edges of the flat one, none of them stretched', () => {
    const { faces_vertices, edges_vertices } = exported(FLAT);
    forAllFiles((file) => {
      expect(file).toMatchObject({ faces_vertices, edges_vertices });
      const lengths = file.edges_vertices.map((edge) => {
        const [from, to] = edge.map((vertex) => file.vertices_coords[vertex]);
        return Math.hypot(from[0] - to[0], from[1] - to[1]);
      });
      expect(new Set(lengths)).toEqual(new Set([1]));
    });
  });

  test('has each face mirrored as its tile is', () => {
    const flat = exported(FLAT);
    const diagonal = (file, face, axis) =>
      cornersOf(file, face)[2][axis] - cornersOf(file, face)[0][axis];
    forAllFiles((file, { mirrored }) => {
      const flipped = (axis) =>
        file.faces_vertices.reduce(
          (set, _, face) =>
            diagonal(file, face, axis) === -diagonal(flat, face, axis) ? set | (1 << face) : set,
          0,
        );
      expect({ x: flipped(0), y: flipped(1) }).toEqual(mirrored);
    });
  });

  test('orders every overlapping pair of faces once, as they lie in the stacks', () => {
    forAllFiles((file, { stacks }) => {
      const expected = stacks
        .flat()
        .flatMap((stack) => stack.flatMap((low, at) => stack.slice(at + 1).map((up) => [low, up])));
      const lowerFirst = file.faceOrders.map(([f, g, side]) =>
        side === signedArea(file, g) ? [g, f] : [f, g],
      );
      expect(lowerFirst.sort()).toEqual(expected.sort());
      expect(stacksIn(file)).toEqual(stacks);
    });
  });

  test('marks a valley where normals point at each other, and a mountain where away', () => {
    const ANGLES = { B: 0, F: 0, V: 180, M: -180 };
    forAllFiles((file) => {
      const expected = file.edges_vertices.map((edge) => assignmentOf(file, edge));
      expect(file.edges_assignment).toEqual(expected);
      expect(file.edges_foldAngle).toEqual(expected.map((assignment) => ANGLES[assignment]));
    });
  });
});
