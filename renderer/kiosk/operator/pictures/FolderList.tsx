import { Folder, RefreshCw, Usb } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OwnDish } from '../../../art/dishes.ts';
import type { PictureFolder, Refusal } from '../../../platform/shell.ts';
import { Button } from '../../../widgets/Button.tsx';
import { FaultList } from '../../Faults.tsx';
import { useOperator } from '../hooks.ts';
import panel from '../Panel.module.css';
import { Panel, usePages } from '../Panel.tsx';
import { fitFolder } from './cafeDrafts.ts';
import css from './chooser.module.css';

const FOLDERS_A_PAGE = 10;

interface FolderListProps {
  readonly note: string;
  readonly onChoose: (folder: PictureFolder) => void;
  readonly onBack: () => void;
}

/** The system's own dialog would lead out of the game. */
export function FolderList({ note, onChoose, onBack }: FolderListProps): ReactNode {
  const { t } = useTranslation();
  const { attempt, data } = useOperator();
  const [folders, setFolders] = useState<readonly PictureFolder[] | null>(null);
  const { shown, pager } = usePages(folders ?? [], FOLDERS_A_PAGE);
  useEffect(() => {
    if (!folders) void attempt(() => data.shell.call('listPictureFolders').then(setFolders));
  }, [attempt, data, folders]);

  const buttons = (
    <>
      <Button onPress={onBack}>{t('menu.back')}</Button>
      <Button icon={RefreshCw} className={panel.apart} onPress={() => setFolders(null)}>
        {t('operator.folders.again')}
      </Button>
      {pager}
    </>
  );
  return (
    <Panel heading={t('operator.folders.heading')} note={note} onBack={onBack} buttons={buttons}>
      {shown.length === 0 ? (
        <p role="status" className={css.message}>
          {t(folders ? 'operator.folders.none' : 'operator.folders.looking')}
        </p>
      ) : (
        <div className={css.folders}>
          {shown.map((folder) => (
            <Button
              key={folder.path}
              icon={folder.place === 'drive' ? Usb : Folder}
              onPress={() => onChoose(folder)}
            >
              <span>
                <bdi className={panel.oneLine}>{folder.name}</bdi>
                <small className={panel.note}>
                  {t(`operator.folders.places.${folder.place}`, { count: folder.files.length })}
                </small>
              </span>
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}

const REFUSALS_A_PAGE = 6;

interface TakerProps {
  readonly onTake: (dishes: readonly OwnDish[], folder: PictureFolder) => void;
  readonly onBack: () => void;
}

/** Takes all of a folder's dishes, or none if any is refused. */
export function FolderTaker({ onTake, onBack }: TakerProps): ReactNode {
  const { t } = useTranslation();
  const [folder, setFolder] = useState<PictureFolder | null>(null);
  if (folder) return <Fitting folder={folder} onTake={onTake} onBack={() => setFolder(null)} />;
  return <FolderList note={t('operator.taker.note')} onChoose={setFolder} onBack={onBack} />;
}

function Fitting({ folder, onTake, onBack }: TakerProps & { folder: PictureFolder }): ReactNode {
  const { t } = useTranslation();
  const { attempt, data } = useOperator();
  const [share, setShare] = useState(0);
  const [refusals, setRefusals] = useState<readonly Refusal[]>([]);
  const { shown, pager } = usePages(refusals, REFUSALS_A_PAGE);
  const take = useEffectEvent(onTake);
  useEffect(() => {
    const leaving = new AbortController();
    void attempt(async () => {
      const { dishes, refusals } = await fitFolder(data.shell, folder, setShare, leaving.signal);
      if (refusals.length > 0) setRefusals(refusals);
      else if (!leaving.signal.aborted) take(dishes, folder);
    });
    return () => leaving.abort();
  }, [attempt, data, folder]);

  const isRefused = refusals.length > 0;
  const buttons = (
    <>
      <Button onPress={onBack}>{t(isRefused ? 'menu.back' : 'operator.cancel')}</Button>
      {pager}
    </>
  );
  return (
    <Panel
      heading={
        isRefused
          ? t('operator.taker.refused', { count: refusals.length })
          : t('operator.taker.busy')
      }
      note={isRefused ? t('operator.taker.refusedNote') : undefined}
      onBack={onBack}
      buttons={buttons}
    >
      {isRefused ? (
        <div className={css.refusals}>
          <FaultList faults={shown} />
        </div>
      ) : (
        <progress aria-label={t('operator.taker.busy')} className={css.progress} value={share} />
      )}
    </Panel>
  );
}
