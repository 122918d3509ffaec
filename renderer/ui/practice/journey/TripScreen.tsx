import type { TFunction } from 'i18next';
import { ArrowRight, Eye, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chapterAt } from '../../../../engine/practice/journey.ts';
import { fastMsFor, isAtLeast, MEDALS } from '../../../../engine/practice/medals.ts';
import { medalOn } from '../../../../engine/practice/progress.ts';
import type { Desk } from '../../../store/practice/desk.ts';
import { reviewDesk } from '../../../store/practice/practice.ts';
import type { Prize, Trip } from '../../../store/practice/trip.ts';
import { currentProgress, useProfiles } from '../../../store/profiles.ts';
import { BoardFrame } from '../../board/BoardFrame.tsx';
import { Button } from '../../widgets/Button.tsx';
import { BackButton } from '../desk/BackButton.tsx';
import { DeskCard } from '../desk/DeskCard.tsx';
import { DeskSeat } from '../desk/DeskSeat.tsx';
import type { DeskProps } from '../desk/deskProps.ts';
import { Reward } from '../desk/Reward.tsx';
import { MedalView } from './MedalView.tsx';
import css from './Trip.module.css';

/** One order of the journey. */
export function TripScreen({ trip, layout, leave }: { trip: Trip } & DeskProps): ReactNode {
  const { t } = useTranslation();
  const { desk, index, prize } = trip;
  const best = useProfiles((profiles) => medalOn(currentProgress(profiles), desk.card));
  const onward = trip.isAtTheEnd ? () => leave() : () => trip.goTo(index + 1);
  return (
    <>
      <BoardFrame
        layout={layout.board}
        heading={t('journey.order', { number: index + 1 })}
        prompt={t(`journey.courses.${chapterAt(index).course}`)}
        corner={<BackButton onPress={leave} />}
        counter={
          <div className={css.choices}>
            <Button icon={RotateCcw} onPress={() => trip.goTo(index)}>
              {t('journey.again')}
            </Button>
            <Button icon={Eye} onPress={() => reviewDesk(trip)}>
              {t('review.heading')}
            </Button>
          </div>
        }
      >
        <DeskCard card={desk.card} />
      </BoardFrame>
      <DeskSeat
        desk={desk}
        layout={layout.seats[0]}
        badge={MEDALS.map((medal) => (
          <MedalView key={medal} medal={medal} isLacking={!isAtLeast(best, medal)} />
        ))}
        reward={
          <Reward remarks={prize && <PrizeView prize={prize} desk={desk} />}>
            <Button tone="gold" icon={ArrowRight} onPress={onward}>
              {t(trip.isAtTheEnd ? 'journey.map' : 'journey.next')}
            </Button>
          </Reward>
        }
      />
    </>
  );
}

function PrizeView({ prize, desk }: { prize: Prize; desk: Desk }): ReactNode {
  const { t } = useTranslation();
  const { medal, ms } = prize;
  return (
    <>
      <span className={css.prize}>
        <MedalView medal={medal} isNamed />
      </span>
      <div>
        <strong className={css.title}>{t(`journey.medals.${medal}`)}</strong>
        {ms !== null && <p>{t('check.serveTime', { seconds: ms / 1000 })}</p>}
        {medal !== 'fast' && <small className={css.toWin}>{toWin(t, prize, desk)}</small>}
      </div>
    </>
  );
}

function toWin(t: TFunction, { medal }: Prize, { card, hand }: Desk): string {
  if (medal === 'par') return t('journey.toWin.fast', { seconds: fastMsFor(card) / 1000 });
  return hand.getState().folds > card.par
    ? t('journey.toWin.par', { par: card.par })
    : t('journey.toWin.unhelped');
}
