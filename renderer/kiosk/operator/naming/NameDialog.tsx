import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../widgets/Button.tsx';
import { NameEntry } from '../../../widgets/NameEntry.tsx';
import { Panel } from '../Panel.tsx';
import { shortened, tidied } from './cafeNames.ts';

interface NameDialogProps {
  readonly heading: string;
  readonly name: string;
  /** What an empty name stands for. */
  readonly placeholder: string;
  readonly onDone: (name: string) => void;
  readonly onCancel: () => void;
}

/** Asks the operator for the name of the café or of a dish. */
export function NameDialog(props: NameDialogProps): ReactNode {
  const { heading, placeholder, onDone, onCancel } = props;
  const { t } = useTranslation();
  const [text, setText] = useState(props.name);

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
      <NameEntry
        label={heading}
        placeholder={placeholder}
        text={text}
        onChange={(typed) => setText(shortened(typed))}
        onEnter={finish}
      />
    </Panel>
  );
}
