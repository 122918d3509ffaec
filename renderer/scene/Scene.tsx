import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { endingMatWidth } from '../motion/shots.ts';
import { useGame } from '../store/game.ts';
import { usePicture } from '../store/picture.ts';
import { useShow } from '../store/show.ts';
import { useSpread } from '../store/spread.ts';
import { useViewport } from '../store/viewport.ts';
import { Cloth } from './cloth/Cloth.tsx';
import { Director } from './Director.tsx';
import { ExplodedView } from './exploded/ExplodedView.tsx';
import { Lens } from './lens.ts';
import { Painter } from './Painter.tsx';
import { Crockery } from './props/Crockery.tsx';
import { Ending } from './props/Ending.tsx';
import { FINISHES, useQuality } from './qualities.ts';
import type { TableModel } from './table/tableModel.ts';

const SETTLING_MS = 450;

export function Scene({ table }: { table: TableModel }): ReactNode {
  const quality = useQuality();
  const [lens] = useState(() => new Lens());
  const window = useViewport();
  const allMats = useSpread((spread) => spread.mats);
  const isTitle = useSpread((spread) => spread.layout === null);
  const isFreeFold = useGame((game) => game.menu === 'free');
  const show = useShow((state) => state.show);
  const isLost = usePicture((picture) => picture.isLost);
  const hasCrockery = useIsSettledIn();

  const starring = show && allMats[show.seat];
  const staging = show && starring ? { show, frame: starring.frame } : null;
  const isEnding = staging !== null && staging.show.name !== 'opening';
  // The others' mats are cleared away for the ending, which needs their room.
  const mats = isEnding && starring ? [starring] : allMats;
  const frames = mats.map(({ frame }) => frame);
  const dressed = isTitle ? frames[0] : isEnding && staging.frame;
  useLayoutEffect(() => table.lay(window, frames));
  const { isSmooth } = FINISHES[quality];

  return (
    <>
      <Director lens={lens} window={window} staging={staging} />
      <primitive object={table} />
      {dressed && hasCrockery && <Crockery frame={dressed} />}
      {mats.map(
        ({ frame, cloth }) =>
          cloth && (
            <Cloth
              key={cloth.guest.hem}
              frame={frame}
              cloth={cloth}
              quality={quality}
              zoom={isEnding ? endingMatWidth(window) / frame.rect.width : 1}
            />
          ),
      )}
      {isFreeFold && mats[0]?.cloth && <ExplodedView cloth={mats[0].cloth} />}
      {isEnding && starring?.cloth && <Ending {...staging} hem={starring.cloth.guest.hem} />}
      <Painter
        lens={lens}
        isSmooth={isSmooth}
        stills={JSON.stringify([frames, isLost, hasCrockery])}
      />
    </>
  );
}

/** False until the first frames are out. What is only there for looks can wait for that. */
function useIsSettledIn(): boolean {
  const [isSettledIn, setIsSettledIn] = useState(false);
  useEffect(() => {
    requestAnimationFrame(() => setTimeout(() => setIsSettledIn(true), SETTLING_MS));
  }, []);
  return isSettledIn;
}
