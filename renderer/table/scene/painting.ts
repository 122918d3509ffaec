import { CanvasTexture } from 'three';
import { Dice, luckOf } from '../../../engine/dice.ts';
import { mix, smoothed } from '../layout/geometry.ts';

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

/** Gives a value from -1 to 1 for a point. It repeats with a period of 1 along both axes. */
export type Noise = (x: number, y: number) => number;

/** Smooth noise interpolated between a grid of random values. */
export function tilingNoise(seed: number, columns: number, rows: number): Noise {
  const dice = new Dice(luckOf(seed));
  const knots = Float32Array.from({ length: columns * rows }, () => dice.between(-1, 1));
  return (x, y) => {
    const across = (x - Math.floor(x)) * columns;
    const down = (y - Math.floor(y)) * rows;
    const west = Math.floor(across) % columns;
    const east = (west + 1) % columns;
    const north = (Math.floor(down) % rows) * columns;
    const south = (north + columns) % knots.length;
    const eastward = smoothed(across % 1);
    return mix(
      mix(knots[north + west], knots[north + east], eastward),
      mix(knots[south + west], knots[south + east], eastward),
      smoothed(down % 1),
    );
  };
}

/** A swatch has this many threads each way. */
const THREADS = 32;
const THREAD_PIXELS = 4;
const SWATCH_PIXELS = THREADS * THREAD_PIXELS;

let swatch: HTMLCanvasElement | undefined;

/** A square of plain weave that repeats: white where a thread is on top, grey where it dives. */
function weaveSwatch(): HTMLCanvasElement {
  swatch ??= paintedCanvas(SWATCH_PIXELS, SWATCH_PIXELS, (context) => {
    // Linen is spun unevenly: each thread swells and thins along its length.
    const thicknesses = [tilingNoise(1, THREADS, 3), tilingNoise(2, THREADS, 3)];
    const image = context.createImageData(SWATCH_PIXELS, SWATCH_PIXELS);
    for (let pixel = 0; pixel < SWATCH_PIXELS * SWATCH_PIXELS; pixel++) {
      const x = ((pixel % SWATCH_PIXELS) + 0.5) / THREAD_PIXELS;
      const y = (Math.floor(pixel / SWATCH_PIXELS) + 0.5) / THREAD_PIXELS;
      const top = (Math.floor(x) + Math.floor(y)) % 2;
      const [across, along] = top === 0 ? [x, y] : [y, x];
      const roundness =
        Math.sin(Math.PI * (across % 1)) * (0.75 + 0.25 * Math.sin(Math.PI * (along % 1)));
      const thickness = thicknesses[top](Math.floor(across) / THREADS, along / THREADS);
      image.data.fill(255 * (0.42 + 0.62 * roundness + 0.24 * thickness), 4 * pixel, 4 * pixel + 3);
      image.data[4 * pixel + 3] = 255;
    }
    context.putImageData(image, 0, 0);
  });
  return swatch;
}

/** Multiplies a weave pattern over a square that starts at the origin. */
export function paintWeave(
  context: CanvasRenderingContext2D,
  size: number,
  threads: number,
  contrast: number,
): void {
  const pattern = context.createPattern(weaveSwatch(), 'repeat');
  if (!pattern) return;
  pattern.setTransform(new DOMMatrix().scale(size / threads / THREAD_PIXELS));
  context.save();
  context.globalCompositeOperation = 'multiply';
  context.globalAlpha = contrast;
  context.fillStyle = pattern;
  context.fillRect(0, 0, size, size);
  context.restore();
}
