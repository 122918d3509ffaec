import { Accessibility } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialog } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';

export function ComfortButton(): ReactNode {
  const { t } = useTranslation();
  return (
    <Button
      tone="quiet"
      icon={Accessibility}
      label={t('access.heading')}
      onPress={({ device }) => openDialog('comfort', device)}
    />
  );
}
