import type { TFunction } from 'i18next';
import { ArrowRight, Check, FastForward, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Hand } from '../../../engine/cloth/hand.ts';
import {
  type Exercise,
  exercisesOf,
  LESSONS,
  type LessonName,
} from '../../../engine/practice/lessons.ts';
import { newPracticeRound, type PracticeRound } from '../../../engine/practice/practiceRound.ts';
import { withLesson } from '../../../engine/practice/progress.ts';
import type { Hint } from '../../../engine/puzzle/hints.ts';
import type { Activity, SeatedView } from '../../app/activity.ts';
import { useProgress } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import type { InputPolicy } from '../../input/policy.ts';
import type { Store } from '../../platform/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { useSaying } from '../../widgets/speech.tsx';
import { BackButton, Board } from '../../widgets/table/Board.tsx';
import { PracticeCard, PracticeSeat, Reward, useHint } from '../practiceRound/PracticeSeat.tsx';
import { practicePolicy, practiceView, UntimedCloth } from '../practiceRound/practiceCloth.ts';
import css from './Lessons.module.css';

interface LessonsOptions {
  readonly lessons: readonly LessonName[];
  readonly first: LessonName;
  /** The match that follows the lessons, whether they are finished or skipped. */
  readonly newMatch?: () => Activity;
}

/** Where the player is in the lessons. */
interface LessonPlace {
  readonly lesson: LessonName;
  /** The one on the table first. */
  readonly exercisesLeft: readonly Exercise[];
}

/** Each lesson leads the player through an order, and most then let them try one. */
export class LessonsActivity implements Activity {
  readonly place: StoreApi<LessonPlace>;
  readonly cloth: UntimedCloth;
  readonly view: Store<SeatedView>;
  readonly input: InputPolicy;
  readonly Screen = (): ReactNode => <LessonsScreen activity={this} />;

  constructor(
    private readonly app: App,
    readonly options: LessonsOptions,
  ) {
    this.place = createStore(() => startOf(options.first));
    this.cloth = new UntimedCloth(app, this.newRound(), {
      onFilled: () => this.recordIfPassed(),
      onGiveUp: () => this.finish(),
    });
    this.view = practiceView(app, this.cloth, (get) => ({
      marks: get(this.cloth.round).card.order,
    }));
    this.input = practicePolicy(this.cloth);
  }

  get isOnLastExercise(): boolean {
    return this.place.getState().exercisesLeft.length === 1;
  }

  get nextLesson(): LessonName | undefined {
    const next = LESSONS[LESSONS.indexOf(this.place.getState().lesson) + 1];
    return this.options.lessons.includes(next) ? next : undefined;
  }

  begin(lesson: LessonName): void {
    this.goTo(startOf(lesson));
  }

  goOn(): void {
    const { lesson, exercisesLeft } = this.place.getState();
    if (!this.isOnLastExercise) this.goTo({ lesson, exercisesLeft: exercisesLeft.slice(1) });
    else if (this.nextLesson) this.begin(this.nextLesson);
  }

  finish(): void {
    this.app.stack.leave(this, this.options.newMatch?.());
  }

  back(): void {
    this.app.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {}

  private goTo(place: LessonPlace): void {
    this.place.setState(place);
    this.cloth.deal(this.newRound());
  }

  private newRound(): PracticeRound {
    const [{ card, steps }] = this.place.getState().exercisesLeft;
    return newPracticeRound(
      card,
      this.app.clock.now(),
      steps?.map(({ move }) => move),
    );
  }

  private recordIfPassed(): void {
    const { lesson } = this.place.getState();
    if (this.isOnLastExercise)
      this.app.saved.changeProgress((progress) => withLesson(progress, lesson));
  }
}

function startOf(lesson: LessonName): LessonPlace {
  return { lesson, exercisesLeft: exercisesOf(lesson) };
}

interface LessonsProps {
  readonly activity: LessonsActivity;
}

function LessonsScreen({ activity }: LessonsProps): ReactNode {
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
