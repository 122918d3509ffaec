import { Check, CircleUserRound, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { MOST_PROFILES, type Progress } from '../../../../engine/formats/profiles.ts';
import { MEDALS } from '../../../../engine/practice/medals.ts';
import { countMedals } from '../../../../engine/practice/progress.ts';
import { withoutCurrent } from '../../../../engine/practice/roster.ts';
import type { Press } from '../../../input/controls.ts';
import { Button } from '../../../widgets/Button.tsx';
import dialogCss from '../../../widgets/dialogs.module.css';
import { MedalView } from '../../../widgets/MedalView.tsx';
import { DoneButton, Sheet } from '../../../widgets/Sheet.tsx';
import { useApp } from '../../context.ts';
import { currentName, currentProgress } from '../../saved/savedData.ts';
import { type DialogProps, useDialogOpener } from '../dialog.tsx';
import { ProfileNameDialog } from './ProfileNameDialog.tsx';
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
  const confirm = (): void => {
    profiles.setState(withoutCurrent);
    close();
  };
  return (
    <Sheet heading={t('profiles.confirm.heading', { name })} note={t('profiles.confirm.note')}>
      <div className={dialogCss.buttons}>
        <Button tone="gold" onPress={close}>
          {t('profiles.cancel')}
        </Button>
        <Button tone="quiet" icon={Trash2} onPress={confirm}>
          {t('profiles.delete')}
        </Button>
      </div>
    </Sheet>
  );
}

const NOT_YET = '–';

function RecordList({ progress }: { progress: Progress }): ReactNode {
  const { t } = useTranslation();
  const { matches, fastestServeMs, rush } = progress;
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
      <div>
        <dt>{t('profiles.records.rush')}</dt>
        <dd>{rush.best || NOT_YET}</dd>
      </div>
      <div>
        <dt>{t('profiles.records.matches')}</dt>
        <dd>{matches.played === 0 ? NOT_YET : t('profiles.records.ofMatches', matches)}</dd>
      </div>
      <div>
        <dt>{t('profiles.records.fastest')}</dt>
        <dd>
          {fastestServeMs === null
            ? NOT_YET
            : t('check.serveTime', { seconds: fastestServeMs / 1000 })}
        </dd>
      </div>
    </dl>
  );
}
