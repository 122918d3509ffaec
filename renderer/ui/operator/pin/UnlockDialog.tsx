import type { TFunction } from 'i18next';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Unlocking } from '../../../platform/kiosk.ts';
import { attempt, closeOperator, tryPin } from '../../../store/kiosk/operator.ts';
import { inMinutes, useSecondsUntil } from '../../useCountdown.ts';
import { Button } from '../../widgets/Button.tsx';
import { Panel } from '../Panel.tsx';
import { usePresence } from '../usePresence.ts';
import { PinPad } from './PinPad.tsx';

/** A customer who found the gesture must not leave the kiosk showing this. */
const PATIENCE_MS = 20_000;

interface LastTry {
  readonly status: Unlocking['status'] | 'none' | 'checking';
  readonly waitsUntil: number;
}

export function UnlockDialog(): ReactNode {
  const { t } = useTranslation();
  const [{ status, waitsUntil }, setLastTry] = useState<LastTry>({ status: 'none', waitsUntil: 0 });
  const seconds = useSecondsUntil(performance, waitsUntil);
  usePresence(PATIENCE_MS, closeOperator);

  const enter = async (pin: string): Promise<void> => {
    setLastTry({ status: 'checking', waitsUntil: 0 });
    let outcome: LastTry = { status: 'none', waitsUntil: 0 };
    await attempt(async () => {
      const unlocking = await tryPin(pin);
      const waitsUntil = 'waitMs' in unlocking ? performance.now() + unlocking.waitMs : 0;
      outcome = { status: unlocking.status, waitsUntil };
    });
    setLastTry(outcome);
  };

  const hasNoPin = status === 'noPin';
  return (
    <Panel
      heading={t(hasNoPin ? 'operator.pin.none.heading' : 'operator.pin.heading')}
      note={t(hasNoPin ? 'operator.pin.none.note' : 'operator.pin.note')}
      onBack={closeOperator}
      buttons={<Button onPress={closeOperator}>{t('operator.pin.leave')}</Button>}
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
