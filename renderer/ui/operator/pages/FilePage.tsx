import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKiosk } from '../../../store/kiosk/kiosk.ts';
import { FaultList, useFaults } from '../Faults.tsx';
import { usePages } from '../Pager.tsx';
import panel from '../Panel.module.css';
import css from './pages.module.css';

const FAULTS_A_PAGE = 4;

export function FilePage(): ReactNode {
  const { t } = useTranslation();
  const settingsFile = useKiosk((kiosk) => kiosk.settingsFile);
  const faults = useFaults();
  const { shown, pager } = usePages(faults, FAULTS_A_PAGE);
  return (
    <>
      <header className={css.heading}>
        <h3>{t('operator.file.heading')}</h3>
      </header>
      <p className={panel.note}>{t('operator.file.note')}</p>
      <p className={css.path}>
        <bdi>{settingsFile}</bdi>
      </p>
      <header className={css.heading}>
        <h3>
          {faults.length === 0
            ? t('operator.file.fine')
            : t('operator.file.faults', { count: faults.length })}
        </h3>
        {pager}
      </header>
      {faults.length > 0 && <FaultList faults={shown} />}
    </>
  );
}
