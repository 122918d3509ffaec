import readExif from 'exif-reader';

/** The first four numbers of a canvas transform, which turns or mirrors about the middle. */
export type Turn = readonly [number, number, number, number];

export const NO_TURN: Turn = [1, 0, 0, 1];
const TURN_FOR_ORIENTATION: Readonly<Record<number, Turn | undefined>> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

/**
 * Every Chromium follows the EXIF orientation of a JPEG, but only some that of a PNG or a WebP. So
 * the game turns these two itself, and takes their EXIF out so that none is turned twice.
 */
export function takeOutOrientation(bytes: Buffer, type: string): { bytes: Buffer; turn: Turn } {
  const taken = (type === 'png' && takeFromPng(bytes)) || (type === 'webp' && takeFromWebp(bytes));
  return taken ? { bytes: taken.rest, turn: turnFor(taken.exif) } : { bytes, turn: NO_TURN };
}

interface Taken {
  readonly exif: Buffer;
  readonly rest: Buffer;
}

/** After 8 bytes of signature, each chunk is its length, its name, its data and a checksum. */
function takeFromPng(png: Buffer): Taken | null {
  for (let start = 8, end = 0; start + 8 <= png.length; start = end) {
    end = start + 12 + png.readUInt32BE(start);
    if (png.toString('latin1', start + 4, start + 8) !== 'eXIf') continue;
    const rest = Buffer.concat([png.subarray(0, start), png.subarray(end)]);
    return { exif: png.subarray(start + 8, end - 4), rest };
  }
  return null;
}

/** After 12 bytes of header, each chunk is its name, its length and its data, padded to be even. */
function takeFromWebp(webp: Buffer): Taken | null {
  for (let start = 12, end = 0; start + 8 <= webp.length; start = end + (end % 2)) {
    end = start + 8 + webp.readUInt32LE(start + 4);
    if (webp.toString('latin1', start, start + 4) !== 'EXIF') continue;
    // The header states the whole length, so the chunk stays, under a name that decoders skip.
    const rest = Buffer.from(webp).fill('JUNK', start, start + 4);
    return { exif: webp.subarray(start + 8, end), rest };
  }
  return null;
}

function turnFor(exif: Buffer): Turn {
  try {
    return TURN_FOR_ORIENTATION[readExif(exif).Image?.Orientation ?? 1] ?? NO_TURN;
  } catch {
    // Damaged EXIF is no reason to refuse a picture.
    return NO_TURN;
  }
}
