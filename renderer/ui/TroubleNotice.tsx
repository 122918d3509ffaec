import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { type GameState, isPractising, useGame } from '../store/game.ts';
import { dismissTroubles, type Trouble, useTroubles } from '../store/troubles.ts';
import css from './Notice.module.css';
import { Button } from './widgets/Button.tsx';

export function TroubleNotice(): ReactNode {
  const { t } = useTranslation();
  const troubles = useTroubles((state) => state.troubles);
  const isPlaying = useGame(isInPlay);
  if (troubles.length === 0 || isPlaying) return null;
  // It lies over any dialog, and the attribute keeps React Aria from hiding it.
  return createPortal(
    <div role="alert" className={css.notice} data-react-aria-top-layer>
      <div className={css.lines}>
        {troubles.map((trouble) => (
          <TroubleText key={`${trouble.data} ${trouble.kind}`} {...trouble} />
        ))}
      </div>
      <Button onPress={dismissTroubles}>{t('menu.close')}</Button>
    </div>,
    document.body,
  );
}

/** A notice would cover somebody's cloth, so it waits for a pause or the end. */
function isInPlay({ table, practice, menu }: GameState): boolean {
  if (practice) return isPractising(practice);
  if (!table || menu === 'attract') return false;
  return !table.session.pauseMenu && table.match.phase.name !== 'over';
}

function TroubleText({ data, kind, cause, keptAs }: Trouble): ReactNode {
  const { t } = useTranslation();
  const why = cause && t(`trouble.causes.${cause.fault}`, { detail: cause.detail });
  return (
    <p>
      {t(`trouble.${data}.${kind}`, { cause: why })}
      {keptAs && <small>{t('trouble.keptAs', { keptAs })}</small>}
    </p>
  );
}
