import { Check, type LucideIcon, Star, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Medal } from '../../engine/practice/medals.ts';
import css from './MedalView.module.css';

const EMBLEMS: Readonly<Record<Medal, LucideIcon>> = { filled: Check, par: Star, fast: Zap };

interface MedalViewProps {
  readonly medal: Medal;
  /** Only its hollow is shown. */
  readonly isLacking?: boolean;
  /** Words beside it name it already. */
  readonly isNamed?: boolean;
}

/** Each has a metal, a rim and an emblem of its own. */
export function MedalView({ medal, isLacking, isNamed }: MedalViewProps): ReactNode {
  const { t } = useTranslation();
  const Emblem = EMBLEMS[medal];
  return (
    <span
      role="img"
      aria-label={t(`journey.medals.${medal}`)}
      aria-hidden={isLacking || isNamed}
      className={css.medal}
      data-medal={isLacking ? 'none' : medal}
    >
      <Emblem size="0.95em" strokeWidth={medal === 'filled' ? 4.2 : 2.4} aria-hidden />
    </span>
  );
}
