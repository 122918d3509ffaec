import { createRoot, extend } from '@react-three/fiber';
import { Group, WebGLRenderer } from 'three';
import { health } from '../platform/health.ts';
import { pause } from '../store/game.ts';
import { usePicture } from '../store/picture.ts';
import { usePreferences } from '../store/preferences.ts';
import { useViewport } from '../store/viewport.ts';
import { Guard } from './Guard.ts';
import { forgetPrograms } from './model.ts';
import { FINISHES, qualityNow } from './qualities.ts';
import { Scene } from './Scene.tsx';
import { TableModel } from './table/tableModel.ts';

// The stage is not made with react-three-fiber's `Canvas`: that would wait for a layout
// before its first frame, and bring all of three.js into the bundle.

/**
 * Does all that needs no file to have loaded, and gives a function that starts the drawing. Null
 * where there is no WebGL 2.
 */
export function prepareStage(): (() => void) | null {
  const renderer = openCanvas();
  if (!renderer) return null;
  const table = new TableModel();
  return () => setStage(renderer, table);
}

/** The one canvas, which is kept for the life of the window. */
function openCanvas(): WebGLRenderer | null {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', {
    antialias: false,
    // Only what has moved is drawn anew.
    preserveDrawingBuffer: true,
    powerPreference: 'high-performance',
  });
  health.watchPicture(context);
  if (!context) return null;
  // What it shows is told in words elsewhere.
  canvas.ariaHidden = 'true';
  canvas.style.position = 'fixed';
  document.body.prepend(canvas);

  const renderer = new WebGLRenderer({ canvas, context });
  renderer.autoClear = false;
  // three.js brings its own things back with the context. Nobody can fold blind, so a match waits.
  canvas.addEventListener('webglcontextlost', () => {
    forgetPrograms();
    usePicture.setState({ isLost: true });
    pause(null);
  });
  canvas.addEventListener('webglcontextrestored', () => usePicture.setState({ isLost: false }));
  return renderer;
}

function setStage(renderer: WebGLRenderer, table: TableModel): void {
  extend({ Group });
  const root = createRoot(renderer.domElement);
  const configure = (): void => {
    const quality = qualityNow();
    renderer.domElement.dataset.quality = quality;
    // Without its context a canvas is a glaring white.
    renderer.domElement.style.opacity = usePicture.getState().isLost ? '0' : '';
    void root.configure({
      gl: renderer,
      size: { ...useViewport.getState(), top: 0, left: 0 },
      dpr: [1, FINISHES[quality].pixelRatio],
      frameloop: 'never',
      // Colours are drawn as they are written, as in the DOM around them.
      flat: true,
      linear: true,
      legacy: true,
    });
  };
  configure();
  for (const store of [useViewport, usePicture, usePreferences]) store.subscribe(configure);
  root.render(
    <Guard>
      <Scene table={table} />
    </Guard>,
  );
}
