import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { MOST_MEGABYTES, MOST_MEGAPIXELS, originalOf, readOriginal } from './pictureFile.ts';
import { FLAGS, pngClaiming, sample } from './testing/samples.ts';
import { refusalOf } from './unfit.ts';

function flawOf(bytes) {
  try {
    originalOf(Buffer.from(bytes));
    return null;
  } catch (error) {
    return refusalOf('', error).flaw;
  }
}

test('a format is known by its content', () => {
  expect(FLAGS.map((name) => originalOf(sample(name)).contentType.slice('image/'.length))).toEqual([
    ...['png', 'jpeg', 'jpeg', 'webp', 'gif', 'bmp', 'avif', 'svg+xml'],
  ]);
});

// An SVG that is cut short is no longer XML, which its decoder does notice.
test.each(FLAGS.filter((name) => name !== 'flag.svg'))(
  '%s is broken wherever it is cut',
  (name) => {
    const bytes = sample(name);
    // A GIF's last byte only says that no further frame follows.
    const needed = bytes.length - Number(name === 'flag.gif');
    const flaws = Array.from({ length: needed }, (_, length) => flawOf(bytes.subarray(0, length)));
    expect(new Set(flaws)).toEqual(new Set(['broken']));
  },
);

test('a JPEG may have a film after it, but a thumbnail’s end is not its own', () => {
  const jpeg = sample('flag.jpg');
  expect(flawOf(Buffer.concat([jpeg, Buffer.alloc(5000, 7)]))).toBeNull();
  const header = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, 0]);
  header.writeUInt16BE(2 + jpeg.length, 4);
  const withThumbnail = Buffer.concat([header, jpeg, jpeg.subarray(2)]);
  expect(flawOf(withThumbnail)).toBeNull();
  expect(flawOf(withThumbnail.subarray(0, -10))).toBe('broken');
});

test('a PNG with a changed byte among its pixels is broken', () => {
  const png = sample('flag.png');
  png[png.indexOf('IDAT') + 20] ^= 1;
  expect(flawOf(png)).toBe('broken');
});

test('another kind of picture is unsupported, and what is no picture is broken', () => {
  expect([sample('flag.heic'), 'a shopping list'].map(flawOf)).toEqual(['unsupported', 'broken']);
});

test('too many pixels are told from the header', () => {
  expect(flawOf(pngClaiming(1000, 1000 * MOST_MEGAPIXELS))).toBeNull();
  expect(flawOf(pngClaiming(1001, 1000 * MOST_MEGAPIXELS))).toBe('tooManyPixels');
  expect(flawOf(pngClaiming(0, 10))).toBe('broken');
});

test('an SVG loses its foreign objects, and nothing else', () => {
  const svg = '<svg ><foreignObject/>é<foreignObject x="1"><br/></foreignObject><g/></svg>';
  expect(originalOf(Buffer.from(`\ufeff${svg}`)).bytes.toString()).toBe('\ufeff<svg >é<g/></svg>');
});

test('a file that is missing, a folder or too large is refused by name', async () => {
  const folder = tempFolder();
  mkdirSync(path.join(folder, 'folder.png'));
  writeFileSync(path.join(folder, 'huge.png'), sample('flag.png'));
  truncateSync(path.join(folder, 'huge.png'), MOST_MEGABYTES * 1e6 + 1);
  const read = (name) => readOriginal(path.join(folder, name)).catch((e) => refusalOf(name, e));
  expect(await Promise.all(['gone.png', 'folder.png', 'huge.png'].map(read))).toEqual([
    { file: 'gone.png', flaw: 'missing' },
    { file: 'folder.png', flaw: 'unreadable' },
    { file: 'huge.png', flaw: 'tooManyBytes', limit: MOST_MEGABYTES },
  ]);
});
