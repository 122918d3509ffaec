import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Press } from '../../input/controls.ts';
import { Button } from '../../widgets/Button.tsx';
import { useApp } from '../context.ts';
import { DialogActivity } from '../dialogs/dialog.tsx';

/** Nothing listens on the network before this is pressed. */
export function PhonesButton(): ReactNode {
  const { t } = useTranslation();
  const { phones, stack } = useApp();
  const open = async ({ device }: Press): Promise<void> => {
    phones.open();
    await stack.openWhenLoaded(
      import('./PhonesDialog.tsx'),
      ({ PhonesDialog }) =>
        new DialogActivity(stack, (props) => <PhonesDialog {...props} />, device),
    );
  };
  if (!useStore(phones.mayBeAdded)) return null;
  return (
    <Button icon={Smartphone} onPress={open}>
      {t('phones.add')}
    </Button>
  );
}
