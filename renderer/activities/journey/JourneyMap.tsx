import { ChevronLeft, ChevronRight, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { COURSES, type Course } from '../../../engine/practice/courses.ts';
import { type Chapter, chapterAt, journey } from '../../../engine/practice/journey.ts';
import { MEDALS } from '../../../engine/practice/medals.ts';
import { countMedals, medalOn, whereToGoOn } from '../../../engine/practice/progress.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import type { Card } from '../../../engine/puzzle/orders.ts';
import { type Activity, BARE_TABLE } from '../../app/activity.ts';
import { useProgress } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { ANY_DEVICE } from '../../input/policy.ts';
import { Button } from '../../widgets/Button.tsx';
import { DishList } from '../../widgets/DishPicture.tsx';
import { MedalView } from '../../widgets/MedalView.tsx';
import cardCss from '../../widgets/MenuCard.module.css';
import { MenuCard } from '../../widgets/MenuCard.tsx';
import css from './JourneyMap.module.css';
import { JourneyRun } from './JourneyRun.tsx';

/** The map of the journey. Nothing is locked, so a hard order never bars the way. */
export class JourneyMap implements Activity {
  /** The page that lies open. */
  readonly chapter: StoreApi<Chapter>;
  readonly view = BARE_TABLE;
  readonly input = ANY_DEVICE;
  readonly Screen = (): ReactNode => <MapScreen map={this} />;

  constructor(private readonly app: App) {
    this.chapter = createStore(() => chapterAt(whereToGoOn(app.saved.progress)));
  }

  turnTo(chapter: Chapter): void {
    this.chapter.setState(chapter, true);
  }

  /** Afterwards, the map lies open at the order that was played last. */
  startAt(index: number): void {
    this.app.stack.open(new JourneyRun(this.app, index, (last) => this.turnTo(chapterAt(last))));
  }

  back(): void {
    this.app.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {}
}

function MapScreen({ map }: { map: JourneyMap }): ReactNode {
  const { t } = useTranslation();
  const progress = useProgress();
  const next = whereToGoOn(progress);
  const chapter = useStore(map.chapter);
  return (
    <MenuCard
      heading={t('journey.heading')}
      dishes={['noodles', 'watermelon']}
      onBack={() => map.back()}
      footer={
        <>
          <ul className={css.totals}>
            {MEDALS.map((medal) => (
              <li key={medal}>
                <MedalView medal={medal} isNamed />
                <strong>{countMedals(progress, medal)}</strong>
                {t(`journey.medals.${medal}`)}
              </li>
            ))}
          </ul>
          <Button
            tone="gold"
            icon={Play}
            className={cardCss.start}
            onPress={() => map.startAt(next)}
          >
            {t('journey.goOn')}
          </Button>
        </>
      }
    >
      <div className={css.map}>
        <nav aria-label={t('journey.heading')} className={css.courses}>
          {COURSES.map((course) => (
            <CourseButton
              key={course}
              course={course}
              isOpen={course === chapter.course}
              onOpen={(opened) => map.turnTo(opened)}
            />
          ))}
        </nav>
        <ChapterPage map={map} chapter={chapter} next={next} />
      </div>
    </MenuCard>
  );
}

interface CourseButtonProps {
  readonly course: Course;
  readonly isOpen: boolean;
  readonly onOpen: (chapter: Chapter) => void;
}

function CourseButton({ course, isOpen, onOpen }: CourseButtonProps): ReactNode {
  const { t } = useTranslation();
  const progress = useProgress();
  const chapters = journey().chapters.filter((chapter) => chapter.course === course);
  const cards = chapters.flatMap((chapter) => chapter.cards);
  const isUnfinished = (chapter: Chapter): boolean =>
    countMedals(progress, 'filled', chapter.cards) < chapter.cards.length;
  return (
    <Button
      tone={isOpen ? 'quiet' : 'plain'}
      isCurrent={isOpen}
      className={css.course}
      onPress={() => onOpen(chapters.find(isUnfinished) ?? chapters[0])}
    >
      {t(`journey.courses.${course}`)}
      <small dir="ltr">
        {countMedals(progress, 'filled', cards)}/{cards.length}
      </small>
    </Button>
  );
}

interface ChapterPageProps {
  readonly chapter: Chapter;
  /** The order at which the journey goes on. */
  readonly next: number;
  readonly map: JourneyMap;
}

function ChapterPage({ chapter, next, map }: ChapterPageProps): ReactNode {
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
          onPress={() => map.turnTo(chapters[page - 1])}
        />
        <Button
          icon={ChevronRight}
          label={t('operator.pager.next')}
          isDisabled={page === chapters.length - 1}
          onPress={() => map.turnTo(chapters[page + 1])}
        />
      </div>
      <div className={css.orders}>
        {cards.map((card, place) => (
          <OrderButton
            key={card.order}
            card={card}
            index={start + place}
            isNext={start + place === next}
            onPress={() => map.startAt(start + place)}
          />
        ))}
      </div>
    </div>
  );
}

interface OrderButtonProps {
  readonly card: Card;
  readonly index: number;
  readonly isNext: boolean;
  readonly onPress: () => void;
}

function OrderButton({ card, index, isNext, onPress }: OrderButtonProps): ReactNode {
  const { t } = useTranslation();
  const medal = medalOn(useProgress(), card);
  return (
    <Button
      tone="bare"
      label={t('journey.orderWith', {
        number: index + 1,
        medal: t(`journey.medals.${medal ?? 'none'}`),
      })}
      className={isNext ? css.nextOrder : css.order}
      onPress={onPress}
    >
      <DishList tiles={card.order} menu={HOUSE_MENU} className={css.dishes} />
      <span className={css.number}>{index + 1}</span>
      {medal && <MedalView medal={medal} isNamed />}
    </Button>
  );
}
