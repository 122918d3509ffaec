import { Expand, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { layOutTitleMat } from '../../layout/table.ts';
import { OPENING_SECONDS } from '../../motion/shots.ts';
import { titleHands } from '../../store/freeHands.ts';
import { OPENING_WAIT_MS, useShow } from '../../store/show.ts';
import { useViewport } from '../../store/viewport.ts';
import { placedAt } from '../styles.ts';
import { Button } from '../widgets/Button.tsx';
import css from './TitleScreen.module.css';

const AFTER_OPENING = { animationDelay: `${OPENING_WAIT_MS + 1000 * OPENING_SECONDS}ms` };

/** The words and buttons under the cloth that anybody may try. */
export function TitleCloth(): ReactNode {
  const { t } = useTranslation();
  const { rect } = layOutTitleMat(useViewport());
  const isFolded = useStore(titleHands.hand, (hand) => hand.history.length > 0);
  const opening = useShow(({ show }) => (show?.cutAt === null ? show.startedAt : null));
  return (
    <div style={placedAt(rect)}>
      <div className={css.underCloth}>
        {isFolded ? (
          <>
            <Button icon={Undo2} onPress={({ at }) => titleHands.act({ type: 'undo' }, at)}>
              {t('seat.undo')}
            </Button>
            <Button icon={Expand} onPress={({ at }) => titleHands.act({ type: 'flatten' }, at)}>
              {t('seat.flatten')}
            </Button>
          </>
        ) : (
          <p
            key={opening}
            className={css.invitation}
            style={opening === null ? undefined : AFTER_OPENING}
          >
            {t('title.tryIt')}
          </p>
        )}
      </div>
    </div>
  );
}
