import type { CSSProperties } from 'react';
import { HEMS } from '../art/pictures.ts';
import type { Rect } from '../table/layout/geometry.ts';
import type { SeatLayout } from '../table/layout/seat.ts';
import type { BoardLayout } from '../table/layout/table.ts';

export function placedAt({ x, y, width, height }: Rect): CSSProperties {
  return { position: 'absolute', left: x, top: y, width, height };
}

/** Sets `--hem` to a background in a seat's colour and pattern, and `--hem-colour`. */
export function hemOf(hem: number): CSSProperties {
  const { colour, pattern } = HEMS[hem];
  return {
    '--hem': `url("${pattern}") 0 0 / 0.6em 0.6em ${colour}`,
    '--hem-colour': colour,
  } as CSSProperties;
}

/** For the element around a seat's parts: it sizes their text, and turns them to their player. */
export function seatStyle({ em, mat: { facing } }: SeatLayout, hem: number): CSSProperties {
  return {
    ...hemOf(hem),
    fontSize: em,
    position: 'absolute',
    inset: 0,
    rotate: `${90 * facing.turns}deg`,
    transformOrigin: `${facing.pivot.x}px ${facing.pivot.y}px`,
  };
}

export function boardStyle({ rect, scale }: BoardLayout): CSSProperties {
  const unscaled = { ...rect, width: rect.width / scale, height: rect.height / scale };
  return { ...placedAt(unscaled), scale, transformOrigin: '0 0' };
}
