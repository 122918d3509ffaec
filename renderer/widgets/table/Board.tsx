import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import { type Deadline, URGENT_SECONDS } from '../../../engine/match/round.ts';
import type { Press } from '../../input/controls.ts';
import type { Timekeeper } from '../../platform/clock.ts';
import type { BoardLayout } from '../../table/layout/table.ts';
import { Button } from '../Button.tsx';
import { boardStyle } from '../styles.ts';
import { inMinutes, useSecondsUntil } from '../useCountdown.ts';
import css from './Board.module.css';
import { CafeContext, CafeSign } from './CafeSign.tsx';
import { BoardContext } from './InScene.tsx';

/** Tokens slide from here. It is on the table in every phase, which their tray is not. */
export const COUNTER_ID = 'counter';

interface BoardProps {
  readonly layout: BoardLayout;
  readonly heading: string;
  /** Something else on the screen has the main heading. */
  readonly isSecondary?: boolean;
  readonly prompt: string;
  /** A small button on the chalkboard. */
  readonly corner: ReactNode;
  readonly counter: ReactNode;
  /** What lies in the middle, where the cards go. */
  readonly children: ReactNode;
}

/** The shared part of the table: a heading and what to do now, the cards, and a counter. */
export function Board(props: BoardProps): ReactNode {
  const { layout, heading, isSecondary, prompt, corner, counter, children } = props;
  const Heading = isSecondary ? 'h2' : 'h1';
  return (
    <section className={css.board} data-shape={layout.shape} style={boardStyle(layout)}>
      <BoardContext value={layout}>
        <div className={css.words}>
          {use(CafeContext) && !isSecondary && <CafeSign />}
          <header className={css.chalkboard}>
            <div>
              <Heading>{heading}</Heading>
              <p role="status">{prompt}</p>
            </div>
            {corner}
          </header>
        </div>
        <div className={css.cards}>{children}</div>
        <div id={COUNTER_ID} className={css.counter}>
          {counter}
        </div>
      </BoardContext>
    </section>
  );
}

interface ClockProps {
  readonly timekeeper: Timekeeper;
  readonly deadline: Deadline;
  readonly showsMinutes?: boolean;
}

export function DeadlineClock({ timekeeper, deadline, showsMinutes }: ClockProps): ReactNode {
  const { t } = useTranslation();
  const seconds = useSecondsUntil(timekeeper, deadline.at);

  return (
    <p role="timer" className={css.clock} data-urgent={seconds <= URGENT_SECONDS || undefined}>
      <small>{t(`board.${deadline.kind}`)}</small>
      <strong key={seconds} dir="ltr" className={showsMinutes ? css.minutes : undefined}>
        {showsMinutes ? inMinutes(seconds) : seconds}
      </strong>
    </p>
  );
}

/** For the corner of the chalkboard. */
export function BackButton({ onPress }: { onPress: (press: Press) => void }): ReactNode {
  const { t } = useTranslation();
  return <Button tone="quiet" icon={ArrowLeft} label={t('menu.back')} onPress={onPress} />;
}
