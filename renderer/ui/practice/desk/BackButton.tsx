import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../widgets/Button.tsx';

/** For the corner of the chalkboard. */
export function BackButton({ onPress }: { onPress: () => void }): ReactNode {
  const { t } = useTranslation();
  return <Button tone="quiet" icon={ArrowLeft} label={t('menu.back')} onPress={() => onPress()} />;
}
