import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OwnDish } from '../../../art/dishes.ts';
import type { PictureFolder, Refusal } from '../../../platform/kiosk.ts';
import { fitFolder } from '../../../store/kiosk/cafeDrafts.ts';
import { attempt } from '../../../store/kiosk/operator.ts';
import { Button } from '../../widgets/Button.tsx';
import { FaultList } from '../Faults.tsx';
import { usePages } from '../Pager.tsx';
import { Panel } from '../Panel.tsx';
import css from './chooser.module.css';
import { FolderList } from './FolderList.tsx';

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
  const [share, setShare] = useState(0);
  const [refusals, setRefusals] = useState<readonly Refusal[]>([]);
  const { shown, pager } = usePages(refusals, REFUSALS_A_PAGE);
  const take = useEffectEvent(onTake);
  useEffect(() => {
    const leaving = new AbortController();
    void attempt(async () => {
      const { dishes, refusals } = await fitFolder(folder, setShare, leaving.signal);
      if (refusals.length > 0) setRefusals(refusals);
      else if (!leaving.signal.aborted) take(dishes, folder);
    });
    return () => leaving.abort();
  }, [folder]);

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
