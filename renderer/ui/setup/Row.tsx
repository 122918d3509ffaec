import type { ReactNode } from 'react';
import css from './Setup.module.css';

/** One setting: its name and a word about it, then its controls. */
export function Row({
  label,
  note,
  children,
}: {
  label: string;
  note?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={css.row}>
      <p>
        {label}
        {note && <small>{note}</small>}
      </p>
      {children}
    </div>
  );
}
