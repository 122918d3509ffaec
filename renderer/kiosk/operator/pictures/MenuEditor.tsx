import { FolderOpen, House, Image as ImageIcon, Move, Pencil } from 'lucide-react';
import { type ReactNode, use, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import { housePictureOf, type OwnDish, type OwnMenu } from '../../../art/dishes.ts';
import type { Photo, PictureFolder } from '../../../platform/shell.ts';
import { Button } from '../../../widgets/Button.tsx';
import { houseNameOf, OwnMenuContext } from '../../../widgets/DishPicture.tsx';
import { FaultList } from '../../Faults.tsx';
import { useOperator } from '../hooks.ts';
import { dishFilesOf, dishNameOf } from '../naming/cafeNames.ts';
import { NameDialog } from '../naming/NameDialog.tsx';
import panel from '../Panel.module.css';
import { Panel } from '../Panel.tsx';
import { adoptMenu } from './cafeDrafts.ts';
import css from './editors.module.css';
import { AcceptButtons } from './LogoEditor.tsx';
import { PhotoFramer } from './PhotoFramer.tsx';
import { FolderTaker, PictureChooser, Tile } from './PictureChooser.tsx';

/** A draft of the café's menu, laid out as on the cloth. */
export function MenuEditor(): ReactNode {
  const { t } = useTranslation();
  const { data, endTask } = useOperator();
  /** Null for the house menu. */
  const [draft, setDraft] = useState(use(OwnMenuContext));
  const [selected, select] = useState(0);
  const [step, setStep] = useState<'folder' | 'picture' | 'framing' | 'name' | null>(null);
  const [lastFolder, setLastFolder] = useState<PictureFolder>();
  const [remark, setRemark] = useState<string>();

  const dishes: OwnMenu =
    draft ?? HOUSE_MENU.map((dish) => ({ name: houseNameOf(t, dish), url: housePictureOf(dish) }));
  const dish = dishes[selected];
  const photo = usePhoto(dish.url);
  const back = (): void => setStep(null);
  const change = (changed: OwnMenu | null, remark?: string): void => {
    setDraft(changed);
    setRemark(remark);
    back();
  };
  const takeFolder = (taken: readonly OwnDish[], folder: PictureFolder): void => {
    setLastFolder(folder);
    const count = dishFilesOf(folder.files).length;
    const amount = count < dishes.length ? 'few' : 'many';
    const remark = count === dishes.length ? undefined : t(`operator.dishes.${amount}`, { count });
    change([...taken, ...dishes.slice(taken.length)], remark);
  };

  if (step === 'folder') return <FolderTaker onTake={takeFolder} onBack={back} />;
  if (step === 'picture') {
    return (
      <PictureChooser
        kind="dish"
        folder={lastFolder}
        onBack={back}
        onChoose={({ folder, file, url }) => {
          setLastFolder(folder);
          change(dishes.with(selected, { name: dishNameOf(file, folder.files), url }));
        }}
      />
    );
  }
  if (step === 'framing' && photo) {
    return (
      <PhotoFramer
        dishes={dishes}
        index={selected}
        photo={photo}
        onCancel={back}
        onDone={(url) => change(dishes.with(selected, { ...dish, url }))}
      />
    );
  }
  if (step === 'name') {
    return (
      <NameDialog
        heading={t('operator.dishes.name')}
        name={dish.name}
        placeholder={dish.name}
        onCancel={back}
        onDone={(name) => change(dishes.with(selected, { ...dish, name: name || dish.name }))}
      />
    );
  }

  const buttons = (
    <>
      <Button icon={FolderOpen} isMain onPress={() => setStep('folder')}>
        {t('operator.dishes.takeFolder')}
      </Button>
      <Button icon={House} className={panel.apart} isDisabled={!draft} onPress={() => change(null)}>
        {t('operator.dishes.house')}
      </Button>
      <AcceptButtons label={t('operator.dishes.accept')} adopt={() => adoptMenu(data, draft)} />
    </>
  );
  return (
    <Panel heading={t('operator.cafe.dishes')} onBack={endTask} buttons={buttons}>
      <div className={css.editor}>
        <DishGrid dishes={dishes} selected={selected} onSelect={select} />
        <div className={css.dish}>
          <img src={dish.url} alt="" />
          <bdi>{dish.name}</bdi>
          <Button icon={Move} isDisabled={!photo} onPress={() => setStep('framing')}>
            {t('operator.dishes.frame')}
          </Button>
          <Button icon={ImageIcon} onPress={() => setStep('picture')}>
            {t('operator.dishes.replace')}
          </Button>
          <Button icon={Pencil} onPress={() => setStep('name')}>
            {t('operator.dishes.rename')}
          </Button>
          <p role="status" className={panel.note}>
            {remark ?? t(`operator.dishes.${draft && photo === null ? 'noPhoto' : 'note'}`)}
          </p>
          <TwinWarning dishes={dishes} />
        </div>
      </div>
    </Panel>
  );
}

/** The photo that a dish's picture was cut from. Null if none, and undefined until known. */
function usePhoto(url: string): Photo | null | undefined {
  const { attempt, data } = useOperator();
  const [photos, setPhotos] = useState<ReadonlyMap<string, Photo | null>>(new Map());
  useEffect(() => {
    void attempt(async () => {
      const photo = await data.shell.call('readPhoto', url);
      setPhotos((known) => new Map(known).set(url, photo));
    });
  }, [attempt, data, url]);
  return photos.get(url);
}

interface DishGridProps {
  readonly dishes: OwnMenu;
  readonly selected: number;
  readonly onSelect: (index: number) => void;
}

function DishGrid({ dishes, selected, onSelect }: DishGridProps): ReactNode {
  return (
    <div className={css.cloth} dir="ltr">
      {dishes.map((dish, index) => (
        <Tile
          key={HOUSE_MENU[index]}
          name={dish.name}
          isSelected={index === selected}
          onPress={() => onSelect(index)}
        >
          <img src={dish.url} alt="" />
        </Tile>
      ))}
    </div>
  );
}

/** Players could not tell which of the two a card asks for. */
function TwinWarning({ dishes }: { dishes: OwnMenu }): ReactNode {
  const { t } = useTranslation();
  const urls = dishes.map(({ url }) => url);
  return new Set(urls).size < urls.length && <FaultList faults={[t('operator.dishes.twins')]} />;
}
