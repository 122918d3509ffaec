import type { TFunction } from 'i18next';
import { type ReactNode, use, useEffect, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { topOf } from '../../../engine/cloth/cloth.ts';
import { FRESH_HAND } from '../../../engine/cloth/hand.ts';
import { isPerson } from '../../seats/participant.ts';
import { useDishName } from '../../widgets/DishPicture.tsx';
import materials from '../../widgets/materials.module.css';
import { ownName } from '../../widgets/names.tsx';
import { range } from '../../widgets/range.ts';
import { SayContext } from '../../widgets/speech.tsx';
import type { ClothView } from '../activity.ts';
import { useApp } from '../context.ts';

/** Each person's cloth for a screen reader: spoken whenever it changes, and a table to explore. */
export function ClothsInWords(): ReactNode {
  const { t } = useTranslation();
  const { mats } = useStore(useApp().view);
  const cloths = mats.flatMap(({ cloth }) => (cloth && isPerson(cloth.participant) ? [cloth] : []));
  const ownerOf = ({ participant }: ClothView): string | null =>
    cloths.length > 1 ? ownName(t, participant) : null;
  return (
    <div className={materials.unseen}>
      {cloths
        .filter(({ isCovered }) => !isCovered)
        .map((cloth) => (
          <ClothInWords key={cloth.hem} view={cloth} owner={ownerOf(cloth)} />
        ))}
    </div>
  );
}

function ClothInWords({ view, owner }: { view: ClothView; owner: string | null }): ReactNode {
  const { t } = useTranslation();
  const say = use(SayContext);
  const { controller, menu } = view;
  const hand = useStore(controller.hand);
  const { cloth } = hand;
  const dishName = useDishName();
  const names = useMemo(() => menu.map(dishName), [menu, dishName]);
  const rows = cloth.stacks.map((row) => row.map((stack) => names[topOf(stack)]));

  const last = useRef({ controller, cloth });
  useEffect(() => {
    // A cloth that is laid afresh for the next round is no news.
    const isDealt = last.current.controller !== controller || hand === FRESH_HAND;
    const isFolded = !isDealt && last.current.cloth !== cloth && controller.mayFold();
    last.current = { controller, cloth };
    if (!isFolded) return;
    const words = rowsInWords(t, rows);
    say(owner === null ? words : t('access.said.named', { name: owner, words }));
  });

  return (
    <table
      dir="ltr"
      aria-label={owner === null ? t('access.cloth') : t('access.clothOf', { name: owner })}
    >
      <tbody>
        {range(0, rows.length - 1).map((y) => (
          <tr key={y}>
            {range(0, rows[y].length - 1).map((x) => (
              <td key={x}>{rows[y][x]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `rows` has the names of the dishes on top, from the far side, each from left to right. */
function rowsInWords(t: TFunction, rows: readonly (readonly string[])[]): string {
  const comma = t('access.said.comma');
  const lines = rows.map((row, index) =>
    t('access.said.row', { number: index + 1, dishes: row.join(comma) }),
  );
  return [t('access.said.visible', { count: rows.flat().length }), ...lines].join(' ');
}
