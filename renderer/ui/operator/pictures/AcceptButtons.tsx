import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { attempt, endTask } from '../../../store/kiosk/operator.ts';
import { Button } from '../../widgets/Button.tsx';

/** Nothing changes until the second of these is pressed. If that fails, the draft stays open. */
export function AcceptButtons(props: { label: string; adopt: () => Promise<void> }): ReactNode {
  const { t } = useTranslation();
  const [isBusy, setIsBusy] = useState(false);
  const accept = async (): Promise<void> => {
    setIsBusy(true);
    await attempt(() => props.adopt().then(endTask));
    setIsBusy(false);
  };
  return (
    <>
      <Button isDisabled={isBusy} onPress={endTask}>
        {t('operator.cancel')}
      </Button>
      <Button tone="gold" icon={Check} isDisabled={isBusy} onPress={accept}>
        {props.label}
      </Button>
    </>
  );
}
