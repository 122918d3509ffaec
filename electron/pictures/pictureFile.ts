import { readFile, stat } from 'node:fs/promises';
import { imageSize } from 'image-size';
import type { PictureFlaw, Refusal } from './contract.ts';
import { pathOnDisk } from './fileNames.ts';
import { NO_TURN, type Turn, takeOutOrientation } from './orientation.ts';

export const MAX_MEGABYTES = 30;
/** A phone's "64 megapixels" are a little more than that. */
export const MAX_MEGAPIXELS = 65;
const MEGA = 1_000_000;

/** The raster formats that every Chromium decodes, by the names that image-size gives them. */
const SUPPORTED_TYPES = ['png', 'jpg', 'gif', 'webp', 'bmp', 'avif'];

/** A picture file within the size limits. Whether it is a usable picture is for Chromium to say. */
export interface Original {
  readonly bytes: Buffer;
  readonly contentType: string;
  /** What is left to do, once Chromium has decoded it, to set it upright. */
  readonly turn: Turn;
  /** What to tell the operator if Chromium cannot decode it. */
  readonly flawIfUndecodable: 'broken' | 'unsupported';
}

export class PictureError extends Error {
  constructor(
    readonly flaw: PictureFlaw,
    readonly limit?: number,
  ) {
    super(`The picture cannot be used: ${flaw}`);
  }
}

/** Turns any error about a picture file into something to tell the operator. */
export function refusalOf(file: string, error: unknown): Refusal {
  if (error instanceof PictureError) return { file, flaw: error.flaw, limit: error.limit };
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  return { file, flaw: isMissing ? 'missing' : 'unreadable' };
}

/** Changes whenever the file does. */
export async function fingerprintOf(file: string): Promise<string> {
  const { size, mtimeMs } = await stat(await pathOnDisk(file));
  return `${size} ${mtimeMs} ${file}`;
}

export async function readOriginal(file: string): Promise<Original> {
  const onDisk = await pathOnDisk(file);
  const stats = await stat(onDisk);
  if (!stats.isFile()) throw new PictureError('unreadable');
  if (stats.size > MAX_MEGABYTES * MEGA) throw new PictureError('tooManyBytes', MAX_MEGABYTES);
  return originalOf(await readFile(onDisk));
}

export function originalOf(bytes: Buffer): Original {
  const { type = 'svg', width = 0, height = 0 } = readHeader(bytes);
  // A file without a known header is only tried as SVG, so no raster escapes the limit on pixels.
  // An SVG needs no such limit: it is drawn at the size that is wanted, whatever size it claims.
  if (type === 'svg') {
    const svg = withoutForeignObjects(bytes);
    return { bytes: svg, contentType: 'image/svg+xml', turn: NO_TURN, flawIfUndecodable: 'broken' };
  }
  if (width * height > MAX_MEGAPIXELS * MEGA) {
    throw new PictureError('tooManyPixels', MAX_MEGAPIXELS);
  }
  const flawIfUndecodable = SUPPORTED_TYPES.includes(type) ? 'broken' : 'unsupported';
  // Chromium tells raster formats apart by their content.
  const contentType = 'application/octet-stream';
  return { ...takeOutOrientation(bytes, type), contentType, flawIfUndecodable };
}

function readHeader(bytes: Buffer): Partial<ReturnType<typeof imageSize>> {
  try {
    // A small Buffer shares its memory with others, and image-size would read on into theirs.
    return imageSize(new Uint8Array(bytes));
  } catch {
    return {};
  }
}

/** Drawing programs leave these elements in, and a canvas that has drawn one may not be read. */
function withoutForeignObjects(svg: Buffer): Buffer {
  const element = /<((?:\w+:)?foreignObject)\b(?:[^<>]*\/>|.*?(?:<\/\1\s*>|$))/gs;
  const mark = svg.length % 2 === 0 && svg.toString('hex', 0, 2);
  // Big-endian UTF-16 is made little-endian, mark and all. Latin-1 keeps the bytes of all else.
  const bytes = mark === 'feff' ? Buffer.from(svg).swap16() : svg;
  const encoding = mark === 'feff' || mark === 'fffe' ? 'utf16le' : 'latin1';
  return Buffer.from(bytes.toString(encoding).replaceAll(element, ''), encoding);
}
