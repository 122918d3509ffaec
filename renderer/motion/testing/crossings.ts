import { Box3, Plane, Triangle, Vector3 } from 'three';
import { TRIANGLES } from '../grid.ts';

/** Whether an edge of one triangle goes through another with which it shares no vertex. */
export function crossesItself(positions) {
  const triangles = [];
  for (let corner = 0; corner < TRIANGLES.length; corner += 3) {
    const vertices = [...TRIANGLES.subarray(corner, corner + 3)];
    const points = vertices.map((vertex) => new Vector3().fromArray(positions, 3 * vertex));
    triangles.push({ vertices, points, box: new Box3().setFromPoints(points) });
  }
  triangles.sort((a, b) => a.box.min.x - b.box.min.x);

  return triangles.some((one, index) => {
    for (let next = index + 1; triangles[next]?.box.min.x <= one.box.max.x; next++) {
      const other = triangles[next];
      if (!one.box.intersectsBox(other.box)) continue;
      if (one.vertices.some((vertex) => other.vertices.includes(vertex))) continue;
      if (pierces(one.points, other.points) || pierces(other.points, one.points)) return true;
    }
    return false;
  });
}

/** Ends nearer to a plane than this lie in it, as neighbours in one flat tile do. */
const IN_PLANE = 1e-5;

const plane = new Plane();
const hit = new Vector3();

function pierces(corners, [a, b, c]) {
  plane.setFromCoplanarPoints(a, b, c);
  const heights = corners.map((corner) => plane.distanceToPoint(corner));
  return corners.some((from, index) => {
    const next = (index + 1) % 3;
    const [start, end] = [heights[index], heights[next]];
    if (Math.min(start, end) > -IN_PLANE || Math.max(start, end) < IN_PLANE) return false;
    return Triangle.containsPoint(
      hit.lerpVectors(from, corners[next], start / (start - end)),
      a,
      b,
      c,
    );
  });
}
