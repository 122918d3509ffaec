// These have a file of their own, without Playwright, so that scripts in a page can import them.

import type { Extent } from '../../renderer/table/layout/geometry.ts';

/** The size that the game opens in, and that the benchmark's targets are set for. */
export const WINDOW: Extent = { width: 1280, height: 720 };

/** For runs on a fast clock, which software rendering could not keep up with at full size. */
export const TINY_WINDOW: Extent = { width: 320, height: 180 };
