import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useGame } from '../store/game.ts';
import { dismissTrouble, usePreferences } from '../store/preferences.ts';
import css from './Notice.module.css';
import { Button } from './widgets/Button.tsx';

export function TroubleNotice(): ReactNode {
  const { t } = useTranslation();
  const trouble = usePreferences((state) => state.trouble);
  const isPlaying = useGame((game) => game.table !== null);
  if (!trouble || isPlaying) return null;
  return (
    <div role="alert" className={css.notice}>
      <p>{t(`trouble.${trouble.kind}`, { cause: trouble.cause })}</p>
      <Button onPress={dismissTrouble}>{t('menu.close')}</Button>
    </div>
  );
}
