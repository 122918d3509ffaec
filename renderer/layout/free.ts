import type { Extent } from './geometry.ts';
import { layOutTable, type TableLayout } from './table.ts';

export function layOutFree(window: Extent): TableLayout {
  return layOutTable(window, 1);
}
