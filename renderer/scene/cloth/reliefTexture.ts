import { type CanvasTexture, LinearFilter, RepeatWrapping } from 'three';
import { tilingNoise } from '../noise.ts';
import { paintedTexture } from '../painting.ts';

const PIXELS = 96;
const STEP = 1 / PIXELS;
const STEEPNESS = 0.022;

/** The soft wrinkles of linen that has been washed and not ironed: slopes east and south. */
export function reliefTexture(): CanvasTexture {
  const [broad, downward, across] = [
    tilingNoise(5, 7, 7),
    tilingNoise(6, 15, 5),
    tilingNoise(7, 5, 15),
  ];
  const heightAt = (x: number, y: number): number =>
    broad(x, y) + 0.45 * (downward(x + y, y + 0.1 * broad(y, x)) + across(x, y - x));

  const texture = paintedTexture(PIXELS, PIXELS, (context) => {
    const image = context.createImageData(PIXELS, PIXELS);
    for (let pixel = 0; pixel < PIXELS * PIXELS; pixel++) {
      const [x, y] = [(pixel % PIXELS) * STEP, Math.floor(pixel / PIXELS) * STEP];
      const height = heightAt(x, y);
      const slopes = [heightAt(x + STEP, y) - height, heightAt(x, y + STEP) - height];
      image.data.set(
        [...slopes.map((slope) => 128 + 127 * STEEPNESS * PIXELS * slope), 0, 255],
        4 * pixel,
      );
    }
    context.putImageData(image, 0, 0);
  });
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  return texture;
}
