import type { Seat } from '../../../engine/match/match.ts';
import type { Table } from '../../store/game.ts';

export interface SeatProps {
  readonly table: Table;
  readonly seat: Seat;
}
