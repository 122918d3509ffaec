import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useGame } from '../store/game.ts';
import { dismissTroubles, type Trouble, useTroubles } from '../store/troubles.ts';
import css from './Notice.module.css';
import { Button } from './widgets/Button.tsx';

export function TroubleNotice(): ReactNode {
  const { t } = useTranslation();
  const troubles = useTroubles((state) => state.troubles);
  const isPlaying = useGame((game) => game.table !== null);
  if (troubles.length === 0 || isPlaying) return null;
  return (
    <div role="alert" className={css.notice}>
      <div>
        {troubles.map((trouble) => (
          <TroubleText key={`${trouble.data} ${trouble.kind}`} {...trouble} />
        ))}
      </div>
      <Button onPress={dismissTroubles}>{t('menu.close')}</Button>
    </div>
  );
}

function TroubleText({ data, kind, cause, keptAs }: Trouble): ReactNode {
  const { t } = useTranslation();
  const why = cause && t(`trouble.causes.${cause.fault}`, { detail: cause.detail });
  return (
    <p>
      {t(`trouble.${data}.${kind}`, { cause: why })} {keptAs && t('trouble.keptAs', { keptAs })}
    </p>
  );
}
