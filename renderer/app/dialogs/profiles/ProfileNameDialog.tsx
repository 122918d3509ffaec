import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LONGEST_NAME } from '../../../../engine/formats/preferences.ts';
import { MOST_PROFILES } from '../../../../engine/formats/profiles.ts';
import { hasAchieved } from '../../../../engine/practice/progress.ts';
import {
  isNameTaken,
  withCurrentRenamed,
  withProfile,
} from '../../../../engine/practice/roster.ts';
import { Button } from '../../../widgets/Button.tsx';
import dialogCss from '../../../widgets/dialogs.module.css';
import { TextInput, Toggle } from '../../../widgets/fields.tsx';
import { range } from '../../../widgets/range.ts';
import { Sheet } from '../../../widgets/Sheet.tsx';
import { useApp } from '../../context.ts';
import type { DialogProps } from '../dialog.tsx';
import css from './Profiles.module.css';

interface ProfileNameDialogProps extends DialogProps {
  /** The profile's present name, or null for a new one. */
  readonly renamed: string | null;
}

export function ProfileNameDialog({ renamed, close }: ProfileNameDialogProps): ReactNode {
  const { t } = useTranslation();
  const { saved } = useApp();
  const all = useStore(saved.profiles);
  const [typed, setTyped] = useState(renamed ?? '');
  // Most likely the first profile is made by the person who has been playing as the guest.
  const [takesGuests, setTakesGuests] = useState(all.profiles.length === 0);
  // Somebody with only a pad cannot type, and gets a name that is still free.
  const givenName =
    renamed ??
    range(1, MOST_PROFILES)
      .map((number) => t('names.person', { number }))
      .find((free) => !isNameTaken(all, free, null));
  const name = typed.trim() || givenName || '';
  const isTaken = isNameTaken(all, name, renamed);
  const offersGuests = renamed === null && hasAchieved(all.guest);

  const accept = (): void => {
    if (isTaken) return;
    saved.profiles.setState((profiles) =>
      renamed === null
        ? withProfile(profiles, name, offersGuests && takesGuests)
        : withCurrentRenamed(profiles, name),
    );
    close();
  };

  return (
    <Sheet heading={t(renamed === null ? 'profiles.add' : 'profiles.rename')}>
      <form
        ref={focusField}
        className={css.form}
        onSubmit={(event) => {
          event.preventDefault();
          accept();
        }}
      >
        <TextInput
          label={t('profiles.name')}
          placeholder={givenName ?? ''}
          maxLength={LONGEST_NAME}
          value={typed}
          onChange={setTyped}
        />
        <p role="alert">{isTaken && t('profiles.taken')}</p>
        {offersGuests && (
          <Toggle
            label={t('profiles.takeGuests')}
            showsLabel
            isOn={takesGuests}
            onChange={setTakesGuests}
          />
        )}
      </form>
      <div className={dialogCss.buttons}>
        <Button onPress={close}>{t('profiles.cancel')}</Button>
        <Button tone="gold" isDisabled={isTaken} onPress={accept}>
          {t('settings.done')}
        </Button>
      </div>
    </Sheet>
  );
}

function focusField(form: HTMLFormElement | null): void {
  form?.querySelector('input')?.focus();
}
