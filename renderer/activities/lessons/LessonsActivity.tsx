import type { ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  type Exercise,
  exercisesOf,
  LESSONS,
  type LessonName,
} from '../../../engine/practice/lessons.ts';
import { newPracticeRound, type PracticeRound } from '../../../engine/practice/practiceRound.ts';
import { withLesson } from '../../../engine/practice/progress.ts';
import type { Activity, SeatedView } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import type { InputPolicy } from '../../input/policy.ts';
import type { Store } from '../../platform/store.ts';
import { practicePolicy, practiceView, UntimedCloth } from '../practiceRound/practiceCloth.ts';
import { LessonsScreen } from './LessonsScreen.tsx';

export interface LessonsOptions {
  readonly lessons: readonly LessonName[];
  readonly first: LessonName;
  /** The match that follows the lessons, whether they are finished or skipped. */
  readonly newMatch?: () => Activity;
}

/** Where the player is in the lessons. */
export interface LessonPlace {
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
