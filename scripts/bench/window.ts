import type { Extent } from '../../renderer/layout/geometry.ts';

/** The size that the targets are set for, and that the game opens in. */
export const WINDOW: Extent = { width: 1280, height: 720 };
