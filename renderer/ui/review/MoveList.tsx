import type { TFunction } from 'i18next';
import { MoveDown, MoveLeft, MoveRight, MoveUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import { isTurnOver, type Move, type Step, stepOf } from '../../../engine/cloth/move.ts';
import type { FreeHands } from '../../store/freeHands.ts';
import css from './MoveList.module.css';

const ARROWS = { N: MoveUp, E: MoveRight, S: MoveDown, W: MoveLeft };
const MOST_LISTED = 6;

/** The moves of a way, with the one that was just made standing out. */
export function MoveList({
  moves,
  hands,
}: {
  moves: readonly Move[];
  hands: FreeHands;
}): ReactNode {
  const { t } = useTranslation();
  const made = useStore(hands.hand, ({ history }) => history.length);
  if (moves.length === 0) return null;
  const listed = stepsOf(moves.slice(0, MOST_LISTED)).map((step, index) => ({
    step,
    number: index + 1,
  }));
  return (
    <ol className={css.moves}>
      {listed.map(({ step, number }) => {
        const Arrow = ARROWS[step.move.toward];
        return (
          <li key={number} aria-current={number === made ? 'step' : undefined}>
            <Arrow
              role="img"
              aria-label={t(`review.directions.${step.move.toward}`)}
              size="1.1em"
              strokeWidth={3}
            />
            {kindOf(t, step)}
          </li>
        );
      })}
      {moves.length > MOST_LISTED && (
        <li className={css.more}>{t('review.more', { count: moves.length - MOST_LISTED })}</li>
      )}
    </ol>
  );
}

function stepsOf(moves: readonly Move[]): Step[] {
  const steps: Step[] = [];
  for (const move of moves) steps.push(stepOf(steps.at(-1)?.after ?? FLAT, move));
  return steps;
}

function kindOf(t: TFunction, step: Step): string {
  if (isTurnOver(step)) return t('seat.turnOver');
  if (!step.closes) return t('review.open');
  return t(step.move.over ? 'review.over' : 'review.under');
}
