import type { CanvasTexture } from 'three';
import { SIDE } from '../../engine/cloth/tiles.ts';
import { INSET } from '../motion/grid.ts';
import { paintedTexture } from './painting.ts';
import { paintWeave } from './weave.ts';

// In tiles.
const DISH = 0.72;
/** A dish on the edge sits this much further in, clear of the hem. */
const NUDGE = 0.04;
const HEM = 0.095;
const LINEN = '#f8f0dd';

export interface ClothPrint {
  /** By tile. */
  readonly dishes: readonly CanvasImageSource[];
  readonly hemColour: string;
  readonly hemPattern: CanvasImageSource;
}

/** The flat cloth. Both faces show it, so a tile that is turned over is mirrored by itself. */
export function clothTexture(print: ClothPrint, pixelsPerTile: number): CanvasTexture {
  return paintedTexture(SIDE * pixelsPerTile, SIDE * pixelsPerTile, (context) => {
    context.scale(pixelsPerTile, pixelsPerTile);
    paintHem(context, print);
    paintGrid(context);
    paintWeave(context, SIDE, 150, 0.085);
    print.dishes.forEach((dish, tile) => {
      const [x, y] = [dishCorner(tile % SIDE), dishCorner(Math.floor(tile / SIDE))];
      context.drawImage(dish, x, y, DISH, DISH);
    });
  });
}

function dishCorner(index: number): number {
  const inward = Number(index === 0) - Number(index === SIDE - 1);
  return index + (1 - DISH) / 2 + inward * NUDGE;
}

function paintHem(context: CanvasRenderingContext2D, { hemColour, hemPattern }: ClothPrint): void {
  context.fillStyle = hemColour;
  context.fillRect(0, 0, SIDE, SIDE);

  const length = SIDE - 2 * INSET;
  const repeats = Math.round(length / HEM);
  const pitch = length / repeats;
  const farSide = SIDE - INSET - pitch;
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const side of [INSET, farSide]) {
      context.drawImage(hemPattern, INSET + repeat * pitch, side, pitch, pitch);
      if (repeat === 0 || repeat === repeats - 1) continue;
      // Swapping the axes turns the pattern to run down the other two sides.
      context.save();
      context.transform(0, 1, 1, 0, 0, 0);
      context.drawImage(hemPattern, INSET + repeat * pitch, side, pitch, pitch);
      context.restore();
    }
  }

  const inner = [INSET + pitch, INSET + pitch, length - 2 * pitch, length - 2 * pitch] as const;
  context.fillStyle = LINEN;
  context.fillRect(...inner);
  context.strokeStyle = hemColour;
  context.lineWidth = 0.016;
  context.strokeRect(...inner);
  context.lineWidth = 0.03;
  context.strokeRect(INSET, INSET, length, length);
}

/** Plain lines, since a hinge stretches whatever is printed on it. */
function paintGrid(context: CanvasRenderingContext2D): void {
  const [from, to] = [INSET + HEM, SIDE - INSET - HEM];
  context.beginPath();
  for (let line = 1; line < SIDE; line++) {
    context.moveTo(line, from);
    context.lineTo(line, to);
    context.moveTo(from, line);
    context.lineTo(to, line);
  }
  context.strokeStyle = '#d3bf98';
  context.lineWidth = 0.014;
  context.stroke();
}
