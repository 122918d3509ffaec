import type { ReactNode } from 'react';
import { MiceTable, useMiceNote } from '../../lobby/MiceTable.tsx';
import css from './pages.module.css';

export function MicePage(): ReactNode {
  return (
    <div className={css.centred}>
      <p>{useMiceNote()}</p>
      <MiceTable />
    </div>
  );
}
