import { create } from 'zustand';

interface OperatorState {
  /** Null while visitors have the kiosk. */
  readonly screen: 'pin' | null;
}

export const useOperator = create<OperatorState>(() => ({ screen: null }));

/** What the hidden gesture does. */
export function callOperator(): void {
  useOperator.setState({ screen: 'pin' });
}
