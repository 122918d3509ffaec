import { type CanvasTexture, LinearMipmapNearestFilter } from 'three';
import { paintedTexture } from '../painting.ts';
import { paintWeave } from '../weave.ts';

// As shares of the mat.
export const MAT_CORNER = 0.045;
const BINDING = 0.017;
const STITCH_INSET = 0.03;

const PIXELS = 640;

/** A woven place mat, dark enough for linen to stand out and light enough to show shadows. */
export function matTexture(): CanvasTexture {
  const texture = paintedTexture(PIXELS, PIXELS, (context) => {
    const outline = (inset: number, colour: string, width: number): void => {
      context.beginPath();
      context.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, MAT_CORNER - 0.7 * inset);
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke();
    };
    context.scale(PIXELS, PIXELS);
    context.fillStyle = '#49807a';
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
