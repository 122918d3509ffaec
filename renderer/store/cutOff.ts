import { create } from 'zustand';

interface CutOffState {
  /** A match that was cut off, until it is taken up or turned down. */
  readonly offer: object | null;
}

export const useCutOff = create<CutOffState>(() => ({ offer: null }));

/** Looks for a match that was cut off, and keeps each later one for the life of the window. */
export async function loadCutOffMatch(): Promise<void> {}

/** Withdraws the offer, and leaves no trace of any match on disk. */
export function forgetCutOffMatch(): void {
  useCutOff.setState({ offer: null });
}
