import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialog } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';

export function LanguageButton(): ReactNode {
  const { t } = useTranslation();
  return (
    <Button
      tone="quiet"
      icon={Globe}
      label={t('language.heading')}
      onPress={({ device }) => openDialog('language', device)}
    />
  );
}
