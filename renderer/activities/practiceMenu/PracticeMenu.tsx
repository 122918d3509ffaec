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
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Progress } from '../../../engine/formats/profiles.ts';
import { journey } from '../../../engine/practice/journey.ts';
import { LESSONS } from '../../../engine/practice/lessons.ts';
import { bestRush, countMedals } from '../../../engine/practice/progress.ts';
import { type Activity, BARE_TABLE } from '../../app/activity.ts';
import { useApp, useProgress } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { ProfileButton } from '../../app/dialogs/profiles/ProfilesDialog.tsx';
import { ANY_DEVICE } from '../../input/policy.ts';
import { localDate } from '../../platform/clock.ts';
import { Button } from '../../widgets/Button.tsx';
import { MenuCard } from '../../widgets/MenuCard.tsx';
import { freeFoldOf } from '../freeFold/FreeFoldActivity.tsx';
import type { Home } from '../home/Home.tsx';
import { JourneyMap } from '../journey/JourneyMap.tsx';
import { LessonsActivity } from '../lessons/LessonsActivity.tsx';
import { RushActivity } from '../rush/RushActivity.tsx';
import { bestInWords } from '../rush/RushScreen.tsx';
import css from './PracticeMenu.module.css';

/** An entry in the menu "On your own". */
interface Mode {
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

/** "On your own": all that one player can do, which keeps it off the title screen. */
export class PracticeMenu implements Activity {
  readonly view = BARE_TABLE;
  readonly input = ANY_DEVICE;
  readonly Screen = (): ReactNode => <MenuScreen menu={this} />;

  constructor(private readonly home: Home) {}

  start(mode: Mode): void {
    const { app } = this.home;
    app.stack.open(mode.start(app, this.home));
  }

  back(): void {
    this.home.app.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {}
}

function MenuScreen({ menu }: { menu: PracticeMenu }): ReactNode {
  const { t } = useTranslation();
  return (
    <MenuCard
      heading={t('practice.heading')}
      dishes={['pretzel', 'cupcake']}
      onBack={() => menu.back()}
      footer={<ProfileButton />}
    >
      <div className={css.modes}>
        {MODES.map((mode) => (
          <ModeButton key={mode.name} mode={mode} onPress={() => menu.start(mode)} />
        ))}
      </div>
    </MenuCard>
  );
}

function ModeButton({ mode, onPress }: { mode: Mode; onPress: () => void }): ReactNode {
  const { t } = useTranslation();
  const progress = useProgress();
  const today = localDate(useApp().clock.date());
  return (
    <Button className={css.mode} onPress={onPress}>
      <span className={css.emblem} style={{ '--enamel': `var(--${mode.colour})` } as CSSProperties}>
        <mode.icon size="1em" strokeWidth={2.2} aria-hidden />
      </span>
      <strong>{t(mode.name)}</strong>
      <span className={css.about}>{t(mode.about)}</span>
      {mode.standing && <small>{mode.standing(t, progress, today)}</small>}
    </Button>
  );
}
