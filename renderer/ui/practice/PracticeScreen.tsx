import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { showMenu } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';

export function PracticeScreen(): ReactNode {
  const { t } = useTranslation();
  return <Button onPress={() => showMenu('free')}>{t('free.heading')}</Button>;
}
