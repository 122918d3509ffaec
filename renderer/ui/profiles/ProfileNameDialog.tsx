import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LONGEST_NAME } from '../../../engine/formats/preferences.ts';
import { MOST_PROFILES } from '../../../engine/formats/profiles.ts';
import { hasAchieved } from '../../../engine/practice/progress.ts';
import { isNameTaken, withCurrentRenamed, withProfile } from '../../../engine/practice/roster.ts';
import { changeProfiles, useProfiles } from '../../store/profiles.ts';
import dialogCss from '../dialogs/dialogs.module.css';
import { range } from '../range.ts';
import { Button } from '../widgets/Button.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { TextInput } from '../widgets/TextInput.tsx';
import { Toggle } from '../widgets/Toggle.tsx';
import css from './Profiles.module.css';

interface ProfileNameDialogProps {
  /** The profile's present name, or null for a new one. */
  readonly renamed: string | null;
  readonly onClose: () => void;
}

export function ProfileNameDialog({ renamed, onClose }: ProfileNameDialogProps): ReactNode {
  const { t } = useTranslation();
  const all = useProfiles();
  const [typed, setTyped] = useState(renamed ?? '');
  // Most likely the first profile is that of whoever has been playing as the guest.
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
    changeProfiles((profiles) =>
      renamed === null
        ? withProfile(profiles, name, offersGuests && takesGuests)
        : withCurrentRenamed(profiles, name),
    );
    onClose();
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
        <Button onPress={onClose}>{t('profiles.cancel')}</Button>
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
