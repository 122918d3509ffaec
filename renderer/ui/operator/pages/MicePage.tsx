import type { ReactNode } from 'react';
import { MiceTest, useMiceNote } from '../../lobby/MiceTest.tsx';
import css from './pages.module.css';

export function MicePage(): ReactNode {
  return (
    <div className={css.centred}>
      <p>{useMiceNote()}</p>
      <MiceTest />
    </div>
  );
}
