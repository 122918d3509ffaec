import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button } from '../widgets/Button.tsx';
import materials from '../widgets/materials.module.css';
import { useApp } from './context.ts';
import css from './Notices.module.css';
import type { StorageProblem } from './saved/savedFile.ts';

export function StorageNotice(): ReactNode {
  const { t } = useTranslation();
  const { saved, view, stack } = useApp();
  const problems = useStore(saved.problems);
  const isInPlay = useStore(view, (table) => table.isInPlay);
  if (problems.length === 0 || isInPlay || stack.all.at(0)?.showsStorageProblems) return null;
  return (
    <TopNotice>
      <div className={css.lines}>
        {problems.map((problem) => (
          <p key={`${problem.data} ${problem.kind}`}>
            <ProblemText {...problem} />
          </p>
        ))}
      </div>
      <Button onPress={() => saved.problems.setState([], true)}>{t('menu.close')}</Button>
    </TopNotice>
  );
}

export function LostPictureNotice(): ReactNode {
  const { t } = useTranslation();
  const { isLost } = useStore(useApp().graphics);
  return isLost && <TopNotice>{t('trouble.pictureLost')}</TopNotice>;
}

/** Shown in place of the whole game. */
export function NoWebGl(): ReactNode {
  const { t } = useTranslation();
  return (
    <main>
      <h1 className={materials.unseen}>{t('title.name')}</h1>
      <div role="alert" className={css.notice}>
        <p>{t('trouble.noWebGl')}</p>
      </div>
    </main>
  );
}

/** It lies over any dialog, and the attribute keeps React Aria from hiding it. */
function TopNotice({ children }: { children: ReactNode }): ReactNode {
  return createPortal(
    <div role="alert" className={css.notice} data-react-aria-top-layer>
      {children}
    </div>,
    document.body,
  );
}

export function ProblemText({ data, kind, cause, keptAs }: StorageProblem): ReactNode {
  const { t } = useTranslation();
  const why = cause && t(`trouble.causes.${cause.fault}`, { detail: cause.detail });
  return (
    <>
      {t(`trouble.${data === 'pads' ? 'settings' : data}.${kind}`, { cause: why })}
      {keptAs && <small> {t('trouble.keptAs', { keptAs })}</small>}
    </>
  );
}
