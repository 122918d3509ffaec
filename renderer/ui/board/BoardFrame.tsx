import type { ReactNode } from 'react';
import type { BoardLayout } from '../../layout/table.ts';
import { boardStyle } from '../styles.ts';
import css from './Board.module.css';

/** Tokens fly from here. It is on the table in every phase, which their tray is not. */
export const COUNTER_ID = 'counter';

interface BoardFrameProps {
  readonly layout: BoardLayout;
  readonly heading: string;
  /** Something else on the screen has the main heading. */
  readonly isSideshow?: boolean;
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
  isSideshow,
  prompt,
  corner,
  counter,
  children,
}: BoardFrameProps): ReactNode {
  const Heading = isSideshow ? 'h2' : 'h1';
  return (
    <section className={css.board} data-shape={layout.shape} style={boardStyle(layout)}>
      <header className={css.chalkboard}>
        <div>
          <Heading>{heading}</Heading>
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
