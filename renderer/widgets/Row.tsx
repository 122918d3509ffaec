import type { ReactNode } from 'react';
import { Choice, type ChoiceProps, Toggle, type ToggleProps } from './fields.tsx';
import css from './Row.module.css';

interface RowProps {
  readonly label: string;
  readonly note?: string;
  /** Its controls go under its name where they do not fit beside it. */
  readonly mayWrap?: boolean;
  readonly children?: ReactNode;
}

/** One setting: its name and a word about it, then its controls. */
export function Row({ label, note, mayWrap, children }: RowProps): ReactNode {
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

/** A setting that is on or off. `children` stand before its switch. */
export function ToggleRow({ note, children, ...toggle }: RowProps & ToggleProps): ReactNode {
  return (
    <Row label={toggle.label} note={note}>
      {children}
      <Toggle {...toggle} />
    </Row>
  );
}

/** A setting that is one of a few. `children` stand before those. */
export function ChoiceRow<Value extends string>(props: RowProps & ChoiceProps<Value>): ReactNode {
  const { note, mayWrap, children, ...choice } = props;
  return (
    <Row label={choice.label} note={note} mayWrap={mayWrap}>
      {children}
      <Choice {...choice} />
    </Row>
  );
}
