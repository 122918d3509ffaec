import { Check, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MOST_PROFILES } from '../../../engine/formats/profiles.ts';
import { withoutCurrent } from '../../../engine/practice/roster.ts';
import { closeDialog } from '../../store/game.ts';
import { changeProfiles, currentName, currentProgress, useProfiles } from '../../store/profiles.ts';
import dialogCss from '../dialogs/dialogs.module.css';
import { Button } from '../widgets/Button.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { ProfileNameDialog } from './ProfileNameDialog.tsx';
import css from './Profiles.module.css';
import { RecordList } from './RecordList.tsx';

export function ProfilesDialog(): ReactNode {
  const { t } = useTranslation();
  const all = useProfiles();
  const current = currentName(all);
  const [task, setTask] = useState<'add' | 'rename' | 'delete' | null>(null);
  const endTask = (): void => setTask(null);

  if (task === 'add') return <ProfileNameDialog renamed={null} onClose={endTask} />;
  if (task === 'rename') return <ProfileNameDialog renamed={current} onClose={endTask} />;
  if (task === 'delete' && current) return <DeleteDialog name={current} onClose={endTask} />;
  return (
    <Sheet heading={t('profiles.heading')}>
      <div className={css.pages}>
        <div className={css.names}>
          {[null, ...all.profiles.map(({ name }) => name)].map((name) => (
            <NameButton key={name ?? ''} name={name} isCurrent={name === current} />
          ))}
          {all.profiles.length < MOST_PROFILES && (
            <Button icon={Plus} className={css.add} onPress={() => setTask('add')}>
              {t('profiles.add')}
            </Button>
          )}
        </div>
        <div className={css.sheet}>
          <RecordList progress={currentProgress(all)} />
          {current ? (
            <div className={css.tasks}>
              <Button icon={Pencil} onPress={() => setTask('rename')}>
                {t('profiles.rename')}
              </Button>
              <Button icon={Trash2} onPress={() => setTask('delete')}>
                {t('profiles.delete')}
              </Button>
            </div>
          ) : (
            <p className={css.note}>{t('profiles.guestNote')}</p>
          )}
        </div>
      </div>
      <div className={dialogCss.buttons}>
        <Button tone="gold" onPress={closeDialog}>
          {t('settings.done')}
        </Button>
      </div>
    </Sheet>
  );
}

function NameButton({ name, isCurrent }: { name: string | null; isCurrent: boolean }): ReactNode {
  const { t } = useTranslation();
  const shown = name ?? t('profiles.guest');
  return (
    <Button
      tone={isCurrent ? 'quiet' : 'plain'}
      icon={isCurrent ? Check : undefined}
      label={isCurrent ? t('profiles.playing', { name: shown }) : undefined}
      className={css.named}
      onPress={() => changeProfiles((profiles) => ({ ...profiles, current: name }))}
    >
      <bdi>{shown}</bdi>
    </Button>
  );
}

function DeleteDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const confirm = (): void => {
    changeProfiles(withoutCurrent);
    onClose();
  };
  return (
    <Sheet heading={t('profiles.confirm.heading', { name })} note={t('profiles.confirm.note')}>
      <div className={dialogCss.buttons}>
        <Button tone="gold" onPress={onClose}>
          {t('profiles.cancel')}
        </Button>
        <Button tone="quiet" icon={Trash2} onPress={confirm}>
          {t('profiles.delete')}
        </Button>
      </div>
    </Sheet>
  );
}
