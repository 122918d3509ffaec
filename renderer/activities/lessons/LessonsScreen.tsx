import type { TFunction } from 'i18next';
import { ArrowRight, Check, FastForward, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Hand } from '../../../engine/cloth/hand.ts';
import type { Exercise } from '../../../engine/practice/lessons.ts';
import type { Hint } from '../../../engine/puzzle/hints.ts';
import { useProgress } from '../../app/context.ts';
import { Button } from '../../widgets/Button.tsx';
import { useSaying } from '../../widgets/speech.tsx';
import { BackButton, Board } from '../../widgets/table/Board.tsx';
import { PracticeCard, PracticeSeat, Reward, useHint } from '../practiceRound/PracticeSeat.tsx';
import css from './Lessons.module.css';
import type { LessonsActivity } from './LessonsActivity.tsx';

interface LessonsProps {
  readonly activity: LessonsActivity;
}

export function LessonsScreen({ activity }: LessonsProps): ReactNode {
  const { t } = useTranslation();
  const { cloth, options } = activity;
  const { layout } = useStore(activity.view);
  const { lesson, exercisesLeft } = useStore(activity.place);
  const { card, hand, status } = useStore(cloth.round);
  const hint = useHint(cloth);
  const isBetweenLessons = status === 'filled' && activity.isOnLastExercise;
  return (
    <>
      <Board
        layout={layout.board}
        heading={t(`lessons.names.${lesson}`)}
        prompt={t(status === 'filled' ? 'check.soloRight' : 'board.fold')}
        corner={<BackButton onPress={() => activity.back()} />}
        counter={
          !isBetweenLessons && (
            <Button icon={FastForward} onPress={() => activity.finish()}>
              {t('lessons.skip')}
            </Button>
          )
        }
      >
        <PracticeCard card={card} />
      </Board>
      <PracticeSeat
        cloth={cloth}
        layout={layout.seats[0]}
        badge={options.lessons.length > 1 && <LessonButtons activity={activity} />}
        reward={
          <Reward>
            <Onward activity={activity} />
          </Reward>
        }
      >
        {cloth.mayFold() && <Saying words={sayingOf(t, exercisesLeft[0], hand, hint)} />}
      </PracticeSeat>
    </>
  );
}

function sayingOf(t: TFunction, { steps }: Exercise, hand: Hand, hint: Hint | null): string {
  if (!steps) return t('lessons.try');
  if (hint?.type === 'serve') return t('lessons.serve');
  if (hint?.type !== 'fold') return t('lessons.astray');
  return t(`lessons.sayings.${steps[hand.history.length].saying}`);
}

function Saying({ words }: { words: string }): ReactNode {
  useSaying(words);
  return (
    <p key={words} className={css.saying}>
      {words}
    </p>
  );
}

function LessonButtons({ activity }: LessonsProps): ReactNode {
  const { t } = useTranslation();
  const done = useProgress().lessons;
  const current = useStore(activity.place).lesson;
  return activity.options.lessons.map((lesson, index) => (
    <Button
      key={lesson}
      tone={lesson === current ? 'quiet' : 'plain'}
      label={t(done.includes(lesson) ? 'lessons.numberDone' : 'lessons.number', {
        number: index + 1,
      })}
      isCurrent={lesson === current}
      className={css.lesson}
      onPress={() => activity.begin(lesson)}
    >
      {index + 1}
      {done.includes(lesson) && <Check size="0.9em" strokeWidth={4} aria-hidden />}
    </Button>
  ));
}

function Onward({ activity }: LessonsProps): ReactNode {
  const { t } = useTranslation();
  const { options, isOnLastExercise, nextLesson } = activity;
  const hasMore = !isOnLastExercise || nextLesson !== undefined;
  const isToPlay = options.newMatch !== undefined;
  return (
    <>
      {isOnLastExercise && (
        <Button
          tone={hasMore ? 'plain' : 'gold'}
          icon={isToPlay ? Play : Check}
          onPress={() => activity.finish()}
        >
          {t(isToPlay ? 'title.play' : 'lessons.finish')}
        </Button>
      )}
      {hasMore && (
        <Button tone="gold" icon={ArrowRight} onPress={() => activity.goOn()}>
          {t(isOnLastExercise ? 'lessons.next' : 'lessons.tryNext')}
        </Button>
      )}
    </>
  );
}
