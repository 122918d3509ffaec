import type { ReactNode } from 'react';

/** Setting the first PIN, and all that lies behind the hidden gesture. */
export function OperatorScreens(): ReactNode {
  return null;
}
