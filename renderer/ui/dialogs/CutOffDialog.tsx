import type { ReactNode } from 'react';

export function CutOffDialog(): ReactNode {
  return null;
}
