import { Folder, ImageOff, RefreshCw, Usb } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { OwnDish } from '../../../art/dishes.ts';
import type { Fitting, PictureFolder, PictureKind, Refusal } from '../../../platform/shell.ts';
import { Button } from '../../../widgets/Button.tsx';
import { useControl } from '../../../widgets/control.tsx';
import { FaultList } from '../../Faults.tsx';
import { useOperator } from '../hooks.ts';
import panel from '../Panel.module.css';
import { Panel, usePages } from '../Panel.tsx';
import { fitFolder } from './cafeDrafts.ts';
import css from './chooser.module.css';

const PICTURES_A_PAGE = 18;

interface Chosen {
  readonly folder: PictureFolder;
  readonly file: string;
  readonly url: string;
}

interface ChooserProps {
  readonly kind: PictureKind;
  /** Where to begin, if not at the list of folders. */
  readonly folder?: PictureFolder;
  readonly onChoose: (chosen: Chosen) => void;
  readonly onBack: () => void;
}

/** A folder, then one of its pictures, each shown as the game would use it. */
export function PictureChooser(props: ChooserProps): ReactNode {
  const { t } = useTranslation();
  const [folder, setFolder] = useState(props.folder);
  if (folder) return <PictureGrid {...props} folder={folder} onBack={() => setFolder(undefined)} />;
  return (
    <FolderList note={t('operator.folders.note')} onChoose={setFolder} onBack={props.onBack} />
  );
}

function PictureGrid({ kind, folder, onChoose, onBack }: Required<ChooserProps>): ReactNode {
  const { t } = useTranslation();
  const { shown, pager } = usePages(folder.files, PICTURES_A_PAGE);
  /** It may be pressed before it has been fitted, and then goes first. */
  const [wanted, setWanted] = useState<string | null>(null);
  const fittings = useFittings(folder.path, wanted ? [wanted, ...shown] : shown, kind);
  const fitting = wanted ? fittings.get(wanted) : undefined;
  const refusal = fitting && 'refusal' in fitting && fitting.refusal;
  const choose = useEffectEvent(onChoose);
  useEffect(() => {
    if (wanted && fitting && 'url' in fitting) choose({ folder, file: wanted, url: fitting.url });
  }, [folder, wanted, fitting]);

  const buttons = (
    <>
      <Button className={panel.apart} onPress={onBack}>
        {t('menu.back')}
      </Button>
      {pager}
    </>
  );
  return (
    <Panel heading={t('operator.chooser.heading')} onBack={onBack} buttons={buttons}>
      <div className={css.pictures}>
        {shown.map((file) => (
          <Tile key={file} name={file} isSelected={file === wanted} onPress={() => setWanted(file)}>
            <Thumbnail fitting={fittings.get(file)} />
          </Tile>
        ))}
      </div>
      <div className={css.underPictures}>
        {refusal ? (
          <FaultList faults={[refusal]} />
        ) : (
          <bdi className={panel.oneLine}>{folder.path}</bdi>
        )}
      </div>
    </Panel>
  );
}

function Thumbnail({ fitting }: { fitting: Fitting | undefined }): ReactNode {
  if (!fitting) return <span className={css.awaited} />;
  if ('url' in fitting) return <img src={fitting.url} alt="" />;
  return <ImageOff className={css.refused} aria-hidden />;
}

/** Asks for one file at a time, so that turning the page or choosing waits for no more than one. */
function useFittings(
  folder: string,
  files: readonly string[],
  kind: PictureKind,
): ReadonlyMap<string, Fitting> {
  const { attempt, data } = useOperator();
  const [fittings, setFittings] = useState<ReadonlyMap<string, Fitting>>(new Map());
  const next = files.find((file) => !fittings.has(file));
  useEffect(() => {
    if (next === undefined) return;
    void attempt(async () => {
      const fitting = await data.shell.call('fitPicture', folder, next, kind);
      setFittings((known) => new Map(known).set(next, fitting));
    });
  }, [attempt, data, folder, next, kind]);
  return fittings;
}

interface TileProps {
  readonly name: string;
  readonly isSelected: boolean;
  readonly onPress: () => void;
  /** Its picture. */
  readonly children: ReactNode;
}

export function Tile({ name, isSelected, onPress, children }: TileProps): ReactNode {
  return (
    <ToggleButton {...useControl({ onPress })} isSelected={isSelected} className={css.tile}>
      {children}
      <bdi className={panel.oneLine}>{name}</bdi>
    </ToggleButton>
  );
}

const FOLDERS_A_PAGE = 10;

interface FolderListProps {
  readonly note: string;
  readonly onChoose: (folder: PictureFolder) => void;
  readonly onBack: () => void;
}

/** The system's own dialog would lead out of the game. */
function FolderList({ note, onChoose, onBack }: FolderListProps): ReactNode {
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
  if (folder)
    return <FolderProgress folder={folder} onTake={onTake} onBack={() => setFolder(null)} />;
  return <FolderList note={t('operator.taker.note')} onChoose={setFolder} onBack={onBack} />;
}

function FolderProgress({
  folder,
  onTake,
  onBack,
}: TakerProps & { folder: PictureFolder }): ReactNode {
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
