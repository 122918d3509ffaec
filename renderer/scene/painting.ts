import { CanvasTexture } from 'three';

export type Paint = (context: CanvasRenderingContext2D) => void;

export function paintedCanvas(width: number, height: number, paint: Paint): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // The flag keeps the canvas off the GPU, where thin strokes are slow without real hardware.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('A canvas could not be painted');
  paint(context);
  return canvas;
}

/** A texture painted once, with its first row in the north. */
export function paintedTexture(width: number, height: number, paint: Paint): CanvasTexture {
  const texture = new CanvasTexture(paintedCanvas(width, height, paint));
  texture.flipY = false;
  return texture;
}
