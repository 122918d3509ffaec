import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { topOf } from '../../../engine/cloth/cloth.ts';
import { FRESH_HAND } from '../../../engine/cloth/hand.ts';
import { useOwnMenu } from '../../art/dishes.ts';
import { useGame } from '../../store/game.ts';
import { say } from '../../store/speech.ts';
import { type SpreadCloth, useSpread } from '../../store/spread.ts';
import { dishName, ownName } from '../names.ts';
import { range } from '../range.ts';
import materials from '../widgets/materials.module.css';
import { useCloth } from './useCloth.ts';
import { clothInWords } from './words.ts';

/** Each person's cloth for a screen reader: spoken whenever it changes, and a table to explore. */
export function ClothsInWords(): ReactNode {
  const { t } = useTranslation();
  const mats = useSpread((spread) => spread.mats);
  const isBehindDialog = useGame((game) => game.dialog !== null);
  const cloths = mats.flatMap(({ cloth }) => (cloth?.guest.kind === 'person' ? [cloth] : []));
  const ownerOf = ({ guest }: SpreadCloth): string | null =>
    cloths.length > 1 ? ownName(t, guest) : null;
  return (
    <div className={materials.unseen}>
      {cloths
        .filter(({ isCovered }) => !isCovered && !isBehindDialog)
        .map((cloth) => (
          <ClothInWords key={cloth.guest.hem} spread={cloth} owner={ownerOf(cloth)} />
        ))}
    </div>
  );
}

function ClothInWords({ spread, owner }: { spread: SpreadCloth; owner: string | null }): ReactNode {
  const { t } = useTranslation();
  const { hands, menu } = spread;
  const { mat } = hands;
  const cloth = useCloth(mat);
  const ownMenu = useOwnMenu();
  const names = useMemo(() => menu.map((dish) => dishName(t, dish, ownMenu)), [t, menu, ownMenu]);
  const rows = cloth.stacks.map((row) => row.map((stack) => names[topOf(stack)]));

  const last = useRef({ mat, cloth });
  useEffect(() => {
    // A cloth that is laid afresh for the next round is no news.
    const isDealt = last.current.mat !== mat || hands.hand.getState() === FRESH_HAND;
    const isFolded = !isDealt && last.current.cloth !== cloth && hands.mayFold();
    last.current = { mat, cloth };
    if (!isFolded) return;
    const words = clothInWords(t, rows);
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
