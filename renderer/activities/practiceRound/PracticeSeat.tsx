import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { hintOf } from '../../../engine/practice/practiceRound.ts';
import type { Menu } from '../../../engine/puzzle/decks.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import type { Hint } from '../../../engine/puzzle/hints.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import { useApp, useLastDevice } from '../../app/context.ts';
import { foldsOn } from '../../input/device.ts';
import type { SeatLayout } from '../../table/layout/seat.ts';
import { Button } from '../../widgets/Button.tsx';
import { nameOf } from '../../widgets/names.tsx';
import { OrderCard } from '../../widgets/table/Cards.tsx';
import seatCss from '../../widgets/table/Seat.module.css';
import { ButtonColumn, ClothButton, PlainSeat } from '../../widgets/table/Seat.tsx';
import { PracticeMat } from './PracticeMat.tsx';
import css from './PracticeSeat.module.css';
import { learnerOf, type PracticeCloth } from './practiceCloth.ts';

interface PracticeSeatProps {
  readonly cloth: PracticeCloth;
  readonly layout: SeatLayout;
  readonly badge?: ReactNode;
  /** A small button beside the usual ones. */
  readonly tool?: ReactNode;
  /** It takes the buttons' place once the order is filled. */
  readonly reward?: ReactNode;
  /** What lies on the mat. */
  readonly children?: ReactNode;
}

export function PracticeSeat(props: PracticeSeatProps): ReactNode {
  const { cloth, layout, badge, tool, reward, children } = props;
  const { t } = useTranslation();
  const { hand, status } = useStore(cloth.round);
  const hint = useHint(cloth);
  const learner = learnerOf(useStore(useApp().saved.profiles));
  const buttons = (
    <PracticeButtons cloth={cloth} hint={hint}>
      {tool}
    </PracticeButtons>
  );
  return (
    <PlainSeat
      layout={layout}
      hem={learner.hem}
      name={nameOf(t, [learner], 0).name}
      score={t('seat.folds', { count: hand.folds })}
      badge={badge}
      side={status === 'filled' ? reward : buttons}
    >
      <PracticeMat cloth={cloth} hint={hint} frame={layout.mat}>
        {children}
      </PracticeMat>
    </PlainSeat>
  );
}

/** In folds that the device in the player's hands can make. */
export function useHint(cloth: PracticeCloth): Hint | null {
  return hintOf(useStore(cloth.round), foldsOn(useLastDevice()));
}

interface ButtonsProps {
  readonly cloth: PracticeCloth;
  readonly hint: Hint | null;
  /** A further small button. */
  readonly children?: ReactNode;
}

/** A seat's buttons, of which the one that a hint names stands out. */
function PracticeButtons({ cloth, hint, children }: ButtonsProps): ReactNode {
  const { t } = useTranslation();
  const { hintLevel, guide } = useStore(cloth.round);
  const propsFor = (does: Exclude<Hint['type'], 'fold'>) => ({
    cloth,
    does,
    className: hint?.type === does ? css.hinted : undefined,
  });
  const hasMoreToShow = hint?.type === 'fold' && hintLevel === 'crease';

  return (
    <ButtonColumn main={<ClothButton {...propsFor('serve')} />}>
      <ClothButton {...propsFor('undo')} />
      <ClothButton {...propsFor('flatten')} />
      <ClothButton {...propsFor('turnOver')} />
      {cloth.askForHint && !guide && (
        <Button tone="gold" icon={Lightbulb} onPress={() => cloth.askForHint?.()}>
          {t(hasMoreToShow ? 'hint.more' : 'hint.ask')}
        </Button>
      )}
      {children}
    </ButtonColumn>
  );
}

interface RewardProps {
  /** Written on the slip, under the verdict. */
  readonly remarks?: ReactNode;
  /** The buttons that lead on. */
  readonly children: ReactNode;
}

/** The slip of a right serve. */
export function Reward({ remarks, children }: RewardProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={css.reward}>
      <div role="alert" className={seatCss.slip} data-outcome="right">
        <h3>{t('check.outcomes.right')}</h3>
        {remarks}
      </div>
      <div className={css.onward}>{children}</div>
    </div>
  );
}

/** It turns over afresh for each order. */
export function PracticeCard({ card, menu = HOUSE_MENU }: { card: Card; menu?: Menu }): ReactNode {
  return <OrderCard key={card.order} card={card} pile={card.deck} menu={menu} />;
}
