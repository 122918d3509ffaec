import {
  type Exercise,
  exercisesOf,
  LESSONS,
  type LessonName,
} from '../../../engine/practice/lessons.ts';
import { withLesson } from '../../../engine/practice/progress.ts';
import { Desk, type Surroundings } from './desk.ts';

export interface Syllabus {
  readonly lessons: readonly LessonName[];
  readonly first: LessonName;
  /** What comes after the lessons, whether they are finished or skipped. */
  readonly leadsTo: 'match' | 'menu';
  readonly finish: () => void;
}

/** The tutorial: each lesson leads the hand through an order, and most then let it try one. */
export class Tutorial {
  readonly kind = 'tutorial';
  readonly desk: Desk;
  lesson: LessonName;
  private exercises: readonly Exercise[];

  constructor(
    readonly syllabus: Syllabus,
    private readonly around: Surroundings,
  ) {
    this.lesson = syllabus.first;
    this.exercises = exercisesOf(this.lesson);
    this.desk = new Desk(
      this.exercise.card,
      {
        offersHints: true,
        onServe: (isRight) => isRight && this.pass(),
        onGiveUp: syllabus.finish,
      },
      around,
    );
    this.deal();
  }

  get exercise(): Exercise {
    return this.exercises[0];
  }

  get isOnLastExercise(): boolean {
    return this.exercises.length === 1;
  }

  get nextLesson(): LessonName | undefined {
    const next = LESSONS[LESSONS.indexOf(this.lesson) + 1];
    return this.syllabus.lessons.includes(next) ? next : undefined;
  }

  begin(lesson: LessonName): void {
    this.lesson = lesson;
    this.exercises = exercisesOf(lesson);
    this.deal();
  }

  goOn(): void {
    if (!this.isOnLastExercise) {
      this.exercises = this.exercises.slice(1);
      this.deal();
    } else if (this.nextLesson) this.begin(this.nextLesson);
  }

  private deal(): void {
    const { card, steps } = this.exercise;
    this.desk.deal(
      card,
      steps?.map(({ move }) => move),
    );
  }

  private pass(): void {
    if (this.isOnLastExercise) this.around.record(withLesson(this.around.progress(), this.lesson));
  }
}
