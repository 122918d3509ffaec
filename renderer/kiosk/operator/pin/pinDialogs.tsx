import type { TFunction } from 'i18next';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useApp } from '../../../app/context.ts';
import type { Unlocking } from '../../../platform/shell.ts';
import { Button } from '../../../widgets/Button.tsx';
import { DoneButton } from '../../../widgets/Sheet.tsx';
import { inMinutes, useSecondsUntil } from '../../../widgets/useCountdown.ts';
import { useIdleTimeout, useOperator } from '../hooks.ts';
import { Panel } from '../Panel.tsx';
import { DIGITS, PinPad } from './PinPad.tsx';

/** A customer who found the gesture must not leave the kiosk showing this. */
const IDLE_TIMEOUT_MS = 20_000;

interface LastTry {
  readonly status: Unlocking['status'] | 'none' | 'checking';
  readonly waitsUntil: number;
}

export function UnlockDialog(): ReactNode {
  const { t } = useTranslation();
  const { clock } = useApp();
  const operator = useOperator();
  const [{ status, waitsUntil }, setLastTry] = useState<LastTry>({ status: 'none', waitsUntil: 0 });
  const seconds = useSecondsUntil(clock, waitsUntil);
  useIdleTimeout(IDLE_TIMEOUT_MS, operator.close);

  const enter = async (pin: string): Promise<void> => {
    setLastTry({ status: 'checking', waitsUntil: 0 });
    let outcome: LastTry = { status: 'none', waitsUntil: 0 };
    await operator.attempt(async () => {
      const unlocking = await operator.tryPin(pin);
      const waitsUntil = 'waitMs' in unlocking ? clock.now() + unlocking.waitMs : 0;
      outcome = { status: unlocking.status, waitsUntil };
    });
    setLastTry(outcome);
  };

  const hasNoPin = status === 'noPin';
  return (
    <Panel
      heading={t(hasNoPin ? 'operator.pin.none.heading' : 'operator.pin.heading')}
      note={t(hasNoPin ? 'operator.pin.none.note' : 'operator.pin.note')}
      onBack={operator.close}
      buttons={<Button onPress={operator.close}>{t('operator.pin.leave')}</Button>}
    >
      {!hasNoPin && (
        <PinPad
          message={messageOf(t, status, seconds)}
          isDisabled={status === 'checking' || seconds > 0}
          onEnter={enter}
        />
      )}
    </Panel>
  );
}

function messageOf(t: TFunction, status: LastTry['status'], seconds: number): string | null {
  if (status !== 'wrong' && status !== 'tooSoon') return null;
  if (seconds === 0) return t(`operator.pin.${status}.again`);
  return t(`operator.pin.${status}.wait`, { wait: inMinutes(seconds) });
}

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
  const { endTask } = useOperator();
  const { isRepeat, isSet, pad } = useNewPin();
  if (isSet) {
    return (
      <Panel
        heading={t('operator.newPin.changed')}
        onBack={endTask}
        buttons={<DoneButton onPress={endTask} />}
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
  const { attempt, data } = useOperator();
  const [first, setFirst] = useState<string | null>(null);
  const [status, setStatus] = useState<'entering' | 'differed' | 'saving' | 'set'>('entering');

  const enter = async (pin: string): Promise<void> => {
    if (pin !== first) {
      setStatus(first === null ? 'entering' : 'differed');
      setFirst(first === null ? pin : null);
      return;
    }
    setStatus('saving');
    await attempt(() => data.shell.call('setPin', pin).then(() => setStatus('set')));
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
