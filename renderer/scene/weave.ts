import { tilingNoise } from './noise.ts';
import { paintedCanvas } from './painting.ts';

/** A swatch has this many threads each way. */
const THREADS = 32;
const THREAD_PIXELS = 4;
const PIXELS = THREADS * THREAD_PIXELS;

let swatch: HTMLCanvasElement | undefined;

/** A square of plain weave that repeats: white where a thread is on top, grey where it dives. */
function weaveSwatch(): HTMLCanvasElement {
  swatch ??= paintedCanvas(PIXELS, PIXELS, (context) => {
    // Linen is spun unevenly: each thread swells and thins along its length.
    const slubs = [tilingNoise(1, THREADS, 3), tilingNoise(2, THREADS, 3)];
    const image = context.createImageData(PIXELS, PIXELS);
    for (let pixel = 0; pixel < PIXELS * PIXELS; pixel++) {
      const x = ((pixel % PIXELS) + 0.5) / THREAD_PIXELS;
      const y = (Math.floor(pixel / PIXELS) + 0.5) / THREAD_PIXELS;
      const top = (Math.floor(x) + Math.floor(y)) % 2;
      const [across, along] = top === 0 ? [x, y] : [y, x];
      const roundness =
        Math.sin(Math.PI * (across % 1)) * (0.75 + 0.25 * Math.sin(Math.PI * (along % 1)));
      const slub = slubs[top](Math.floor(across) / THREADS, along / THREADS);
      image.data.fill(255 * (0.42 + 0.62 * roundness + 0.24 * slub), 4 * pixel, 4 * pixel + 3);
      image.data[4 * pixel + 3] = 255;
    }
    context.putImageData(image, 0, 0);
  });
  return swatch;
}

/** Weaves all that has been painted on a square from the origin. */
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
