/** Triangles nearer than this, in tiles, meet. It is some ten times the error of a float. */
const TOUCH = 4e-6;

// This runs on some 50,000 meshes, so it works in flat arrays that it keeps.
const MOST_TRIANGLES = 4096;
const corners = new Float64Array(9 * MOST_TRIANGLES);
/** A triangle's three edges, and then its normal. */
const directions = new Float64Array(12 * MOST_TRIANGLES);
/** The least x, y and z, and then the most. */
const boxes = new Float64Array(6 * MOST_TRIANGLES);

/**
 * Two triangles that meet though they share no vertex, or null. Touching counts, and so does lying
 * in one plane: two triangles are apart only if some axis separates them.
 */
export function meetingTriangles({ grid: { triangles }, positions }) {
  const count = triangles.length / 3;
  for (let corner = 0; corner < triangles.length; corner++)
    for (let axis = 0; axis < 3; axis++)
      corners[3 * corner + axis] = positions[3 * triangles[corner] + axis];
  for (let triangle = 0; triangle < count; triangle++) measure(triangle);

  const westToEast = Array.from({ length: count }, (_, triangle) => triangle).sort(
    (a, b) => boxes[6 * a] - boxes[6 * b],
  );
  for (let index = 0; index < count; index++) {
    const one = westToEast[index];
    const north = boxes[6 * one + 1];
    const bottom = boxes[6 * one + 2];
    const east = boxes[6 * one + 3];
    const south = boxes[6 * one + 4];
    const top = boxes[6 * one + 5];
    for (let next = index + 1; next < count; next++) {
      const other = westToEast[next];
      const box = 6 * other;
      if (boxes[box] > east) break;
      if (boxes[box + 1] > south || boxes[box + 4] < north) continue;
      if (boxes[box + 2] > top || boxes[box + 5] < bottom) continue;
      if (!sharesVertex(triangles, one, other) && !areApart(one, other)) return [one, other];
    }
  }
  return null;
}

function measure(triangle) {
  const from = 9 * triangle;
  const to = 12 * triangle;
  for (let axis = 0; axis < 3; axis++) {
    const a = corners[from + axis];
    const b = corners[from + axis + 3];
    const c = corners[from + axis + 6];
    boxes[6 * triangle + axis] = Math.min(a, b, c) - TOUCH;
    boxes[6 * triangle + axis + 3] = Math.max(a, b, c);
    directions[to + axis] = b - a;
    directions[to + axis + 3] = c - b;
    directions[to + axis + 6] = a - c;
  }
  for (let axis = 0; axis < 3; axis++) directions[to + 9 + axis] = cross(to, to + 3, axis);
}

function sharesVertex(triangles, one, other) {
  for (let corner = 3 * one; corner < 3 * one + 3; corner++) {
    const vertex = triangles[corner];
    if (vertex === triangles[3 * other] || vertex === triangles[3 * other + 1]) return true;
    if (vertex === triangles[3 * other + 2]) return true;
  }
  return false;
}

/** Tries each triangle's normal and the three axes in its plane, then all pairs of edges. */
function areApart(one, other) {
  if (hasSeparatingSide(one, other) || hasSeparatingSide(other, one)) return true;
  for (let u = 12 * one; u < 12 * one + 9; u += 3)
    for (let v = 12 * other; v < 12 * other + 9; v += 3)
      if (separates(one, other, cross(u, v, 0), cross(u, v, 1), cross(u, v, 2))) return true;
  return false;
}

function hasSeparatingSide(one, other) {
  const n = 12 * one + 9;
  if (separates(one, other, directions[n], directions[n + 1], directions[n + 2])) return true;
  for (let edge = 12 * one; edge < n; edge += 3)
    if (separates(one, other, cross(n, edge, 0), cross(n, edge, 1), cross(n, edge, 2))) return true;
  return false;
}

/** One coordinate of the cross product of two directions. */
function cross(u, v, axis) {
  const next = (axis + 1) % 3;
  const last = (axis + 2) % 3;
  return directions[u + next] * directions[v + last] - directions[u + last] * directions[v + next];
}

function separates(one, other, x, y, z) {
  const a = dot(9 * one, x, y, z);
  const b = dot(9 * one + 3, x, y, z);
  const c = dot(9 * one + 6, x, y, z);
  const d = dot(9 * other, x, y, z);
  const e = dot(9 * other + 3, x, y, z);
  const f = dot(9 * other + 6, x, y, z);
  const gap = Math.max(
    Math.min(a, b, c) - Math.max(d, e, f),
    Math.min(d, e, f) - Math.max(a, b, c),
  );
  return gap > 0 && gap * gap > TOUCH * TOUCH * (x * x + y * y + z * z);
}

function dot(corner, x, y, z) {
  return x * corners[corner] + y * corners[corner + 1] + z * corners[corner + 2];
}
