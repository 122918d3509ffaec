import { ArrowBigUp, Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRef, useState } from 'react';
import { Input, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { lettersOf } from '../../engine/practice/names.ts';
import type { Press } from '../input/controls.ts';
import { isForInputMethod } from '../input/keyboard.ts';
import { Button } from './Button.tsx';
import { useControl } from './control.tsx';
import { Choice } from './fields.tsx';
import css from './NameEntry.module.css';

interface NameEntryProps {
  readonly label: string;
  /** What an empty name stands for. */
  readonly placeholder: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onEnter: () => void;
}

/** A name, written on the screen's keyboard, on a real one, or on both. */
export function NameEntry({
  label,
  placeholder,
  text,
  onChange,
  onEnter,
}: NameEntryProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const focus = (): void => input.current?.focus();
  const field = useControl<HTMLDivElement>({ onPress: focus });
  return (
    <>
      <TextField
        ref={field.ref}
        aria-label={label}
        className={css.field}
        value={text}
        onChange={onChange}
        autoFocus
      >
        <Input
          ref={input}
          placeholder={placeholder}
          dir="auto"
          autoComplete="off"
          spellCheck={false}
          // The system's own touch keyboard has keys that lead out of the game.
          inputMode="none"
          onKeyDown={({ key, nativeEvent }) =>
            key === 'Enter' && !isForInputMethod(nativeEvent) && onEnter()
          }
        />
      </TextField>
      <Keyboard
        text={text}
        onChange={(changed, { device }) => {
          onChange(changed);
          // The arrow keys keep their place among the letters.
          if (device !== 'keyboard') focus();
        }}
      />
    </>
  );
}

interface KeyboardProps {
  readonly text: string;
  readonly onChange: (text: string, press: Press) => void;
}

/** It writes at the end of the text, and begins with a capital. */
function Keyboard({ text, onChange }: KeyboardProps): ReactNode {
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
          onPress={change(lettersOf(text).slice(0, -1).join(''))}
        />
        <Button onPress={change('')}>{t('operator.keyboard.clear')}</Button>
      </div>
    </div>
  );
}

/** Rows of keys, in small letters. A real keyboard writes every other script. */
export const KEYBOARDS = {
  latin: ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm&-.'],
  accents: ['àáâãäåæąăçćč', 'ďđèéêëęěğìíî', 'ïıłñńňòóôõöø', 'őœřśšşßťùúûü', 'ůűýźżžșțðþāē'],
  greek: ['άέήίόύώϊϋ', 'ςερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'],
  cyrillic: ['ёєіїґўђјљњћџ', 'йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'],
  hebrew: ['קראטוןםפ', 'שדגכעיחלךף', 'זסבהנמצתץ׳'],
  signs: ['!?¡¿,:;"()', '+*/=%#@°№~', '€£$¥«»“”’·', '★♥♪'],
} as const;

type KeyboardName = keyof typeof KEYBOARDS;

const KEYBOARD_NAMES = Object.keys(KEYBOARDS) as KeyboardName[];

/** The one that comes up first. */
function keyboardFor(language: string): KeyboardName {
  if (language === 'ru') return 'cyrillic';
  return language === 'he' ? 'hebrew' : 'latin';
}

/** A letter whose capital is two letters, as that of ß is, stays as it is. */
export function capitalOf(letter: string): string {
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital : letter;
}
