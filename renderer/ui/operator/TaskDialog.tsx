import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { kioskShell } from '../../platform/kiosk.ts';
import { useKiosk } from '../../store/kiosk/kiosk.ts';
import { attempt, changeSettings, endTask, type Task } from '../../store/kiosk/operator.ts';
import { clearBoard } from '../../store/kiosk/records.ts';
import { Button } from '../widgets/Button.tsx';
import { NameDialog } from './naming/NameDialog.tsx';
import { Panel } from './Panel.tsx';
import { LogoEditor } from './pictures/LogoEditor.tsx';
import { MenuEditor } from './pictures/MenuEditor.tsx';
import { ChangePinDialog } from './pin/NewPinDialog.tsx';

export function TaskDialog({ task }: { task: Task }): ReactNode {
  switch (task) {
    case 'name':
      return <CafeNameDialog />;
    case 'logo':
      return <LogoEditor />;
    case 'dishes':
      return <MenuEditor />;
    case 'pin':
      return <ChangePinDialog />;
    case 'clearToday':
      return <Confirmation of={task} onYes={() => clearBoard('today')} />;
    case 'clearAllTime':
      return <Confirmation of={task} onYes={() => clearBoard('allTime')} />;
    case 'quit':
      return <Confirmation of={task} onYes={() => attempt(() => kioskShell().call('quit'))} />;
  }
}

function CafeNameDialog(): ReactNode {
  const { t } = useTranslation();
  return (
    <NameDialog
      heading={t('operator.cafe.name')}
      name={useKiosk((kiosk) => kiosk.settings.cafeName)}
      placeholder={t('title.name')}
      onCancel={endTask}
      onDone={(cafeName) => {
        endTask();
        void changeSettings({ cafeName });
      }}
    />
  );
}

interface ConfirmationProps {
  readonly of: 'clearToday' | 'clearAllTime' | 'quit';
  readonly onYes: () => void;
}

function Confirmation({ of, onYes }: ConfirmationProps): ReactNode {
  const { t } = useTranslation();
  const confirm = (): void => {
    endTask();
    onYes();
  };
  return (
    <Panel
      heading={t(`operator.confirm.${of}.heading`)}
      note={t(`operator.confirm.${of}.note`)}
      onBack={endTask}
      buttons={
        <>
          <Button isMain onPress={endTask}>
            {t('operator.cancel')}
          </Button>
          <Button tone="gold" onPress={confirm}>
            {t(`operator.confirm.${of}.yes`)}
          </Button>
        </>
      }
    />
  );
}
