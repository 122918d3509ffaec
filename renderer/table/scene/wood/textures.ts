import {
  type CanvasTexture,
  DataTexture,
  LinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
} from 'three';
import { mix } from '../../layout/geometry.ts';
import { paintedTexture, paintWeave, tilingNoise } from '../painting.ts';

export const WOOD_COLOUR = '#ad733f';
export const MAT_COLOUR = '#49807a';

export function plainTexture(colour: string): CanvasTexture {
  return paintedTexture(1, 1, (context) => {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
  });
}

// Grain runs along the planks, so few pixels are needed that way.
const WOOD_WIDTH = 64;
const WOOD_HEIGHT = 1024;
const PLANKS = 5;
const DARK = [128, 70, 34];
const PALE = [212, 150, 88];

/** Oak planks that repeat both ways. */
export function woodTexture(): DataTexture {
  const swirls = tilingNoise(11, 4, 9);
  const streaks = tilingNoise(12, 5, 170);
  const pores = tilingNoise(13, 24, 512);
  const pixels = new Uint8ClampedArray(4 * WOOD_WIDTH * WOOD_HEIGHT).fill(255);

  for (let row = 0; row < WOOD_HEIGHT; row++) {
    const y = row / WOOD_HEIGHT;
    const plank = Math.floor(y * PLANKS);
    const across = y * PLANKS - plank;
    const plankTone = 0.64 + 0.07 * Math.sin(2.4 * plank) + bevelAt(across);
    for (let column = 0; column < WOOD_WIDTH; column++) {
      const x = column / WOOD_WIDTH + 0.37 * plank;
      // A plank is a slice through the tree's rings, and each ring darkens toward its end.
      const swirl = swirls(x, y);
      const ring = (20 + 8 * across + 3.2 * swirl) % 1;
      const rings = 0.3 * Math.min(ring, 6 * (1 - ring)) ** 2;
      const bent = y + 0.008 * swirl;
      const tone =
        plankTone + 0.05 * swirl - rings + 0.07 * streaks(x, bent) + 0.1 * pores(x, bent);
      for (let channel = 0; channel < 3; channel++)
        pixels[4 * (row * WOOD_WIDTH + column) + channel] = mix(DARK[channel], PALE[channel], tone);
    }
  }

  const texture = new DataTexture(new Uint8Array(pixels.buffer), WOOD_WIDTH, WOOD_HEIGHT);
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

// As shares of the mat.
export const MAT_CORNER = 0.045;
const BINDING = 0.017;
const STITCH_INSET = 0.03;

const MAT_PIXELS = 640;

/** A woven place mat, dark enough for linen to stand out and light enough to show shadows. */
export function matTexture(): CanvasTexture {
  const texture = paintedTexture(MAT_PIXELS, MAT_PIXELS, (context) => {
    const outline = (inset: number, colour: string, width: number): void => {
      context.beginPath();
      context.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, MAT_CORNER - 0.7 * inset);
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke();
    };
    context.scale(MAT_PIXELS, MAT_PIXELS);
    context.fillStyle = MAT_COLOUR;
    context.fillRect(0, 0, 1, 1);
    outline(0, '#37635f', 2 * BINDING);
    outline(BINDING / 2, 'rgb(210 240 225 / 0.1)', BINDING / 3);
    outline(BINDING, 'rgb(14 36 34 / 0.4)', 0.003);
    paintWeave(context, 1, 160, 0.4);

    context.lineCap = 'round';
    context.setLineDash([0.012, 0.011]);
    outline(STITCH_INSET, 'rgb(232 240 220 / 0.5)', 0.0036);
  });
  texture.minFilter = LinearMipmapNearestFilter;
  return texture;
}
