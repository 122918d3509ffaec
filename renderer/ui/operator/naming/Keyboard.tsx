import { ArrowBigUp, Delete } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Press } from '../../../input/controls.ts';
import { withoutLastLetter } from '../../../store/kiosk/cafeNames.ts';
import { Button } from '../../widgets/Button.tsx';
import { Choice } from '../../widgets/Choice.tsx';
import { capitalOf, KEYBOARD_NAMES, KEYBOARDS, keyboardFor } from './keyboards.ts';
import css from './naming.module.css';

interface KeyboardProps {
  readonly text: string;
  readonly onChange: (text: string, press: Press) => void;
}

/** It writes at the end of the text, and begins with a capital. */
export function Keyboard({ text, onChange }: KeyboardProps): ReactNode {
  const { t, i18n } = useTranslation();
  const [name, setName] = useState(keyboardFor(i18n.language));
  const [isShifted, setIsShifted] = useState(false);
  const isCapital = isShifted !== (text === '');
  const change = (changed: string) => (press: Press) => {
    setIsShifted(false);
    onChange(changed, press);
  };

  return (
    <div className={css.keyboard}>
      <Choice
        label={t('operator.keyboard.label')}
        options={KEYBOARD_NAMES}
        nameOf={(option) => t(`operator.keyboard.${option}`)}
        value={name}
        onChange={setName}
      />
      <div className={css.letters} dir="ltr">
        {KEYBOARDS[name].map((row) => (
          <div key={row}>
            {[...row].map((key) => {
              const letter = isCapital ? capitalOf(key) : key;
              return (
                <Button key={key} onPress={change(text + letter)}>
                  {letter}
                </Button>
              );
            })}
          </div>
        ))}
      </div>
      <div className={css.bottomRow}>
        <Button
          tone={isCapital ? 'quiet' : 'plain'}
          icon={ArrowBigUp}
          label={t('operator.keyboard.shift')}
          onPress={() => setIsShifted(!isShifted)}
        />
        <Button className={css.space} onPress={change(`${text} `)}>
          {t('operator.keyboard.space')}
        </Button>
        <Button
          icon={Delete}
          label={t('operator.erase')}
          onPress={change(withoutLastLetter(text))}
        />
        <Button onPress={change('')}>{t('operator.keyboard.clear')}</Button>
      </div>
    </div>
  );
}
