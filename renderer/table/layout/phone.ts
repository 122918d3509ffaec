import type { Rect } from './geometry.ts';
import { matFrame } from './mat.ts';
import { layOutSeat, roomForMat, type SeatLayout, type SeatShape } from './seat.ts';
import { type Viewport, viewFor } from './table.ts';

/** One seat that fills a phone, and a panel for its order. */
export interface PhoneLayout {
  readonly isUpright: boolean;
  readonly panel: Rect;
  readonly seat: SeatLayout;
}

// All in ems.
const UPRIGHT = { width: 23.5, height: 36, leastPanel: 8.6, mostPanel: 12.5 };
const ON_ITS_SIDE = { width: 48, height: 20, panel: 12.5 };
const MARGIN = 0.3;

export function layOutPhone(window: Viewport): PhoneLayout {
  const { width, height } = window;
  const isUpright = height > width;
  const least = isUpright ? UPRIGHT : ON_ITS_SIDE;
  const em = Math.min(width / least.width, height / least.height);
  const margin = MARGIN * em;
  const seatIn = (rect: Rect, shape: SeatShape): SeatLayout => {
    const cell = { rect, turns: 0 } as const;
    const room = { x: 0, y: 0, ...roomForMat(cell, shape, em) };
    return layOutSeat(cell, shape, em, matFrame(room, viewFor(window)));
  };

  if (!isUpright) {
    const x = ON_ITS_SIDE.panel * em + margin;
    const seat = seatIn({ x, y: 0, width: width - x, height }, 'panel');
    const { bounds } = seat;
    const panel = { x: margin, y: bounds.y, width: bounds.x - 2 * margin, height: bounds.height };
    return { isUpright, panel, seat };
  }

  // The cloth is as large as fits. The order gets what that leaves, up to a point.
  const top = UPRIGHT.leastPanel * em;
  const { bounds } = seatIn({ x: 0, y: top, width, height: height - top }, 'row');
  const y = Math.min(UPRIGHT.mostPanel * em, Math.max(top, height - bounds.height - 2 * margin));
  const seat = seatIn({ x: 0, y, width, height: height - y }, 'row');
  const panel = { x: margin, y: margin, width: width - 2 * margin, height: y - margin };
  return { isUpright, panel, seat };
}
