import type { TFunction } from 'i18next';
import { Eye, Flag, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import { learner, openReview, startRush } from '../../../store/practice/practice.ts';
import type { Rush } from '../../../store/practice/rush.ts';
import dialogCss from '../../dialogs/dialogs.module.css';
import { Button } from '../../widgets/Button.tsx';
import { DishList } from '../../widgets/DishPicture.tsx';
import { Sheet } from '../../widgets/Sheet.tsx';
import css from './Rush.module.css';

const MISSES_SHOWN = 4;

export function RushPause({ rush }: { rush: Rush }): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet heading={t('pause.heading')}>
      <div className={dialogCss.stack}>
        <Button tone="gold" icon={Play} onPress={() => rush.resume()}>
          {t('pause.resume')}
        </Button>
        <Button tone="quiet" icon={Flag} onPress={() => rush.end()}>
          {t('rush.end')}
        </Button>
      </div>
    </Sheet>
  );
}

export function RushResult({ rush, leave }: { rush: Rush; leave: () => void }): ReactNode {
  const { t } = useTranslation();
  const misses = rush.misses.slice(-MISSES_SHOWN);
  return (
    <Sheet heading={t('rush.score', { count: rush.score })} note={standingOf(t, rush)}>
      {misses.length > 0 && (
        <section className={css.misses}>
          <h3>{t('rush.missed')}</h3>
          {misses.map(({ card, hand }) => (
            <Button
              key={card.order}
              className={css.miss}
              onPress={() => openReview({ card, hand, menu: HOUSE_MENU, guest: learner() }, null)}
            >
              <DishList tiles={card.order} menu={HOUSE_MENU} className={css.dishes} />
              <span>
                <Eye size="1.15em" strokeWidth={2.6} aria-hidden />
                {t('review.heading')}
              </span>
            </Button>
          ))}
        </section>
      )}
      <div className={dialogCss.buttons}>
        <Button onPress={() => leave()}>{t('menu.back')}</Button>
        <Button
          tone="gold"
          icon={RotateCcw}
          onPress={() => startRush(rush.date ? 'today' : 'fresh')}
        >
          {t('rush.again')}
        </Button>
      </div>
    </Sheet>
  );
}

function standingOf(t: TFunction, { isTimed, score, bestBefore }: Rush): string {
  if (!isTimed) return t('rush.untimed');
  if (score > bestBefore) return t('rush.newBest');
  return bestBefore === 0 ? t('rush.noBest') : t('rush.best', { score: bestBefore });
}
