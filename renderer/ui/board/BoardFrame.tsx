import type { ReactNode } from 'react';
import type { BoardLayout } from '../../layout/table.ts';
import { boardStyle } from '../styles.ts';
import css from './Board.module.css';

/** Tokens fly from here. It is on the table in every phase, which their tray is not. */
export const COUNTER_ID = 'counter';

interface BoardFrameProps {
  readonly layout: BoardLayout;
  readonly heading: string;
  readonly prompt: string;
  /** A small button on the chalkboard. */
  readonly corner: ReactNode;
  readonly counter: ReactNode;
  /** What lies in the middle, where the cards go. */
  readonly children: ReactNode;
}

export function BoardFrame({
  layout,
  heading,
  prompt,
  corner,
  counter,
  children,
}: BoardFrameProps): ReactNode {
  return (
    <section className={css.board} data-shape={layout.shape} style={boardStyle(layout)}>
      <header className={css.chalkboard}>
        <div>
          <h1>{heading}</h1>
          <p role="status">{prompt}</p>
        </div>
        {corner}
      </header>
      <div className={css.cards}>{children}</div>
      <div id={COUNTER_ID} className={css.counter}>
        {counter}
      </div>
    </section>
  );
}
