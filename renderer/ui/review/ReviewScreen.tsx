import type { TFunction } from 'i18next';
import { Check, Pause, Play, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { TableLayout } from '../../layout/table.ts';
import { closeDialog, useGame } from '../../store/game.ts';
import type { Review } from '../../store/practice/review.ts';
import { useSpread } from '../../store/spread.ts';
import { BoardFrame } from '../board/BoardFrame.tsx';
import { OrderCard } from '../board/Cards.tsx';
import { nameOf } from '../names.ts';
import { PlainSeat } from '../practice/desk/PlainSeat.tsx';
import { GloveView } from '../seat/GloveView.tsx';
import { Button } from '../widgets/Button.tsx';
import { MoveList } from './MoveList.tsx';

export function ReviewScreen(props: { review: Review; layout: TableLayout }): ReactNode {
  const { review, layout } = props;
  const { t } = useTranslation();
  const { card, menu, guest, hand } = review.played;
  const { showing, isHeld } = useStore(review.playback);
  const teacher = useSpread(({ mats }) => mats[1]?.cloth?.guest.hem ?? 0);
  const company = useGame(({ table }) => table?.guests) ?? [];
  const { name } = nameOf(t, [guest, ...company.filter(({ hem }) => hem !== guest.hem)], 0);
  useEffect(() => {
    void review.play();
    return () => review.stop();
  }, [review]);

  return (
    <>
      <BoardFrame
        layout={layout.board}
        heading={t('review.heading')}
        prompt={findingOf(t, review)}
        corner={
          showing && (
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
            <Button tone="gold" icon={Check} onPress={closeDialog}>
              {t('menu.close')}
            </Button>
          </>
        }
      >
        <OrderCard card={card} pile={card.deck} menu={menu} />
      </BoardFrame>
      <PlainSeat
        layout={layout.seats[0]}
        hem={guest.hem}
        name={name}
        score={t('seat.folds', { count: hand.folds })}
        side={<MoveList moves={review.ownMoves} hands={review.own} />}
      />
      <PlainSeat
        layout={layout.seats[1]}
        hem={teacher}
        name={t('review.shortest')}
        score={t('seat.folds', { count: review.shortestMoves.length })}
        side={<MoveList moves={review.shortestMoves} hands={review.shortest} />}
      />
      {showing && <GloveView glove={showing.glove} frame={layout.seats[1].mat} />}
    </>
  );
}

function findingOf(t: TFunction, { wasShortest, shared, ownMoves, shortestMoves }: Review): string {
  if (wasShortest) return t('review.same');
  if (shared === shortestMoves.length) return t('review.beyond', { number: shared });
  return shared < ownMoves.length ? t('review.parts', { number: shared + 1 }) : t('review.watch');
}
