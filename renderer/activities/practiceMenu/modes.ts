import type { ParseKeys, TFunction } from 'i18next';
import {
  CalendarDays,
  GraduationCap,
  Layers,
  type LucideIcon,
  Route,
  Star,
  Timer,
} from 'lucide-react';
import type { Progress } from '../../../engine/formats/profiles.ts';
import { journey } from '../../../engine/practice/journey.ts';
import { LESSONS } from '../../../engine/practice/lessons.ts';
import { bestRush, countMedals } from '../../../engine/practice/progress.ts';
import type { Activity } from '../../app/activity.ts';
import type { App } from '../../app/createApp.ts';
import { freeFoldOf } from '../freeFold/FreeFoldActivity.tsx';
import type { Home } from '../home/Home.tsx';
import { JourneyMap } from '../journey/JourneyMap.tsx';
import { LessonsActivity } from '../lessons/LessonsActivity.tsx';
import { RushActivity } from '../rush/RushActivity.tsx';
/** An entry in the menu "On your own". */
export interface Mode {
  readonly icon: LucideIcon;
  /** One of the theme's. */
  readonly colour: 'blue' | 'green' | 'violet' | 'red' | 'teal';
  readonly name: ParseKeys;
  readonly about: ParseKeys;
  /** How far the player has got. `today` is the local date. */
  standing?(t: TFunction, progress: Progress, today: string): string;
  start(app: App, home: Home): Activity;
}

export const MODES: readonly Mode[] = [
  {
    icon: GraduationCap,
    colour: 'blue',
    name: 'lessons.heading',
    about: 'lessons.about',
    standing: (t, { lessons }) =>
      t('lessons.done', { done: lessons.length, total: LESSONS.length }),
    start: (app) => {
      const first = LESSONS.find((lesson) => !app.saved.progress.lessons.includes(lesson));
      return new LessonsActivity(app, { lessons: LESSONS, first: first ?? LESSONS[0] });
    },
  },
  {
    icon: Route,
    colour: 'green',
    name: 'journey.heading',
    about: 'journey.about',
    standing: (t, progress) =>
      t('journey.filled', {
        filled: countMedals(progress, 'filled'),
        total: journey().cards.length,
      }),
    start: (app) => new JourneyMap(app),
  },
  {
    icon: Layers,
    colour: 'violet',
    name: 'free.heading',
    about: 'practice.free',
    start: freeFoldOf,
  },
  {
    icon: Timer,
    colour: 'red',
    name: 'rush.heading',
    about: 'rush.about',
    standing: (t, progress) => bestInWords(t, bestRush(progress, null)),
    start: (app) => new RushActivity(app, 'fresh'),
  },
  {
    icon: CalendarDays,
    colour: 'red',
    name: 'rush.today',
    about: 'rush.aboutToday',
    standing: (t, progress, today) => bestInWords(t, bestRush(progress, today)),
    start: (app) => new RushActivity(app, 'today'),
  },
  {
    icon: Star,
    colour: 'teal',
    name: 'title.solo',
    about: 'practice.solo',
    start: (_app, home) => home.newSolo(),
  },
];

function bestInWords(t: TFunction, score: number): string {
  return score === 0 ? t('rush.noBest') : t('rush.best', { score });
}
