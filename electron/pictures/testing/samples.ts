import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';

/** One picture in every format that is taken: red above blue, with a yellow band down the left. */
export const FLAGS = [
  'flag.png',
  'flag.jpg',
  'flag-on-its-side.jpg',
  'flag.webp',
  'flag.gif',
  'flag.bmp',
  'flag.avif',
  'flag.svg',
];

export const sample = (name) => readFileSync(new URL(name, import.meta.url));

/** A small file whose header claims this size. */
export function pngClaiming(width, height) {
  const png = sample('flag.png');
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

/** flag.png or flag.webp as it is stored, with EXIF that asks for it to be turned or mirrored. */
export function withOrientation(type, orientation) {
  const exif = Buffer.from('49492a0008000000010012010300010000000000000000000000', 'hex');
  exif[18] = orientation;
  return type === 'png' ? pngWith(exif) : webpWith(exif);
}

function pngWith(exif) {
  const png = sample('flag.png');
  const chunk = Buffer.concat([Buffer.from('\0\0\0\0eXIf'), exif, Buffer.alloc(4)]);
  chunk.writeUInt32BE(exif.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

function webpWith(exif) {
  const chunk = (name, ...parts) => {
    const bytes = Buffer.concat([Buffer.from(`${name}\0\0\0\0`), ...parts]);
    bytes.writeUInt32LE(bytes.length - 8, 4);
    return bytes;
  };
  // It has EXIF, and is 64 by 48 pixels.
  const header = chunk('VP8X', Buffer.from('080000003f00002f0000', 'hex'));
  const picture = sample('flag.webp').subarray(12);
  return chunk('RIFF', Buffer.from('WEBP'), header, picture, chunk('EXIF', exif));
}
