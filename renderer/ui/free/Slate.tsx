import { type CSSProperties, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { hingesOf } from '../../../engine/cloth/cloth.ts';
import type { Tile } from '../../../engine/cloth/tiles.ts';
import { HOUSE_MENU } from '../../../engine/puzzle/decks.ts';
import { freeFoldHands } from '../../store/free/hands.ts';
import { dishName } from '../names.ts';
import css from './Slate.module.css';

const KEY = ['inSight', 'buried', 'hinge'] as const;

/** The frame and the key of the exploded view, which the scene draws behind them. */
export function Slate({ style }: { style: CSSProperties }): ReactNode {
  const { t } = useTranslation();
  const headingId = useId();
  return (
    <section className={css.slate} style={style} aria-labelledby={headingId}>
      <h2 id={headingId} className={css.spoken}>
        {t('free.layers.heading')}
      </h2>
      <LayersInWords />
      <ul className={css.key} aria-hidden>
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
function LayersInWords(): ReactNode {
  const { t, i18n } = useTranslation();
  const cloth = useStore(freeFoldHands.hand, (hand) => hand.cloth);
  const nameOf = (tile: Tile): string => dishName(t, HOUSE_MENU[tile]);
  const list = new Intl.ListFormat(i18n.language);

  const hinges = hingesOf(cloth)
    .filter(({ bent }) => bent)
    .map(({ tiles }) =>
      t('free.layers.joins', { first: nameOf(tiles[0]), second: nameOf(tiles[1]) }),
    );
  if (hinges.length === 0) return <p className={css.flat}>{t('free.layers.flat')}</p>;

  const stacks = cloth.stacks.flatMap((row, y) =>
    row.map((stack, x) => {
      const dishes = list.format(stack.toReversed().map(nameOf));
      return t('free.layers.stack', { row: y + 1, column: x + 1, dishes });
    }),
  );
  return (
    <ul className={css.spoken}>
      {[...stacks, ...hinges].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
