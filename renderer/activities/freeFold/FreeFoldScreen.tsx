import { ArrowLeft } from 'lucide-react';
import { type CSSProperties, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { hingesOf } from '../../../engine/cloth/cloth.ts';
import type { Tile } from '../../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import { useApp } from '../../app/context.ts';
import { layOutFree } from '../../table/layout/free.ts';
import type { Rect } from '../../table/layout/geometry.ts';
import { ExplodedView } from '../../table/scene/exploded/ExplodedView.tsx';
import { Button } from '../../widgets/Button.tsx';
import { useDishName } from '../../widgets/DishPicture.tsx';
import { boardStyle } from '../../widgets/styles.ts';
import { GloveView } from '../../widgets/table/GloveView.tsx';
import { InScene } from '../../widgets/table/InScene.tsx';
import { ClothButton } from '../../widgets/table/Seat.tsx';
import type { FreeFoldProps } from './FreeFoldActivity.tsx';
import css from './FreeFoldScreen.module.css';
import layersPanelCss from './LayersPanel.module.css';
import { Picker } from './Picker.tsx';

export function FreeFoldScreen({ activity }: FreeFoldProps): ReactNode {
  const { t } = useTranslation();
  const { board, seats, slate } = layOutFree(useStore(useApp().viewport));
  const [{ shape, header, mat, controls }] = seats;
  const showing = useStore(activity.showing);
  const [{ cloth }] = useStore(activity.view).mats;
  const folds = useStore(
    activity.controller.hand,
    ({ history }) => history.filter(({ step }) => step.closes).length,
  );

  const scaledTo = (rect: Rect): CSSProperties => boardStyle({ ...board, rect });

  return (
    <>
      <header className={css.header} style={scaledTo(header)}>
        <Button tone="quiet" icon={ArrowLeft} onPress={() => activity.back()}>
          {t('menu.back')}
        </Button>
        <div className={css.title}>
          <h1>{t('free.heading')}</h1>
          <p>{t('seat.folds', { count: folds })}</p>
        </div>
      </header>
      <div className={css.tools} data-shape={shape} style={scaledTo(controls)}>
        <ClothButton cloth={activity.controller} does="undo" />
        <ClothButton cloth={activity.controller} does="flatten" />
        <ClothButton cloth={activity.controller} does="turnOver" />
      </div>
      <LayersPanel activity={activity} style={scaledTo(slate)} />
      <Picker activity={activity} style={scaledTo(board.rect)} />
      {showing && <GloveView hand={showing.demoHand} frame={mat} hem={0} />}
      <InScene>{cloth && <ExplodedView cloth={cloth} />}</InScene>
    </>
  );
}

const KEY = ['inSight', 'buried', 'hinge'] as const;

/** The frame and the key of the exploded view, which the scene draws behind them. */
function LayersPanel({ activity, style }: FreeFoldProps & { style: CSSProperties }): ReactNode {
  const { t } = useTranslation();
  const headingId = useId();
  return (
    <section className={layersPanelCss.slate} style={style} aria-labelledby={headingId}>
      <h2 id={headingId} className={layersPanelCss.spoken}>
        {t('free.layers.heading')}
      </h2>
      <LayersInWords activity={activity} />
      <ul className={layersPanelCss.key} aria-hidden>
        {KEY.map((sign) => (
          <li key={sign} data-sign={sign}>
            {t(`free.layers.${sign}`)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** All that the picture shows, for a screen reader. While there are no layers, all may read it. */
function LayersInWords({ activity }: FreeFoldProps): ReactNode {
  const { t, i18n } = useTranslation();
  const cloth = useStore(activity.controller.hand, (hand) => hand.cloth);
  const dishName = useDishName();
  const nameOf = (tile: Tile): string => dishName(HOUSE_MENU[tile]);
  const list = new Intl.ListFormat(i18n.language);

  const hinges = hingesOf(cloth)
    .filter(({ bent }) => bent)
    .map(({ tiles }) =>
      t('free.layers.joins', { first: nameOf(tiles[0]), second: nameOf(tiles[1]) }),
    );
  if (hinges.length === 0) return <p className={layersPanelCss.flat}>{t('free.layers.flat')}</p>;

  const stacks = cloth.stacks.flatMap((row, y) =>
    row.map((stack, x) => {
      const dishes = list.format(stack.toReversed().map(nameOf));
      return t('free.layers.stack', { row: y + 1, column: x + 1, dishes });
    }),
  );
  return (
    <ul className={layersPanelCss.spoken}>
      {[...stacks, ...hinges].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
