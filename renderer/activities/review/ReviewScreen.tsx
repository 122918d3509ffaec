import type { TFunction } from 'i18next';
import { Check, MoveDown, MoveLeft, MoveRight, MoveUp, Pause, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { FLAT } from '../../../engine/cloth/cloth.ts';
import { isTurnOver, type Move, type Step, stepOf } from '../../../engine/cloth/move.ts';
import type { Comparison } from '../../../engine/practice/comparison.ts';
import type { FreeCloth } from '../../seats/freeCloth.ts';
import { Button } from '../../widgets/Button.tsx';
import { nameOf } from '../../widgets/names.tsx';
import { Board } from '../../widgets/table/Board.tsx';
import { OrderCard } from '../../widgets/table/Cards.tsx';
import { GloveView } from '../../widgets/table/GloveView.tsx';
import { PlainSeat } from '../../widgets/table/PlainSeat.tsx';
import css from './MoveList.module.css';
import type { ReviewActivity } from './ReviewActivity.tsx';

export function ReviewScreen({ review }: { review: ReviewActivity }): ReactNode {
  const { t } = useTranslation();
  const { played, comparison } = review;
  const { card, menu, participants, seat, hand } = played;
  const { layout } = useStore(review.view);
  const { demoHand, isHeld } = useStore(review.playback);

  return (
    <>
      <Board
        layout={layout.board}
        heading={t('review.heading')}
        prompt={findingOf(t, comparison)}
        corner={
          demoHand && (
            <Button
              tone="quiet"
              icon={isHeld ? Play : Pause}
              label={t(isHeld ? 'review.goOn' : 'review.hold')}
              onPress={() => review.hold(!isHeld)}
            />
          )
        }
        counter={
          <>
            <Button icon={RotateCcw} onPress={() => void review.play()}>
              {t('review.replay')}
            </Button>
            <Button tone="gold" icon={Check} onPress={() => review.back()}>
              {t('menu.close')}
            </Button>
          </>
        }
      >
        <OrderCard card={card} pile={card.deck} menu={menu} />
      </Board>
      <PlainSeat
        layout={layout.seats[0]}
        hem={participants[seat].hem}
        name={nameOf(t, participants, seat).name}
        score={t('seat.folds', { count: hand.folds })}
        side={<MoveList moves={comparison.ownMoves} cloth={review.ownCloth} />}
      />
      <PlainSeat
        layout={layout.seats[1]}
        hem={review.teacher.hem}
        name={t('review.shortest')}
        score={t('seat.folds', { count: comparison.shortestMoves.length })}
        side={<MoveList moves={comparison.shortestMoves} cloth={review.shortestCloth} />}
      />
      {demoHand && <GloveView glove={demoHand.glove} frame={layout.seats[1].mat} />}
    </>
  );
}

function findingOf(
  t: TFunction,
  { wasShortest, sharedMoves, ownMoves, shortestMoves }: Comparison,
): string {
  if (wasShortest) return t('review.same');
  if (sharedMoves === shortestMoves.length) return t('review.beyond', { number: sharedMoves });
  return sharedMoves < ownMoves.length
    ? t('review.parts', { number: sharedMoves + 1 })
    : t('review.watch');
}

const ARROWS = { N: MoveUp, E: MoveRight, S: MoveDown, W: MoveLeft };
const MOST_LISTED = 6;

/** The moves of a way, with the one that was just made standing out. */
function MoveList({ moves, cloth }: { moves: readonly Move[]; cloth: FreeCloth }): ReactNode {
  const { t } = useTranslation();
  const made = useStore(cloth.hand, ({ history }) => history.length);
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
            {stepInWords(t, step)}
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

function stepInWords(t: TFunction, step: Step): string {
  if (isTurnOver(step)) return t('seat.turnOver');
  if (!step.closes) return t('review.open');
  return t(step.move.over ? 'review.over' : 'review.under');
}
