import { Folder, RefreshCw, Usb } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { kioskShell, type PictureFolder } from '../../../platform/kiosk.ts';
import { attempt } from '../../../store/kiosk/operator.ts';
import { Button } from '../../widgets/Button.tsx';
import { usePages } from '../Pager.tsx';
import panel from '../Panel.module.css';
import { Panel } from '../Panel.tsx';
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
  const [folders, setFolders] = useState<readonly PictureFolder[] | null>(null);
  const { shown, pager } = usePages(folders ?? [], FOLDERS_A_PAGE);
  useEffect(() => {
    if (!folders) void attempt(() => kioskShell().call('listPictureFolders').then(setFolders));
  }, [folders]);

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
