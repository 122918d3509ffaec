import { type ReactNode, useRef, useState } from 'react';
import { Input, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { shortened, tidied } from '../../../store/kiosk/cafeNames.ts';
import { Button } from '../../widgets/Button.tsx';
import { useControl } from '../../widgets/control.tsx';
import { Panel } from '../Panel.tsx';
import { Keyboard } from './Keyboard.tsx';
import css from './naming.module.css';

interface NameDialogProps {
  readonly heading: string;
  readonly name: string;
  /** What an empty name stands for. */
  readonly placeholder: string;
  readonly onDone: (name: string) => void;
  readonly onCancel: () => void;
}

/** A name, written on the screen's keyboard, on a real one, or on both. */
export function NameDialog(props: NameDialogProps): ReactNode {
  const { heading, placeholder, onDone, onCancel } = props;
  const { t } = useTranslation();
  const [text, setText] = useState(props.name);
  const input = useRef<HTMLInputElement>(null);
  const focus = (): void => input.current?.focus();
  const field = useControl<HTMLDivElement>({ onPress: focus });
  const finish = (): void => onDone(tidied(text));

  const buttons = (
    <>
      <Button onPress={onCancel}>{t('operator.cancel')}</Button>
      <Button tone="gold" onPress={finish}>
        {t('settings.done')}
      </Button>
    </>
  );
  return (
    <Panel heading={heading} onBack={onCancel} buttons={buttons}>
      <TextField
        ref={field.ref}
        aria-label={heading}
        className={css.field}
        value={text}
        onChange={(typed) => setText(shortened(typed))}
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
            key === 'Enter' && !nativeEvent.isComposing && finish()
          }
        />
      </TextField>
      <Keyboard
        text={text}
        onChange={(changed, { device }) => {
          setText(shortened(changed));
          // The arrow keys keep their place among the letters.
          if (device !== 'keyboard') focus();
        }}
      />
    </Panel>
  );
}
