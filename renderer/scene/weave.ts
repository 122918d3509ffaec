import { Dice, luckOf } from '../../engine/dice.ts';

/** Lays uneven threads, light and dark, over a square of this size from the origin. */
export function paintWeave(
  context: CanvasRenderingContext2D,
  size: number,
  threads: number,
  contrast: number,
): void {
  const dice = new Dice(luckOf(threads));
  const pitch = size / threads;
  for (let thread = 0; thread < 2 * threads; thread++) {
    const position = (thread % threads) * pitch;
    const ink = dice.chance(0.35) ? '255 255 255' : '70 45 15';
    context.fillStyle = `rgb(${ink} / ${contrast * dice.between(0.2, 1)})`;
    if (thread < threads) context.fillRect(position, 0, pitch / 2, size);
    else context.fillRect(0, position, size, pitch / 2);
  }
}
