import { create } from 'zustand';
import type { ChosenTile } from '../input/chosenTile.ts';

/** The tiles that have been clicked and wait for a second click: one to a cloth at most. */
export const useChosenTiles = create<{ readonly tiles: readonly ChosenTile[] }>(() => ({
  tiles: [],
}));
