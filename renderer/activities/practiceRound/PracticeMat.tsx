import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { visible } from '../../../engine/cloth/cloth.ts';
import { NO_TILES, without } from '../../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import type { Hint } from '../../../engine/puzzle/hints.ts';
import { useLastDevice } from '../../app/context.ts';
import { hasButtonsOnly } from '../../input/device.ts';
import type { MatFrame } from '../../table/layout/mat.ts';
import { DishList } from '../../widgets/DishPicture.tsx';
import { placedAt } from '../../widgets/styles.ts';
import { DishMarks } from '../../widgets/table/DishMarks.tsx';
import matCss from '../../widgets/table/MatOverlay.module.css';
import { HintOverlay } from './HintOverlay.tsx';
import { hintDrawingOf, hintWords, useWording } from './hints.ts';
import css from './PracticeSeat.module.css';
import type { PracticeCloth } from './practiceCloth.ts';

interface PracticeMatProps {
  readonly cloth: PracticeCloth;
  readonly hint: Hint | null;
  readonly frame: MatFrame;
  /** Things that lie on the mat. */
  readonly children?: ReactNode;
}

/** What is drawn and said on the cloth: a hint, or what was wrong with a serve. */
export function PracticeMat({ cloth, hint, frame, children }: PracticeMatProps): ReactNode {
  const { t } = useTranslation();
  const device = useLastDevice();
  const { card, hand, hintLevel, status, menu = HOUSE_MENU } = useStore(cloth.round);
  const wording = useWording(device, menu);
  const { pose } = cloth.animation;
  const shown = visible(pose.cloth);
  const missing = without(card.order, shown);
  const isWrong = status === 'servedWrong';
  const isCreaseOnly = hint?.type === 'fold' && hintLevel === 'crease';

  return (
    <>
      {isWrong && <DishMarks order={card.order} pose={pose} menu={menu} camera={frame} />}
      {hint?.type === 'fold' && (
        <HintOverlay
          key={hand.history.length}
          drawing={hintDrawingOf(pose, hint.move)}
          showsGesture={!isCreaseOnly}
          hasGlove={!hasButtonsOnly(device)}
          menu={menu}
          frame={frame}
          animation={cloth.animation}
        />
      )}
      <div className={matCss.mat} style={placedAt(frame.rect)}>
        {children}
        <div aria-live="polite" className={css.remarks}>
          {isWrong && (
            <div className={css.wrong}>
              <strong>{t('check.outcomes.wrong')}</strong>
              {missing !== NO_TILES && (
                <>
                  {t('check.missing')}
                  <DishList tiles={missing} menu={menu} className={css.missing} />
                </>
              )}
            </div>
          )}
          {hint && (
            <p role="note" className={css.hint}>
              {isCreaseOnly ? t('hint.crease') : hintWords(wording, hint, pose)}
            </p>
          )}
        </div>
      </div>
    </>
  );
}
