import { readFileSync } from 'node:fs';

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
