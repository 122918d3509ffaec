import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { ENTRANTS } from '../../../engine/formats/tournament.ts';
import { looksBlank } from '../../../engine/practice/names.ts';
import type { NameScreen } from '../../app/phones/phoneView.ts';
import { CODE_DIGITS } from '../../platform/phones.ts';
import { Button } from '../../widgets/Button.tsx';
import { TextInput } from '../../widgets/fields.tsx';
import { Card } from './cards.tsx';
import css from './Phone.module.css';
import type { PhoneProps } from './PhoneScreens.tsx';

/** In UTF-16 units, of which one emoji can take a dozen. The game says when a name has too many letters. */
const LONGEST_TYPED = 100;

/** Before the phone has been let in. */
export function JoinForm({ phone: { connection } }: PhoneProps): ReactNode {
  const { t } = useTranslation();
  const { status, trouble } = useStore(connection.state);
  const [name, setName] = useState('');
  const [typedCode, setTypedCode] = useState('');
  const [lack, setLack] = useState<'name' | 'code' | null>(null);
  const needsCode =
    !connection.secret ||
    trouble === 'wrongCode' ||
    trouble === 'tooManyGuesses' ||
    trouble === 'closed';

  const join = (): void => {
    const code = typedCode.normalize('NFKC').replace(/\D/g, '');
    const lacksCode = needsCode && code.length !== CODE_DIGITS;
    setLack(looksBlank(name) ? 'name' : (lacksCode && 'code') || null);
    if (!looksBlank(name) && !lacksCode) connection.join(name, code);
  };
  const complaint = lack
    ? t(`phones.phone.lacks.${lack}`)
    : trouble && t(`phones.phone.troubles.${trouble}`);

  return (
    <Card heading="Crease Café">
      <Form onSubmit={join} complaint={complaint}>
        <NameInput value={name} onChange={setName} />
        {needsCode && (
          <TextInput
            label={t('phones.phone.code')}
            placeholder={t('phones.phone.code')}
            inputMode="numeric"
            maxLength={2 * CODE_DIGITS}
            value={typedCode}
            onChange={setTypedCode}
          />
        )}
        <Button tone="gold" isDisabled={status !== 'out'} onPress={join}>
          {t('phones.phone.join')}
        </Button>
      </Form>
    </Card>
  );
}

/** The game has refused a name, or a tournament does not have it yet. */
export function NameForm({
  phone: { host },
  screen: { refusal, isSignUp },
  name: sent,
}: PhoneProps & { screen: NameScreen; name: string }): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? sent;
  const send = (): void => host.act({ type: 'name', name, isClaim: false });
  const complaint =
    refusal &&
    t(`tournament.faults.${refusal.fault}`, {
      name: sent,
      letters: refusal.mostLetters,
      most: ENTRANTS.most,
    });

  return (
    <Card heading={isSignUp ? t('tournament.heading') : 'Crease Café'}>
      <Form onSubmit={send} complaint={complaint}>
        <NameInput value={name} onChange={setTyped} />
        <Button tone="gold" onPress={send}>
          {t(isSignUp ? 'tournament.signUp' : 'phones.phone.join')}
        </Button>
        {refusal?.mayClaim && (
          <Button onPress={() => host.act({ type: 'name', name: sent, isClaim: true })}>
            {t('phones.phone.claim')}
          </Button>
        )}
      </Form>
    </Card>
  );
}

function NameInput(props: { value: string; onChange: (name: string) => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <TextInput
      {...props}
      label={t('phones.phone.name')}
      placeholder={t('phones.phone.name')}
      maxLength={LONGEST_TYPED}
    />
  );
}

interface FormProps {
  readonly complaint: string | null;
  readonly children: ReactNode;
  onSubmit(): void;
}

function Form({ complaint, children, onSubmit }: FormProps): ReactNode {
  return (
    <form
      className={css.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {complaint && <p role="alert">{complaint}</p>}
      {children}
      {/* It makes the keyboard's own Go work. */}
      <input type="submit" hidden />
    </form>
  );
}
