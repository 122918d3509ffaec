/** A level line of pixels in the window. */
export interface Line {
  readonly y: number;
  readonly from: number;
  readonly to: number;
}

const CHANNELS = 4;

/**
 * The colours along each line in the frame just drawn. Reading them waits until that frame is
 * really finished. Each read is a trip to the GPU's process, so lines of one height share one.
 */
export function readLines(gl: WebGL2RenderingContext, lines: readonly Line[]): Uint8Array[] {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const scaled = (pixels: number): number => Math.floor((pixels * width) / innerWidth);
  const rows = new Map<number, Uint8Array>();
  return lines.map(({ y, from, to }) => {
    let row = rows.get(y);
    if (!row) {
      row = new Uint8Array(CHANNELS * width);
      gl.readPixels(0, height - 1 - scaled(y), width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
      rows.set(y, row);
    }
    return row.subarray(CHANNELS * scaled(from), CHANNELS * scaled(to));
  });
}

/** The largest difference in any channel of any pixel, from 0 to 255. */
export function contrast(line: Uint8Array, other: Uint8Array): number {
  let largest = 0;
  for (let index = 0; index < line.length; index++)
    largest = Math.max(largest, Math.abs(line[index] - other[index]));
  return largest;
}
