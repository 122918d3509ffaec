import type { TableLayout } from '../../../layout/table.ts';

export interface DeskProps {
  readonly layout: TableLayout;
  readonly leave: () => void;
}
