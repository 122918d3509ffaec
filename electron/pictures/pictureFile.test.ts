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
import { FLAGS, pngClaiming, sample, withOrientation } from './testing/samples.ts';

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

test('so does one in UTF-16, of either byte order, or with a prefix', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const svg = utf16('<s:svg>茶<s:foreignObject><br/></s:foreignObject ><s:g/></s:svg>');
  for (const bytes of [svg, Buffer.from(svg).swap16()])
    expect(originalOf(bytes).bytes).toEqual(utf16('<s:svg>茶<s:g/></s:svg>'));
});

test.each(['png', 'webp'])('a %s is turned by the game, and no Chromium sees its EXIF', (type) => {
  const { bytes, turn } = originalOf(withOrientation(type, 6));
  expect(turn).toEqual([0, 1, -1, 0]);
  expect(bytes.toString('latin1')).not.toMatch(/exif/i);
  expect(originalOf(withOrientation(type, 99)).turn).toEqual([1, 0, 0, 1]);
});

test.each(['png', 'webp'])('a %s with damaged EXIF is taken as it is stored', (type) => {
  const bytes = withOrientation(type, 6);
  bytes.write('??', bytes.indexOf('II*'));
  expect(originalOf(bytes).turn).toEqual([1, 0, 0, 1]);
});

test('a JPEG is left for Chromium to turn', () => {
  const bytes = sample('flag-on-its-side.jpg');
  expect(originalOf(bytes)).toMatchObject({ bytes, turn: [1, 0, 0, 1] });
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
