import type { TFunction } from 'i18next';
import { ArrowRight, Check, FastForward, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hint } from '../../../../engine/puzzle/hints.ts';
import type { Tutorial } from '../../../store/practice/tutorial.ts';
import { currentProgress, useProfiles } from '../../../store/profiles.ts';
import { BoardFrame } from '../../board/BoardFrame.tsx';
import { useSaying } from '../../comfort/useSaying.ts';
import { Button } from '../../widgets/Button.tsx';
import { BackButton } from '../desk/BackButton.tsx';
import { DeskCard } from '../desk/DeskCard.tsx';
import { DeskSeat } from '../desk/DeskSeat.tsx';
import type { DeskProps } from '../desk/deskProps.ts';
import { Reward } from '../desk/Reward.tsx';
import { useHint } from '../desk/useHint.ts';
import css from './Tutorial.module.css';

interface TutorialProps {
  readonly tutorial: Tutorial;
}

export function TutorialScreen({ tutorial, layout, leave }: TutorialProps & DeskProps): ReactNode {
  const { t } = useTranslation();
  const { desk, lesson, syllabus } = tutorial;
  const hint = useHint(desk);
  const isBetweenLessons = desk.state === 'filled' && tutorial.isOnLastExercise;
  return (
    <>
      <BoardFrame
        layout={layout.board}
        heading={t(`lessons.names.${lesson}`)}
        prompt={t(desk.state === 'filled' ? 'check.soloRight' : 'board.fold')}
        corner={<BackButton onPress={leave} />}
        counter={
          !isBetweenLessons && (
            <Button icon={FastForward} onPress={() => syllabus.finish()}>
              {t('lessons.skip')}
            </Button>
          )
        }
      >
        <DeskCard card={desk.card} />
      </BoardFrame>
      <DeskSeat
        desk={desk}
        layout={layout.seats[0]}
        badge={syllabus.lessons.length > 1 && <LessonButtons tutorial={tutorial} />}
        reward={
          <Reward>
            <Onward tutorial={tutorial} />
          </Reward>
        }
      >
        {desk.mayFold() && <Saying words={sayingOf(t, tutorial, hint)} />}
      </DeskSeat>
    </>
  );
}

function sayingOf(
  t: TFunction,
  { desk, exercise: { steps } }: Tutorial,
  hint: Hint | null,
): string {
  if (!steps) return t('lessons.try');
  if (hint?.type === 'serve') return t('lessons.serve');
  if (hint?.type !== 'fold') return t('lessons.astray');
  return t(`lessons.sayings.${steps[desk.hand.getState().history.length].saying}`);
}

function Saying({ words }: { words: string }): ReactNode {
  useSaying(words);
  return (
    <p key={words} className={css.saying}>
      {words}
    </p>
  );
}

function LessonButtons({ tutorial }: TutorialProps): ReactNode {
  const { t } = useTranslation();
  const done = useProfiles((profiles) => currentProgress(profiles).lessons);
  return tutorial.syllabus.lessons.map((lesson, index) => (
    <Button
      key={lesson}
      tone={lesson === tutorial.lesson ? 'quiet' : 'plain'}
      label={t(done.includes(lesson) ? 'lessons.numberDone' : 'lessons.number', {
        number: index + 1,
      })}
      isCurrent={lesson === tutorial.lesson}
      className={css.lesson}
      onPress={() => tutorial.begin(lesson)}
    >
      {index + 1}
      {done.includes(lesson) && <Check size="0.9em" strokeWidth={4} aria-hidden />}
    </Button>
  ));
}

function Onward({ tutorial }: TutorialProps): ReactNode {
  const { t } = useTranslation();
  const { syllabus, isOnLastExercise, nextLesson } = tutorial;
  const hasMore = !isOnLastExercise || nextLesson !== undefined;
  const isToPlay = syllabus.leadsTo === 'match';
  return (
    <>
      {isOnLastExercise && (
        <Button
          tone={hasMore ? 'plain' : 'gold'}
          icon={isToPlay ? Play : Check}
          onPress={() => syllabus.finish()}
        >
          {t(isToPlay ? 'title.play' : 'lessons.finish')}
        </Button>
      )}
      {hasMore && (
        <Button tone="gold" icon={ArrowRight} onPress={() => tutorial.goOn()}>
          {t(isOnLastExercise ? 'lessons.next' : 'lessons.tryNext')}
        </Button>
      )}
    </>
  );
}
