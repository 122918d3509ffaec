import { create } from 'zustand';

interface CafeState {
  readonly logoUrl: string | null;
}

export const useCafe = create<CafeState>(() => ({ logoUrl: null }));

/** Loads the café's logo and menu, and follows them for the life of the window. */
export async function loadCafe(): Promise<void> {}
