import { CanvasTexture } from 'three';

/** A texture painted once on a canvas, with its first row in the north. */
export function paintedTexture(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // The flag keeps the canvas off the GPU, where thin strokes are slow without real hardware.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('A canvas could not be painted');
  paint(context);

  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  return texture;
}
