import { Check, CircleUserRound, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LONGEST_NAME } from '../../../../engine/formats/preferences.ts';
import { MOST_PROFILES, type Progress } from '../../../../engine/formats/profiles.ts';
import { MEDALS } from '../../../../engine/practice/medals.ts';
import { countMedals, hasAchieved } from '../../../../engine/practice/progress.ts';
import {
  isNameTaken,
  refusalOfName,
  withCurrentRenamed,
  withoutCurrent,
  withProfile,
} from '../../../../engine/practice/roster.ts';
import type { Press } from '../../../input/controls.ts';
import { Button } from '../../../widgets/Button.tsx';
import dialogCss from '../../../widgets/dialogs.module.css';
import { TextInput, Toggle } from '../../../widgets/fields.tsx';
import { MedalView } from '../../../widgets/MedalView.tsx';
import { range } from '../../../widgets/range.ts';
import { DoneButton, Sheet } from '../../../widgets/Sheet.tsx';
import { useApp } from '../../context.ts';
import { currentName, currentProgress } from '../../saved/savedData.ts';
import { ConfirmDialog } from '../ConfirmDialog.tsx';
import { type DialogProps, useDialogOpener } from '../dialog.tsx';
import css from './Profiles.module.css';

/** Names the current profile, and leads to the profiles. */
export function ProfileButton(): ReactNode {
  const { t } = useTranslation();
  const name = useStore(useApp().saved.profiles, currentName) ?? t('profiles.guest');
  const open = useDialogOpener();
  return (
    <Button
      tone="quiet"
      icon={CircleUserRound}
      label={t('profiles.playing', { name })}
      className={css.named}
      onPress={open(ProfilesDialog)}
    >
      <bdi>{name}</bdi>
    </Button>
  );
}

function ProfilesDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const all = useStore(useApp().saved.profiles);
  const current = currentName(all);
  const open = useDialogOpener();
  const openNaming = (renamed: string | null): ((press: Press) => void) =>
    open((dialog) => <ProfileNameDialog {...dialog} renamed={renamed} />);
  return (
    <Sheet heading={t('profiles.heading')}>
      <div className={css.pages}>
        <div className={css.names}>
          {[null, ...all.profiles.map(({ name }) => name)].map((name) => (
            <NameButton key={name ?? ''} name={name} isCurrent={name === current} />
          ))}
          {all.profiles.length < MOST_PROFILES && (
            <Button icon={Plus} className={css.add} onPress={openNaming(null)}>
              {t('profiles.add')}
            </Button>
          )}
        </div>
        <div className={css.sheet}>
          <RecordList progress={currentProgress(all)} />
          {current ? (
            <div className={css.tasks}>
              <Button icon={Pencil} onPress={openNaming(current)}>
                {t('profiles.rename')}
              </Button>
              <Button
                icon={Trash2}
                onPress={open((dialog) => <DeleteDialog {...dialog} name={current} />)}
              >
                {t('profiles.delete')}
              </Button>
            </div>
          ) : (
            <p className={css.note}>{t('profiles.guestNote')}</p>
          )}
        </div>
      </div>
      <div className={dialogCss.buttons}>
        <DoneButton onPress={close} />
      </div>
    </Sheet>
  );
}

function NameButton({ name, isCurrent }: { name: string | null; isCurrent: boolean }): ReactNode {
  const { t } = useTranslation();
  const { profiles } = useApp().saved;
  const shown = name ?? t('profiles.guest');
  return (
    <Button
      tone={isCurrent ? 'quiet' : 'plain'}
      icon={isCurrent ? Check : undefined}
      label={isCurrent ? t('profiles.playing', { name: shown }) : undefined}
      className={css.named}
      onPress={() => profiles.setState({ current: name })}
    >
      <bdi>{shown}</bdi>
    </Button>
  );
}

function DeleteDialog({ name, close }: DialogProps & { name: string }): ReactNode {
  const { t } = useTranslation();
  const { profiles } = useApp().saved;
  return (
    <ConfirmDialog
      heading={t('profiles.confirm.heading', { name })}
      note={t('profiles.confirm.note')}
      yes={t('profiles.delete')}
      no={t('profiles.cancel')}
      icon={Trash2}
      onYes={() => profiles.setState(withoutCurrent)}
      close={close}
    />
  );
}

const NOT_YET = '–';

function RecordList({ progress }: { progress: Progress }): ReactNode {
  const { t } = useTranslation();
  const { matches, fastestServeMs, rush } = progress;
  const records = {
    rush: rush.best,
    matches: matches.played > 0 && t('profiles.records.ofMatches', matches),
    fastest: fastestServeMs !== null && t('check.serveTime', { seconds: fastestServeMs / 1000 }),
  };
  return (
    <dl className={css.records}>
      {MEDALS.map((medal) => (
        <div key={medal}>
          <dt>
            <MedalView medal={medal} isNamed />
            {t(`journey.medals.${medal}`)}
          </dt>
          <dd>{countMedals(progress, medal)}</dd>
        </div>
      ))}
      {(['rush', 'matches', 'fastest'] as const).map((name) => (
        <div key={name}>
          <dt>{t(`profiles.records.${name}`)}</dt>
          <dd>{records[name] || NOT_YET}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ProfileNameDialogProps extends DialogProps {
  /** The profile's present name, or null for a new one. */
  readonly renamed: string | null;
}

function ProfileNameDialog({ renamed, close }: ProfileNameDialogProps): ReactNode {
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
  const refusal = refusalOfName(all, name, renamed, t('profiles.guest'));
  const offersGuests = renamed === null && hasAchieved(all.guest);

  const accept = (): void => {
    if (refusal) return;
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
        <p role="alert">{refusal && t(`profiles.${refusal}`)}</p>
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
        <Button tone="gold" isDisabled={refusal !== null} onPress={accept}>
          {t('settings.done')}
        </Button>
      </div>
    </Sheet>
  );
}

function focusField(form: HTMLFormElement | null): void {
  form?.querySelector('input')?.focus();
}
