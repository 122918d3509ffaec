import { readFile, stat } from 'node:fs/promises';
import { imageSize } from 'image-size';
import { formatOf, SVG } from './formats.ts';
import { Unfit } from './unfit.ts';

export const MOST_MEGABYTES = 30;
/** A phone's "64 megapixels" are a little more than that. */
export const MOST_MEGAPIXELS = 65;
const MEGA = 1_000_000;

export interface Original {
  readonly bytes: Buffer;
  readonly contentType: string;
}

/** Changes whenever the file does. */
export async function stampOf(file: string): Promise<string> {
  const { size, mtimeMs } = await stat(file);
  return `${size} ${mtimeMs} ${file}`;
}

/** Throws for all that can be told about a picture without decoding it. */
export async function readOriginal(file: string): Promise<Original> {
  const stats = await stat(file);
  if (!stats.isFile()) throw new Unfit('unreadable');
  if (stats.size > MOST_MEGABYTES * MEGA) throw new Unfit('tooManyBytes', MOST_MEGABYTES);
  return originalOf(await readFile(file));
}

export function originalOf(bytes: Buffer): Original {
  const format = formatOf(bytes);
  if (!format) throw new Unfit(pixelsOf(bytes) === null ? 'broken' : 'unsupported');
  // An SVG is drawn at the size that is wanted, whatever size it claims.
  if (format !== SVG) {
    const pixels = pixelsOf(bytes);
    if (pixels === null) throw new Unfit('broken');
    if (pixels > MOST_MEGAPIXELS * MEGA) throw new Unfit('tooManyPixels', MOST_MEGAPIXELS);
  }
  if (!format.isWhole(bytes)) throw new Unfit('broken');
  return {
    bytes: format === SVG ? withoutForeignObjects(bytes) : bytes,
    contentType: format.contentType,
  };
}

function pixelsOf(bytes: Buffer): number | null {
  try {
    // A small Buffer shares its memory with others, and image-size would read on into theirs.
    const { width, height } = imageSize(new Uint8Array(bytes));
    return width * height || null;
  } catch {
    return null;
  }
}

/** Drawing programs leave them in, and a canvas that has drawn one may not be read. */
function withoutForeignObjects(svg: Buffer): Buffer {
  const element = /<foreignObject\b(?:[^<>]*\/>|.*?(?:<\/foreignObject>|$))/gs;
  return Buffer.from(svg.toString('latin1').replaceAll(element, ''), 'latin1');
}
