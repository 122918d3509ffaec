import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { kioskShell } from '../../../platform/kiosk.ts';
import { attempt, endTask } from '../../../store/kiosk/operator.ts';
import { Button } from '../../widgets/Button.tsx';
import { Panel } from '../Panel.tsx';
import { DIGITS, PinPad } from './PinPad.tsx';

export function FirstPinDialog(): ReactNode {
  const { t } = useTranslation();
  const { isRepeat, pad } = useNewPin();
  return (
    <Panel
      heading={t(isRepeat ? 'operator.newPin.repeat' : 'operator.newPin.first')}
      note={t('operator.newPin.firstNote', DIGITS)}
    >
      {pad}
    </Panel>
  );
}

export function ChangePinDialog(): ReactNode {
  const { t } = useTranslation();
  const { isRepeat, isSet, pad } = useNewPin();
  if (isSet) {
    return (
      <Panel
        heading={t('operator.newPin.changed')}
        onBack={endTask}
        buttons={
          <Button tone="gold" onPress={endTask}>
            {t('settings.done')}
          </Button>
        }
      />
    );
  }
  return (
    <Panel
      heading={t(isRepeat ? 'operator.newPin.repeat' : 'operator.newPin.change')}
      note={t('operator.newPin.changeNote', DIGITS)}
      onBack={endTask}
      buttons={<Button onPress={endTask}>{t('operator.cancel')}</Button>}
    >
      {pad}
    </Panel>
  );
}

/** A PIN is set once it has been entered twice alike. */
function useNewPin(): { isRepeat: boolean; isSet: boolean; pad: ReactNode } {
  const { t } = useTranslation();
  const [first, setFirst] = useState<string | null>(null);
  const [status, setStatus] = useState<'entering' | 'differed' | 'saving' | 'set'>('entering');

  const enter = async (pin: string): Promise<void> => {
    if (pin !== first) {
      setStatus(first === null ? 'entering' : 'differed');
      setFirst(first === null ? pin : null);
      return;
    }
    setStatus('saving');
    await attempt(() =>
      kioskShell()
        .call('setPin', pin)
        .then(() => setStatus('set')),
    );
    setStatus((status) => (status === 'set' ? status : 'entering'));
    setFirst(null);
  };

  const message = status === 'differed' ? t('operator.newPin.differed') : null;
  return {
    isRepeat: first !== null,
    isSet: status === 'set',
    pad: <PinPad message={message} isDisabled={status === 'saving'} onEnter={enter} />,
  };
}
