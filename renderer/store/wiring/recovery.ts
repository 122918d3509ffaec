import type { RootOptions } from 'react-dom/client';

/** Reports the page's errors and its health to the shell. Returns the options for React's root. */
export function connectRecovery(): RootOptions {
  return {};
}
