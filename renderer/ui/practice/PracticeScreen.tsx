import {
  CalendarDays,
  GraduationCap,
  Layers,
  type LucideIcon,
  Route,
  Star,
  Timer,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { journey } from '../../../engine/practice/journey.ts';
import { LESSONS } from '../../../engine/practice/lessons.ts';
import { bestRush, countMedals } from '../../../engine/practice/progress.ts';
import { showMenu } from '../../store/game.ts';
import { startLessons, startRush } from '../../store/practice/practice.ts';
import { currentProgress, useProfiles } from '../../store/profiles.ts';
import { startSolo } from '../../store/quickPlay.ts';
import { today } from '../../store/today.ts';
import { ProfileButton } from '../profiles/ProfileButton.tsx';
import { Button } from '../widgets/Button.tsx';
import { MenuCard } from './MenuCard.tsx';
import css from './PracticeScreen.module.css';

/** All that one player can do, which keeps it off the title screen. */
export function PracticeScreen(): ReactNode {
  const { t } = useTranslation();
  const progress = useProfiles(currentProgress);
  const bestOn = (date: string | null): string => {
    const score = bestRush(progress, date);
    return score === 0 ? t('rush.noBest') : t('rush.best', { score });
  };
  return (
    <MenuCard
      heading={t('practice.heading')}
      dishes={['pretzel', 'cupcake']}
      onBack={() => showMenu('title')}
      footer={<ProfileButton />}
      className={css.ways}
    >
      <Way
        icon={GraduationCap}
        name={t('lessons.heading')}
        about={t('lessons.about')}
        standing={t('lessons.done', { done: progress.lessons.length, total: LESSONS.length })}
        onPress={startLessons}
      />
      <Way
        icon={Route}
        name={t('journey.heading')}
        about={t('journey.about')}
        standing={t('journey.filled', {
          filled: countMedals(progress, 'filled'),
          total: journey().cards.length,
        })}
        onPress={() => showMenu('journey')}
      />
      <Way
        icon={Layers}
        name={t('free.heading')}
        about={t('practice.free')}
        onPress={() => showMenu('free')}
      />
      <Way
        icon={Timer}
        name={t('rush.heading')}
        about={t('rush.about')}
        standing={bestOn(null)}
        onPress={() => startRush('fresh')}
      />
      <Way
        icon={CalendarDays}
        name={t('rush.today')}
        about={t('rush.aboutToday')}
        standing={bestOn(today())}
        onPress={() => startRush('today')}
      />
      <Way icon={Star} name={t('title.solo')} about={t('practice.solo')} onPress={startSolo} />
    </MenuCard>
  );
}

interface WayProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly about: string;
  readonly standing?: string;
  readonly onPress: () => void;
}

function Way({ icon: Icon, name, about, standing, onPress }: WayProps): ReactNode {
  return (
    <Button className={css.way} onPress={() => onPress()}>
      <span className={css.emblem}>
        <Icon size="1em" strokeWidth={2.2} aria-hidden />
      </span>
      <strong>{name}</strong>
      <span className={css.about}>{about}</span>
      {standing && <small>{standing}</small>}
    </Button>
  );
}
