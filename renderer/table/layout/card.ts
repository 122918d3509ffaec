import type { BoardSpot } from './boardSpot.ts';
import type { Camera, Spot } from './camera.ts';
import { project } from './camera.ts';
import type { Extent, Point, Rect } from './geometry.ts';
import { centreOf, spreadOut } from './geometry.ts';

/** The card stands this much steeper than square to the eye, so that its upper edge shows. */
const STEEPER = 0.24;
/** The share of its stand's height at which the card's foot is. */
const LEDGE = 0.75;
/** The share of a dish's room that is left to its name. */
const NAME_SHARE = 0.2;

/** A card in its stand, in tiles. */
export interface CardLayout {
  readonly camera: Camera;
  readonly size: Extent;
  /** From the table. */
  readonly lean: number;
  readonly foot: Required<Spot>;
  readonly stand: Extent;
  /** The part of its face that the stand leaves in sight, from the card's middle. */
  readonly paper: Rect;
}

export function layOutCard(spot: BoardSpot, standHeight: number): CardLayout {
  const { view, anchor, tile } = spot.camera;
  const lean = view.tilt + STEEPER;
  const room = spot.size.height - LEDGE * standHeight;
  // The top of the card is nearer to the eye than its foot, and is seen larger.
  const share = 1 - (room * Math.sin(STEEPER)) / view.distance;
  const size = { width: share * spot.size.width - 0.12, height: share * room };
  const z = LEDGE * standHeight * Math.sin(lean);
  const [width, height] = [size.width - 0.32, size.height - 0.32];
  return {
    camera: {
      ...spot.camera,
      anchor: { x: anchor.x, y: anchor.y + (room - spot.size.height / 2) * tile },
    },
    size,
    lean,
    foot: { x: 0, y: z * Math.tan(view.tilt), z },
    stand: { width: spot.size.width - 0.1, height: standHeight },
    paper: {
      x: -width / 2,
      y: -height / 2,
      width,
      height: height - Math.max(0, (1 - LEDGE) * standHeight - 0.05),
    },
  };
}

/** Where the dishes are on a card's face, and how large. */
export function dishesOnCard(
  { paper }: CardLayout,
  count: number,
  areNamed: boolean,
): { side: number; middles: Point[] } {
  const { side, middles } = spreadOut(count, paper);
  const centre = centreOf(paper);
  const forName = areNamed ? NAME_SHARE * side : 0;
  return {
    side: 0.97 * side - forName,
    middles: middles.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y - forName / 2 })),
  };
}

/** Where a point of the standing card's face is seen in the window. */
export function seenOnCard({ camera, size, lean, foot }: CardLayout, { x, y }: Point): Point {
  const up = size.height / 2 - y;
  return project(camera, { x, y: foot.y - up * Math.cos(lean), z: foot.z + up * Math.sin(lean) });
}
