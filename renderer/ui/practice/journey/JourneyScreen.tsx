import { Play } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { COURSES, type Course } from '../../../../engine/practice/courses.ts';
import { type Chapter, chapterAt, journey } from '../../../../engine/practice/journey.ts';
import { MEDALS } from '../../../../engine/practice/medals.ts';
import { countMedals, whereToGoOn } from '../../../../engine/practice/progress.ts';
import { showMenu } from '../../../store/game.ts';
import { startTrip, useBookmark } from '../../../store/practice/practice.ts';
import { currentProgress, useProfiles } from '../../../store/profiles.ts';
import setupCss from '../../setup/Setup.module.css';
import { Button } from '../../widgets/Button.tsx';
import { MenuCard } from '../MenuCard.tsx';
import { ChapterPage } from './ChapterPage.tsx';
import css from './Journey.module.css';
import { MedalView } from './MedalView.tsx';

/** The map of the journey. Nothing is locked, so a hard order never bars the way. */
export function JourneyScreen(): ReactNode {
  const { t } = useTranslation();
  const progress = useProfiles(currentProgress);
  const next = whereToGoOn(progress);
  const [chapter, setChapter] = useState(() => chapterAt(useBookmark.getState().index ?? next));
  useEffect(() => useBookmark.setState({ index: null }), []);
  return (
    <MenuCard
      heading={t('journey.heading')}
      dishes={['noodles', 'watermelon']}
      onBack={() => showMenu('practice')}
      className={css.map}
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
            className={setupCss.start}
            onPress={() => startTrip(next)}
          >
            {t('journey.goOn')}
          </Button>
        </>
      }
    >
      <nav aria-label={t('journey.heading')} className={css.courses}>
        {COURSES.map((course) => (
          <CourseButton
            key={course}
            course={course}
            isOpen={course === chapter.course}
            onOpen={setChapter}
          />
        ))}
      </nav>
      <ChapterPage chapter={chapter} next={next} onTurn={setChapter} />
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
  const progress = useProfiles(currentProgress);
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
