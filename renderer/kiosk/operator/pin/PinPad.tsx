import { Check, Delete } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../widgets/Button.tsx';
import { useKeys } from '../hooks.ts';
import css from './PinPad.module.css';

export const DIGITS = { least: 4, most: 12 };

interface PinPadProps {
  /** What came of the last try. */
  readonly message: string | null;
  readonly isDisabled: boolean;
  readonly onEnter: (pin: string) => void;
}

export function PinPad({ message, isDisabled, onEnter }: PinPadProps): ReactNode {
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

  useKeys(({ key }) => {
    if (isDisabled || !/^(\d|Backspace)$/.test(key)) return;
    if (key === 'Backspace') erase();
    else type(key);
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
