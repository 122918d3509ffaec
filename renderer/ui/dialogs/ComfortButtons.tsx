import { Accessibility, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialog } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';

/** The ways to the language and to the comfort settings, which every menu of settings offers. */
export function ComfortButtons(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Button icon={Globe} onPress={({ device }) => openDialog('language', device)}>
        {t('language.heading')}
      </Button>
      <Button icon={Accessibility} onPress={({ device }) => openDialog('comfort', device)}>
        {t('access.heading')}
      </Button>
    </>
  );
}
