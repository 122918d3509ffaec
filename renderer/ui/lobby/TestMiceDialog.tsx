import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { MiceTable, useMiceNote } from './MiceTable.tsx';

export function TestMiceDialog(): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet heading={t('mice.heading')} note={useMiceNote()}>
      <MiceTable />
      <Button tone="gold" onPress={closeDialog}>
        {t('lobby.done')}
      </Button>
    </Sheet>
  );
}
