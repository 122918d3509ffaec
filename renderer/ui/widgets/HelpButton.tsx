import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialog } from '../../store/game.ts';
import { Button } from './Button.tsx';

export function HelpButton(): ReactNode {
  const { t } = useTranslation();
  return (
    <Button
      tone="quiet"
      icon={CircleHelp}
      label={t('menu.help')}
      onPress={({ device }) => openDialog('help', device)}
    />
  );
}
