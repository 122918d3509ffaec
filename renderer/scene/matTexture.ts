import type { CanvasTexture } from 'three';
import { paintedTexture } from './painting.ts';
import { paintWeave } from './weave.ts';

/** The mat's shadow needs this much more room on each side, as a share of the mat. */
export const MAT_FRINGE = 0.025;

const PIXELS = 768;
const CORNER = 0.045;
const STITCH_INSET = 0.022;

/** A woven place mat, dark enough for linen to stand out and light enough to show shadows. */
export function matTexture(): CanvasTexture {
  return paintedTexture(PIXELS, PIXELS, (context) => {
    const side = PIXELS / (1 + 2 * MAT_FRINGE);
    context.scale(side, side);
    context.translate(MAT_FRINGE, MAT_FRINGE);

    context.save();
    context.shadowColor = 'rgb(35 15 2 / 0.55)';
    context.shadowBlur = 0.014 * side;
    context.shadowOffsetY = 0.007 * side;
    context.fillStyle = '#47716c';
    context.beginPath();
    context.roundRect(0, 0, 1, 1, CORNER);
    context.fill();
    context.restore();

    context.clip();
    paintWeave(context, 1, 110, 0.07);
    context.strokeStyle = '#2f504d';
    context.lineWidth = 0.016;
    context.stroke();

    context.beginPath();
    const stitched = 1 - 2 * STITCH_INSET;
    context.roundRect(STITCH_INSET, STITCH_INSET, stitched, stitched, CORNER - STITCH_INSET / 2);
    context.strokeStyle = 'rgb(226 238 222 / 0.4)';
    context.lineWidth = 0.0035;
    context.setLineDash([0.014, 0.009]);
    context.stroke();
  });
}
