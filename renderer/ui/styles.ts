import type { CSSProperties } from 'react';
import type { Seat } from '../../engine/match/match.ts';
import { HEMS } from '../art/hems.ts';
import type { Rect } from '../layout/geometry.ts';

export function placedAt({ x, y, width, height }: Rect): CSSProperties {
  return { position: 'absolute', left: x, top: y, width, height };
}

/** Sets `--hem` to a background in the seat's colour and pattern. */
export function hemOf(seat: Seat): CSSProperties {
  const { colour, pattern } = HEMS[seat];
  return { '--hem': `url("${pattern}") 0 0 / 0.6em 0.6em ${colour}` } as CSSProperties;
}
