import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Progress } from '../../../engine/formats/profiles.ts';
import { MEDALS } from '../../../engine/practice/medals.ts';
import { countMedals } from '../../../engine/practice/progress.ts';
import { MedalView } from '../practice/journey/MedalView.tsx';
import css from './Profiles.module.css';

const NOT_YET = '–';

export function RecordList({ progress }: { progress: Progress }): ReactNode {
  const { t } = useTranslation();
  const { matches, fastestServeMs, rush } = progress;
  return (
    <dl className={css.records}>
      {MEDALS.map((medal) => (
        <div key={medal}>
          <dt>
            <MedalView medal={medal} isNamed />
            {t(`journey.medals.${medal}`)}
          </dt>
          <dd>{countMedals(progress, medal)}</dd>
        </div>
      ))}
      <div>
        <dt>{t('profiles.records.rush')}</dt>
        <dd>{rush.best || NOT_YET}</dd>
      </div>
      <div>
        <dt>{t('profiles.records.matches')}</dt>
        <dd>{matches.played === 0 ? NOT_YET : t('profiles.records.ofMatches', matches)}</dd>
      </div>
      <div>
        <dt>{t('profiles.records.fastest')}</dt>
        <dd>
          {fastestServeMs === null
            ? NOT_YET
            : t('check.serveTime', { seconds: fastestServeMs / 1000 })}
        </dd>
      </div>
    </dl>
  );
}
