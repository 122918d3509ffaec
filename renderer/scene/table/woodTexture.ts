import { DataTexture, LinearFilter, LinearMipmapNearestFilter, RepeatWrapping } from 'three';
import { mix } from '../../layout/geometry.ts';
import { tilingNoise } from '../noise.ts';

// Grain runs along the planks, so few pixels are needed that way.
const WIDTH = 64;
const HEIGHT = 1024;
const PLANKS = 5;
const DARK = [128, 70, 34];
const PALE = [212, 150, 88];

/** Oak planks that repeat both ways. */
export function woodTexture(): DataTexture {
  const figure = tilingNoise(11, 4, 9);
  const streaks = tilingNoise(12, 5, 170);
  const pores = tilingNoise(13, 24, 512);
  const pixels = new Uint8ClampedArray(4 * WIDTH * HEIGHT).fill(255);

  for (let row = 0; row < HEIGHT; row++) {
    const y = row / HEIGHT;
    const plank = Math.floor(y * PLANKS);
    const across = y * PLANKS - plank;
    const plankTone = 0.64 + 0.07 * Math.sin(2.4 * plank) + bevelAt(across);
    for (let column = 0; column < WIDTH; column++) {
      const x = column / WIDTH + 0.37 * plank;
      // A plank is a slice through the tree's rings, and each ring darkens toward its end.
      const swirl = figure(x, y);
      const ring = (20 + 8 * across + 3.2 * swirl) % 1;
      const rings = 0.3 * Math.min(ring, 6 * (1 - ring)) ** 2;
      const bent = y + 0.008 * swirl;
      const tone =
        plankTone + 0.05 * swirl - rings + 0.07 * streaks(x, bent) + 0.1 * pores(x, bent);
      for (let channel = 0; channel < 3; channel++)
        pixels[4 * (row * WIDTH + column) + channel] = mix(DARK[channel], PALE[channel], tone);
    }
  }

  const texture = new DataTexture(new Uint8Array(pixels.buffer), WIDTH, HEIGHT);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/** The dark joint between two planks, and the edge below it that catches the light. */
function bevelAt(across: number): number {
  if (across < 0.011) return -0.85;
  if (across < 0.024) return 0.16;
  return across > 0.985 ? -0.2 : 0;
}
