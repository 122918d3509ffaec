import type { ReactNode } from 'react';
import css from './Setup.module.css';

/** One setting: its name and a word about it, then its controls. */
export function Row({
  label,
  note,
  mayWrap,
  children,
}: {
  label: string;
  note?: string;
  /** Its controls go under its name where they do not fit beside it. */
  mayWrap?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={css.row} data-wraps={mayWrap}>
      <p>
        {label}
        {note && <small>{note}</small>}
      </p>
      {children}
    </div>
  );
}
