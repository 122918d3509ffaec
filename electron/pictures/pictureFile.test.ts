import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import {
  MAX_MEGABYTES,
  MAX_MEGAPIXELS,
  originalOf,
  readOriginal,
  refusalOf,
} from './pictureFile.ts';
import { FLAGS, pngClaiming, sample } from './testing/samples.ts';

function flawOf(bytes) {
  try {
    originalOf(Buffer.from(bytes));
    return null;
  } catch (error) {
    return refusalOf('', error).flaw;
  }
}

test('a supported format that cannot be decoded is broken, and any other is unsupported', () => {
  const flawFor = (bytes) => originalOf(bytes).flawIfUndecodable;
  expect(FLAGS.map(sample).map(flawFor)).toEqual(FLAGS.map(() => 'broken'));
  expect(flawFor(sample('flag.heic'))).toBe('unsupported');
  expect(flawFor(Buffer.from('a shopping list'))).toBe('broken');
});

test('a file whose size cannot be told is never given to a raster decoder', () => {
  const isTriedAsSvg = (bytes) => originalOf(bytes).contentType === 'image/svg+xml';
  expect(FLAGS.filter((name) => isTriedAsSvg(sample(name)))).toEqual(['flag.svg']);
  expect(isTriedAsSvg(sample('flag.jpg').subarray(0, 10))).toBe(true);
});

test('too many pixels are told from the header', () => {
  expect(flawOf(pngClaiming(1000, 1000 * MAX_MEGAPIXELS))).toBeNull();
  expect(flawOf(pngClaiming(1001, 1000 * MAX_MEGAPIXELS))).toBe('tooManyPixels');
});

test('an SVG loses its foreign objects, and nothing else', () => {
  const svg = '<svg ><foreignObject/>é<foreignObject x="1"><br/></foreignObject><g/></svg>';
  expect(originalOf(Buffer.from(`\ufeff${svg}`)).bytes.toString()).toBe('\ufeff<svg >é<g/></svg>');
});

test('a file that is missing, a folder or too large is refused by name', async () => {
  const folder = tempFolder();
  mkdirSync(path.join(folder, 'folder.png'));
  writeFileSync(path.join(folder, 'huge.png'), sample('flag.png'));
  truncateSync(path.join(folder, 'huge.png'), MAX_MEGABYTES * 1e6 + 1);
  const read = (name) => readOriginal(path.join(folder, name)).catch((e) => refusalOf(name, e));
  expect(await Promise.all(['gone.png', 'folder.png', 'huge.png'].map(read))).toEqual([
    { file: 'gone.png', flaw: 'missing' },
    { file: 'folder.png', flaw: 'unreadable' },
    { file: 'huge.png', flaw: 'tooManyBytes', limit: MAX_MEGABYTES },
  ]);
});
