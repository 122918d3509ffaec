import { User } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { lettersOf, onOneLine } from '../../../engine/practice/names.ts';
import { Button } from '../../widgets/Button.tsx';
import css from '../../widgets/dialogs.module.css';
import { NameEntry } from '../../widgets/NameEntry.tsx';
import { DoneButton, Sheet } from '../../widgets/Sheet.tsx';
import type { DialogProps } from './dialog.tsx';

interface PlayerNameProps extends DialogProps {
  readonly heading: string;
  readonly name?: string;
  readonly placeholder?: string;
  readonly mostLetters: number;
  /** Names that can be picked at one press. */
  readonly known?: readonly string[];
  /** Takes the name, or says why not. */
  readonly onName: (name: string) => string | undefined;
}

/** Lets any device give a player's name. */
export function PlayerNameDialog(props: PlayerNameProps): ReactNode {
  const { heading, placeholder = '', mostLetters, known = [], onName, close } = props;
  const { t } = useTranslation();
  const [text, setText] = useState(props.name ?? '');
  const [refusal, setRefusal] = useState<string>();
  const give = (name: string): void => {
    const why = onName(onOneLine(name));
    if (why) setRefusal(why);
    else close();
  };

  return (
    <Sheet heading={heading}>
      <div className={css.naming}>
        <div className={css.known}>
          {refusal && <p role="alert">{refusal}</p>}
          {!refusal &&
            known.map((name) => (
              <Button key={name} icon={User} onPress={() => give(name)}>
                <bdi>{name}</bdi>
              </Button>
            ))}
        </div>
        <NameEntry
          label={heading}
          placeholder={placeholder}
          text={text}
          onEnter={() => give(text)}
          onChange={(typed) => {
            setRefusal(undefined);
            setText(lettersOf(typed).slice(0, mostLetters).join(''));
          }}
        />
        <div className={css.buttons}>
          <Button onPress={close}>{t('operator.cancel')}</Button>
          <DoneButton onPress={() => give(text)} />
        </div>
      </div>
    </Sheet>
  );
}
