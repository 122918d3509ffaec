import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Chapter, journey } from '../../../../engine/practice/journey.ts';
import { medalOn } from '../../../../engine/practice/progress.ts';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import type { Card } from '../../../../engine/puzzle/orders.ts';
import { startTrip } from '../../../store/practice/practice.ts';
import { currentProgress, useProfiles } from '../../../store/profiles.ts';
import { Button } from '../../widgets/Button.tsx';
import { DishList } from '../../widgets/DishPicture.tsx';
import css from './Journey.module.css';
import { MedalView } from './MedalView.tsx';

interface ChapterPageProps {
  readonly chapter: Chapter;
  /** The order at which the journey goes on. */
  readonly next: number;
  readonly onTurn: (chapter: Chapter) => void;
}

export function ChapterPage({ chapter, next, onTurn }: ChapterPageProps): ReactNode {
  const { t } = useTranslation();
  const { chapters } = journey();
  const page = chapters.indexOf(chapter);
  const { start, cards } = chapter;
  const [{ deck, par }] = cards;
  return (
    <div className={css.chapter} data-deck={deck}>
      <div className={css.running}>
        <h2 aria-live="polite">{t('journey.chapter', { number: page + 1 })}</h2>
        <p>
          {t(`board.piles.${deck}`)} · {t('board.par', { par })}
        </p>
        <Button
          icon={ChevronLeft}
          label={t('operator.pager.previous')}
          isDisabled={page === 0}
          onPress={() => onTurn(chapters[page - 1])}
        />
        <Button
          icon={ChevronRight}
          label={t('operator.pager.next')}
          isDisabled={page === chapters.length - 1}
          onPress={() => onTurn(chapters[page + 1])}
        />
      </div>
      <div className={css.orders}>
        {cards.map((card, place) => (
          <OrderButton
            key={card.order}
            card={card}
            index={start + place}
            isNext={start + place === next}
          />
        ))}
      </div>
    </div>
  );
}

function OrderButton(props: { card: Card; index: number; isNext: boolean }): ReactNode {
  const { card, index, isNext } = props;
  const { t } = useTranslation();
  const medal = useProfiles((profiles) => medalOn(currentProgress(profiles), card));
  return (
    <Button
      tone="bare"
      label={t('journey.orderWith', {
        number: index + 1,
        medal: t(`journey.medals.${medal ?? 'none'}`),
      })}
      className={isNext ? css.nextOrder : css.order}
      onPress={() => startTrip(index)}
    >
      <DishList tiles={card.order} menu={HOUSE_MENU} className={css.dishes} />
      <span className={css.number}>{index + 1}</span>
      {medal && <MedalView medal={medal} isNamed />}
    </Button>
  );
}
