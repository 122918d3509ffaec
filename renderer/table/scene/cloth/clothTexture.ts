import { type CanvasTexture, LinearFilter, RepeatWrapping } from 'three';
import { SIDE } from '../../../../engine/cloth/tiles.ts';
import { DISH, dishMiddle } from '../../layout/mat.ts';
import { INSET } from '../../motion/grid.ts';
import { paintedCanvas, paintedTexture, paintWeave, tilingNoise } from '../painting.ts';

// In tiles.
const HEM = 0.1;
const LENGTH = SIDE - 2 * INSET;
const STITCH = { length: 0.062, gap: 0.038, width: 0.017, fromHem: 0.026 };
const LINEN = '#fff9e8';
/** Finer threads than this, in pixels of the texture, would shimmer. */
const FINEST_THREAD = 3.6;
const MOST_THREADS = 200;

/** The flat cloth. Both faces show it, so a tile that is turned over is mirrored by itself. */
export function clothTexture(
  pictures: readonly CanvasImageSource[],
  hemColour: string,
  hemPattern: CanvasImageSource,
  pixelsPerTile: number,
): CanvasTexture {
  const pixels = SIDE * pixelsPerTile;
  const texture = paintedTexture(pixels, pixels, (context) => {
    context.scale(pixelsPerTile, pixelsPerTile);
    context.fillStyle = LINEN;
    context.fillRect(0, 0, SIDE, SIDE);
    paintGrid(context, hemColour);
    const motif = motifOf(hemColour, hemPattern, Math.ceil(HEM * pixelsPerTile));
    alongEachSide(context, () => paintHem(context, motif, hemColour));
    context.imageSmoothingQuality = 'high';
    pictures.forEach((picture, tile) => {
      const [x, y] = [dishMiddle(tile % SIDE), dishMiddle(Math.floor(tile / SIDE))];
      context.drawImage(picture, x - DISH / 2, y - DISH / 2, DISH, DISH);
    });
    paintWeave(context, SIDE, Math.min(pixels / FINEST_THREAD, MOST_THREADS), 0.17);
    alongEachSide(context, () => paintStitches(context, hemColour));
  });
  // The texture is painted at the size at which it is seen, so mipmaps would only cost time.
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  return texture;
}

function motifOf(colour: string, pattern: CanvasImageSource, pixels: number): HTMLCanvasElement {
  return paintedCanvas(pixels, pixels, (context) => {
    context.fillStyle = colour;
    context.fillRect(0, 0, pixels, pixels);
    context.drawImage(pattern, 0, 0, pixels, pixels);
  });
}

/** Calls `paint` for the north side, with the cloth turned each way. */
function alongEachSide(context: CanvasRenderingContext2D, paint: () => void): void {
  for (let side = 0; side < 4; side++) {
    paint();
    context.transform(0, 1, -1, 0, SIDE, 0);
  }
}

function paintHem(
  context: CanvasRenderingContext2D,
  motif: HTMLCanvasElement,
  colour: string,
): void {
  const repeats = Math.round(LENGTH / HEM);
  context.fillStyle = colour;
  context.fillRect(0, 0, SIDE - INSET - HEM, INSET + HEM);
  for (let repeat = 0; repeat < repeats - 1; repeat++)
    context.drawImage(motif, INSET + repeat * HEM, INSET, HEM, HEM);
  context.fillRect(0, 0, SIDE, INSET + 0.014);
  context.fillRect(INSET + HEM, INSET + HEM - 0.01, LENGTH - 2 * HEM, 0.012);

  // The hem is turned over, so it is a little higher than the linen and casts a shadow.
  const edge = context.createLinearGradient(0, INSET + HEM, 0, INSET + HEM + 0.06);
  edge.addColorStop(0, 'rgb(90 55 20 / 0.2)');
  edge.addColorStop(1, 'rgb(90 55 20 / 0)');
  context.fillStyle = edge;
  context.fillRect(INSET + HEM, INSET + HEM, LENGTH - 2 * HEM, 0.06);
}

/** A running stitch inside the hem. None lies on a hinge, which would stretch it. */
function paintStitches(context: CanvasRenderingContext2D, colour: string): void {
  const line = INSET + HEM + STITCH.fromHem;
  context.beginPath();
  for (let middle = 0; middle < SIDE; middle += STITCH.length + STITCH.gap) {
    const isOnHinge = Math.abs(middle - Math.round(middle)) < INSET;
    if (isOnHinge || middle < line + STITCH.gap || middle > SIDE - line - STITCH.gap) continue;
    context.moveTo(middle - STITCH.length / 2 + STITCH.width / 2, line);
    context.lineTo(middle + STITCH.length / 2 - STITCH.width / 2, line);
  }
  context.lineCap = 'round';
  context.lineWidth = STITCH.width;
  context.strokeStyle = colour;
  context.stroke();
}

/** Plain lines, since a hinge stretches whatever is printed on it. */
function paintGrid(context: CanvasRenderingContext2D, colour: string): void {
  context.save();
  context.beginPath();
  for (let line = 1; line < SIDE; line++) {
    context.moveTo(line, 0);
    context.lineTo(line, SIDE);
    context.moveTo(0, line);
    context.lineTo(SIDE, line);
  }
  context.strokeStyle = colour;
  context.globalAlpha = 0.07;
  context.lineWidth = 0.075;
  context.stroke();
  context.globalAlpha = 0.3;
  context.lineWidth = 0.014;
  context.stroke();
  context.restore();
}

const RELIEF_PIXELS = 96;
const STEP = 1 / RELIEF_PIXELS;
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

  const texture = paintedTexture(RELIEF_PIXELS, RELIEF_PIXELS, (context) => {
    const image = context.createImageData(RELIEF_PIXELS, RELIEF_PIXELS);
    for (let pixel = 0; pixel < RELIEF_PIXELS * RELIEF_PIXELS; pixel++) {
      const [x, y] = [(pixel % RELIEF_PIXELS) * STEP, Math.floor(pixel / RELIEF_PIXELS) * STEP];
      const height = heightAt(x, y);
      const slopes = [heightAt(x + STEP, y) - height, heightAt(x, y + STEP) - height];
      image.data.set(
        [...slopes.map((slope) => 128 + 127 * STEEPNESS * RELIEF_PIXELS * slope), 0, 255],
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
