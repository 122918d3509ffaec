import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { visible } from '../../../../engine/cloth/cloth.ts';
import { NO_TILES, without } from '../../../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import type { Hint } from '../../../../engine/puzzle/hints.ts';
import type { MatFrame } from '../../../layout/mat.ts';
import { useDevices } from '../../../store/devices.ts';
import type { Desk } from '../../../store/practice/desk.ts';
import { ghostOf } from '../../../store/practice/ghost.ts';
import { ExtraDishes } from '../../seat/ExtraDishes.tsx';
import { placedAt } from '../../styles.ts';
import { DishList } from '../../widgets/DishPicture.tsx';
import css from './Desk.module.css';
import { GhostView } from './GhostView.tsx';
import { hintWords } from './hintWords.ts';

interface DeskMatProps {
  readonly desk: Desk;
  readonly hint: Hint | null;
  readonly frame: MatFrame;
  /** Things that lie on the mat. */
  readonly children?: ReactNode;
}

/** What is drawn and said on the cloth: a hint, or what was wrong with a serve. */
export function DeskMat({ desk, hint, frame, children }: DeskMatProps): ReactNode {
  const { t } = useTranslation();
  const device = useDevices(({ lastUsed }) => lastUsed);
  const { mat, card, hintLevel } = desk;
  const { pose } = mat;
  const shown = visible(pose.cloth);
  const missing = without(card.order, shown);
  const isWrong = desk.state === 'servedWrong';
  const isCreaseOnly = hint?.type === 'fold' && hintLevel === 'crease';

  return (
    <>
      {isWrong && (
        <ExtraDishes
          tiles={without(shown, card.order)}
          pose={pose}
          menu={HOUSE_MENU}
          frame={frame}
        />
      )}
      {hint?.type === 'fold' && (
        <GhostView
          key={desk.hand.getState().history.length}
          ghost={ghostOf(pose, hint.move)}
          showsGesture={!isCreaseOnly}
          frame={frame}
          mat={mat}
        />
      )}
      <div className={css.mat} style={placedAt(frame.rect)}>
        {children}
        <div aria-live="polite" className={css.remarks}>
          {isWrong && (
            <div className={css.wrong}>
              <strong>{t('check.outcomes.wrong')}</strong>
              {missing !== NO_TILES && (
                <>
                  {t('check.missing')}
                  <DishList tiles={missing} menu={HOUSE_MENU} className={css.missing} />
                </>
              )}
            </div>
          )}
          {hint && (
            <p role="note" className={css.hint}>
              {isCreaseOnly ? t('hint.crease') : hintWords(t, hint, pose, device)}
            </p>
          )}
        </div>
      </div>
    </>
  );
}
