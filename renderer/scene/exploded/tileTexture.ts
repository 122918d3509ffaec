import type { CanvasTexture } from 'three';
import { SIDE } from '../../../engine/cloth/tiles.ts';
import { imageAt } from '../../art/pictures.ts';
import { paintedTexture } from '../painting.ts';

// In tiles. Dishes are larger than on the mat, since here they are seen from the side.
const DISH = 0.86;
const HEM = 0.06;
const HATCH = { pitch: 0.25, width: 0.03 };

export interface Fabric {
  readonly linen: string;
  /** Buried tiles are hatched too, so that they differ by more than their shade. */
  readonly hatch?: string;
}

export const FABRICS = {
  inSight: { linen: '#fffaf0' },
  buried: { linen: '#c2c0b2', hatch: '#a5a496' },
} satisfies Record<string, Fabric>;

/** The flat cloth, as the exploded view shows it. */
export function tileTexture(
  pictures: readonly string[],
  { linen, hatch }: Fabric,
  hemColour: string,
  pixelsPerTile: number,
): CanvasTexture {
  return paintedTexture(SIDE * pixelsPerTile, SIDE * pixelsPerTile, (context) => {
    context.scale(pixelsPerTile, pixelsPerTile);
    context.fillStyle = linen;
    context.fillRect(0, 0, SIDE, SIDE);
    if (hatch) paintHatching(context, hatch);
    context.strokeStyle = hemColour;
    context.lineWidth = 2 * HEM;
    context.strokeRect(0, 0, SIDE, SIDE);
    context.imageSmoothingQuality = 'high';
    const inset = (1 - DISH) / 2;
    pictures.forEach((picture, tile) => {
      const [x, y] = [tile % SIDE, Math.floor(tile / SIDE)];
      context.drawImage(imageAt(picture), x + inset, y + inset, DISH, DISH);
    });
  });
}

/** Crossed, so that it looks the same on a mirrored tile. */
function paintHatching(context: CanvasRenderingContext2D, colour: string): void {
  context.beginPath();
  for (let x = -SIDE; x < SIDE; x += HATCH.pitch) {
    context.moveTo(x, 0);
    context.lineTo(x + SIDE, SIDE);
    context.moveTo(x + SIDE, 0);
    context.lineTo(x, SIDE);
  }
  context.strokeStyle = colour;
  context.lineWidth = HATCH.width;
  context.stroke();
}
