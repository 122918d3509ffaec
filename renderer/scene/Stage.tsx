import { OrthographicCamera } from '@react-three/drei';
import { Canvas } from '@react-three/fiber';
import { type ReactNode, Suspense } from 'react';
import { turnedRect } from '../layout/geometry.ts';
import { useSpread } from '../store/spread.ts';
import { useViewport } from '../store/viewport.ts';
import { Cloth } from './Cloth.tsx';
import { Tabletop } from './Tabletop.tsx';

/** Higher than any flap rises, in pixels. */
const CAMERA_HEIGHT = 4000;

/** The one canvas, kept for the life of the window. It draws only when something has moved. */
export function Stage(): ReactNode {
  return (
    <Canvas
      frameloop="demand"
      flat
      linear
      legacy
      gl={{ alpha: false, antialias: true }}
      onCreated={({ gl, invalidate }) =>
        gl.domElement.addEventListener('webglcontextrestored', () => invalidate())
      }
      style={{ position: 'fixed', inset: 0 }}
    >
      <Scene />
    </Canvas>
  );
}

/** Its units are the window's CSS pixels, with y running south, as in the layout. */
function Scene(): ReactNode {
  const window = useViewport();
  const mats = useSpread((spread) => spread.mats);

  return (
    <>
      <OrthographicCamera
        makeDefault
        manual
        left={0}
        right={window.width}
        top={0}
        bottom={window.height}
        near={0}
        far={CAMERA_HEIGHT + 10}
        position-z={CAMERA_HEIGHT}
      />
      <Tabletop
        window={window}
        mats={mats.map(({ frame }) => turnedRect(frame.rect, frame.facing))}
      />
      <Suspense>
        {mats.map(
          ({ frame, cloth }) =>
            cloth && <Cloth key={cloth.guest.hem} frame={frame} cloth={cloth} />,
        )}
      </Suspense>
    </>
  );
}
