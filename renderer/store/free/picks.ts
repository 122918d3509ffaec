import { create } from 'zustand';
import { NO_TILES, type TileSet } from '../../../engine/cloth/tiles.ts';
import { type Card, solve } from '../../../engine/puzzle/orders.ts';

export interface Picks {
  readonly picks: TileSet;
  /** Null if no cloth shows just these dishes. Beyond four dishes its deck means nothing. */
  readonly card: Card | null;
}

export const usePicks = create<Picks>(() => ({ picks: NO_TILES, card: null }));

export function pick(picks: TileSet): void {
  usePicks.setState({ picks, card: picks === NO_TILES ? null : solve(picks) });
}
