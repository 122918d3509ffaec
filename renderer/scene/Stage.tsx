import { Canvas, type RootState } from '@react-three/fiber';
import { type ReactNode, useState } from 'react';
import type { Quality } from '../../engine/formats/quality.ts';
import { endingMatWidth } from '../motion/shots.ts';
import { pause } from '../store/game.ts';
import { usePicture } from '../store/picture.ts';
import { useShow } from '../store/show.ts';
import { useSpread } from '../store/spread.ts';
import { useViewport } from '../store/viewport.ts';
import { Cloth } from './cloth/Cloth.tsx';
import { Director } from './Director.tsx';
import { requestDraw } from './drawing.ts';
import { Lens } from './lens.ts';
import { Painter } from './Painter.tsx';
import { Crockery } from './props/Crockery.tsx';
import { Ending } from './props/Ending.tsx';
import { FINISHES, useQuality } from './qualities.ts';
import { Tabletop } from './table/Tabletop.tsx';

/** The one canvas, kept for the life of the window. It draws only when something has moved. */
export function Stage(): ReactNode {
  const quality = useQuality();
  return (
    <Canvas
      frameloop="never"
      flat
      linear
      legacy
      dpr={[1, FINISHES[quality].pixelRatio]}
      gl={{ alpha: false, antialias: false, autoClear: false }}
      onCreated={watchContext}
      style={{ position: 'fixed', inset: 0 }}
      ref={(canvas) => canvas?.setAttribute('data-quality', quality)}
    >
      <Scene quality={quality} />
    </Canvas>
  );
}

function Scene({ quality }: { quality: Quality }): ReactNode {
  const [lens] = useState(() => new Lens());
  const window = useViewport();
  const allMats = useSpread((spread) => spread.mats);
  const isTitle = useSpread((spread) => spread.layout === null);
  const show = useShow((state) => state.show);
  const isLost = usePicture((picture) => picture.isLost);

  const starring = show && allMats[show.seat];
  const staging = show && starring ? { show, frame: starring.frame } : null;
  const isEnding = staging !== null && staging.show.name !== 'opening';
  // The others' mats are cleared away for the ending, which needs their room.
  const mats = isEnding && starring ? [starring] : allMats;
  const frames = mats.map(({ frame }) => frame);
  const dressed = isTitle ? frames[0] : isEnding && staging.frame;
  const { isSmooth } = FINISHES[quality];

  return (
    <>
      <Director lens={lens} window={window} staging={staging} />
      <Tabletop window={window} frames={frames} />
      {dressed && <Crockery frame={dressed} />}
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
      {isEnding && starring?.cloth && <Ending {...staging} hem={starring.cloth.guest.hem} />}
      <Painter lens={lens} isSmooth={isSmooth} stills={JSON.stringify([frames, isLost])} />
    </>
  );
}

/** three.js brings its own things back with the context. Nobody can fold blind, so a match waits. */
function watchContext({ gl: { domElement } }: RootState): void {
  domElement.addEventListener('webglcontextlost', () => {
    usePicture.setState({ isLost: true });
    pause(null);
  });
  domElement.addEventListener('webglcontextrestored', () => usePicture.setState({ isLost: false }));
  requestDraw();
}
