import { create } from 'zustand';
import type { SavedName, StorageFault } from '../platform/storage.ts';

/** Something that the player should know about saved data. */
export interface Trouble {
  readonly data: SavedName;
  /** Of damaged data, `restored` had a last good copy, and `damaged` had none. */
  readonly kind: 'restored' | 'damaged' | 'newer' | 'unreadable' | 'unsaved';
  readonly cause?: StorageFault;
  /** The name under which damaged data is kept. */
  readonly keptAs?: string;
}

/** The oldest first. */
export const useTroubles = create<{ readonly troubles: readonly Trouble[] }>(() => ({
  troubles: [],
}));

export function tellTrouble(trouble: Trouble): void {
  withdrawTrouble(trouble);
  useTroubles.setState(({ troubles }) => ({ troubles: [...troubles, trouble] }));
}

export function withdrawTrouble({ data, kind }: Trouble): void {
  useTroubles.setState(({ troubles }) => ({
    troubles: troubles.filter((told) => told.data !== data || told.kind !== kind),
  }));
}

export function dismissTroubles(): void {
  useTroubles.setState({ troubles: [] });
}
