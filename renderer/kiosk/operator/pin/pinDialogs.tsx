import type { TFunction } from 'i18next';
import { Check, Delete } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useApp } from '../../../app/context.ts';
import type { Unlocking } from '../../../platform/shell.ts';
import { Button } from '../../../widgets/Button.tsx';
import { DoneButton } from '../../../widgets/Sheet.tsx';
import { inMinutes, useSecondsUntil } from '../../../widgets/useCountdown.ts';
import { useIdleTimeout, useKeys, useOperator } from '../hooks.ts';
import { Panel } from '../Panel.tsx';
import css from './PinPad.module.css';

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

const DIGITS = { least: 4, most: 12 };

interface PinPadProps {
  /** What came of the last try. */
  readonly message: string | null;
  readonly isDisabled: boolean;
  readonly onEnter: (pin: string) => void;
}

function PinPad({ message, isDisabled, onEnter }: PinPadProps): ReactNode {
  const { t } = useTranslation();
  const [pin, setPin] = useState('');
  const [isTooShort, setIsTooShort] = useState(false);
  const keys = useRef<HTMLDivElement>(null);

  const edit = (change: (pin: string) => string): void => {
    setIsTooShort(false);
    setPin((pin) => change(pin).slice(0, DIGITS.most));
  };
  const type = (digit: string): void => edit((pin) => pin + digit);
  const erase = (): void => edit((pin) => pin.slice(0, -1));
  const enter = (): void => {
    if (pin.length < DIGITS.least) {
      setIsTooShort(true);
      return;
    }
    setPin('');
    onEnter(pin);
  };

  useKeys((event) => {
    const digit = digitOf(event);
    if (isDisabled || (digit === undefined && event.key !== 'Backspace')) return;
    if (digit === undefined) erase();
    else type(digit);
    // Enter presses whatever has the focus.
    keys.current?.querySelector<HTMLElement>('[data-main]')?.focus();
  });

  const digitKey = (digit: string): ReactNode => (
    <Button key={digit} isDisabled={isDisabled} onPress={() => type(digit)}>
      {digit}
    </Button>
  );
  return (
    <div className={css.pad}>
      <output className={css.dots} aria-label={t('operator.pin.typed', { count: pin.length })}>
        {'•'.repeat(pin.length)}
      </output>
      <p role="alert">{isTooShort ? t('operator.pin.tooShort', DIGITS) : message}</p>
      <div ref={keys} className={css.keys} dir="ltr">
        {[...'123456789'].map(digitKey)}
        <Button icon={Delete} label={t('operator.erase')} isDisabled={isDisabled} onPress={erase} />
        {digitKey('0')}
        <Button
          tone="gold"
          icon={Check}
          label={t('operator.pin.enter')}
          isDisabled={isDisabled}
          onPress={enter}
        />
      </div>
    </div>
  );
}

/** On French and Czech keyboards the row of digits writes letters, unless Shift is held. */
function digitOf({ key, code }: KeyboardEvent): string | undefined {
  return /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
}
