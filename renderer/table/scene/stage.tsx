import { createRoot, extend } from '@react-three/fiber';
import { Component, type ReactNode } from 'react';
import { Group, Mesh, WebGLRenderer } from 'three';
import type { HealthCheck } from '../../platform/health.ts';
import { derive, watch } from '../../platform/store.ts';
import { Drawing } from './drawing.ts';
import { forgetPrograms } from './model.ts';
import { Scene } from './Scene.tsx';
import { QUALITY_SETTINGS, qualityOf, SceneContext, type SceneSources } from './sceneView.ts';

// The stage is not made with react-three-fiber's `Canvas`: that would wait for a layout
// before its first frame, and bring all of three.js into the bundle.

/**
 * Does all that needs no file to have loaded, and gives a function that starts the drawing. Null
 * where there is no WebGL 2.
 */
export function prepareStage(sources: SceneSources, health: HealthCheck): (() => void) | null {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', {
    alpha: false,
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
  // Asking for a shader's log makes the first frame wait for the compiler.
  renderer.debug.checkShaderErrors = false;
  watchContext(canvas, sources);

  return () => startDrawing(renderer, sources, health);
}

/** three.js restores its own things when the context comes back. */
function watchContext(canvas: HTMLCanvasElement, { graphics }: SceneSources): void {
  canvas.addEventListener('webglcontextlost', () => {
    forgetPrograms();
    // Without its context a canvas is a glaring white.
    canvas.style.opacity = '0';
    graphics.setState({ isLost: true });
  });
  canvas.addEventListener('webglcontextrestored', () => {
    canvas.style.opacity = '';
    graphics.setState({ isLost: false });
  });
}

function startDrawing(
  renderer: WebGLRenderer,

  sources: SceneSources,
  health: HealthCheck,
): void {
  extend({ Group, Mesh });
  const root = createRoot(renderer.domElement);
  const parts = { ...sources, drawing: new Drawing(sources) };
  const qualities = qualityOf(sources);
  const setting = derive((get) => ({ size: get(sources.viewport), quality: get(qualities) }));

  watch(setting, ({ size, quality }) => {
    renderer.domElement.dataset.quality = quality;
    void root.configure({
      gl: renderer,
      size: { ...size, top: 0, left: 0 },
      dpr: [1, QUALITY_SETTINGS[quality].pixelRatio],
      frameloop: 'never',
      // Colours are drawn as they are written, as in the DOM around them.
      flat: true,
      linear: true,
      legacy: true,
    });
  });
  root.render(
    <ErrorBoundary health={health}>
      <SceneContext value={parts}>
        <Scene qualities={qualities} />
      </SceneContext>
    </ErrorBoundary>,
  );
}

interface BoundaryProps {
  readonly health: HealthCheck;
  readonly children: ReactNode;
}

/** Reports the scene's start, and its end by an error. Its root takes no options that would. */
class ErrorBoundary extends Component<BoundaryProps, { isBroken: boolean }> {
  override state = { isBroken: false };

  static getDerivedStateFromError(): { isBroken: boolean } {
    return { isBroken: true };
  }

  override componentDidMount(): void {
    requestAnimationFrame(() => this.props.health.noteStarted());
  }

  override componentDidCatch(): void {
    this.props.health.noteBroken();
  }

  override render(): ReactNode {
    return this.state.isBroken ? null : this.props.children;
  }
}
