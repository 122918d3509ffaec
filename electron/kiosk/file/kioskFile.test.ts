import { fsyncSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { inEnglish } from '../mistake.ts';
import { dataFolder, SAMPLE, SAMPLE_2 } from '../testing/samples.ts';
import { KioskFile, MAX_BYTES } from './kioskFile.ts';
import { DEFAULT_VALUES, parseKioskFile } from './parse.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

const { values } = parseKioskFile(SAMPLE_2);

/** The sample was read once, and then became `text`. */
function editedTo(text) {
  const data = dataFolder(SAMPLE_2);
  new KioskFile(data.folder);
  data.write(text);
  return data;
}

test('the first start makes a file with the defaults', () => {
  const { folder, read } = dataFolder();
  expect(new KioskFile(folder)).toMatchObject({ values: DEFAULT_VALUES, mistakes: [] });
  expect(parseKioskFile(read()).values).toEqual(DEFAULT_VALUES);
});

test('a file of version 1 keeps its modes, gets the newer keys’ defaults, and is not rewritten', () => {
  const { folder, read } = dataFolder(SAMPLE);
  expect(new KioskFile(folder)).toMatchObject({
    values: { ...parseKioskFile(SAMPLE).values, tonight: '', allowsPhones: false },
    mistakes: [],
  });
  expect(read()).toBe(SAMPLE);
});

test.each([
  ['a byte-order mark', `\uFEFF${SAMPLE_2}`],
  ['UTF-16', Buffer.from(`\uFEFF${SAMPLE_2}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${SAMPLE_2}`, 'utf16le').swap16()],
  ['Windows line ends', SAMPLE_2.replaceAll('\n', '\r\n')],
  ['trailing commas', SAMPLE_2.replace(/(["}])(\n *[\]}])/g, '$1,$2')],
])('with %s it reads the same, also after a change', (_, contents) => {
  const { folder } = dataFolder(contents);
  const file = new KioskFile(folder);
  expect(file).toMatchObject({ values, mistakes: [] });
  file.change({ volume: 1 });
  expect(new KioskFile(folder)).toMatchObject({ values: { ...values, volume: 1 }, mistakes: [] });
});

test('what is wrong comes from the last good copy, start after start, and the text stays', () => {
  const text = SAMPLE_2.replace('35', '350').replace('"flat"', '"upright"');
  const { folder, read } = editedTo(text);
  for (const _start of [1, 2]) {
    expect(new KioskFile(folder).values).toEqual({ ...values, layout: 'upright' });
  }
  expect(read()).toBe(text);
  expect(new KioskFile(dataFolder(text).folder).values.volume).toBe(DEFAULT_VALUES.volume);
});

test('a key that a faultless file leaves out has its default', () => {
  const { folder } = editedTo(SAMPLE_2.replace('"volume": 35,', ''));
  expect(new KioskFile(folder).values).toEqual({ ...values, volume: DEFAULT_VALUES.volume });
});

test('a deleted file is made again from the last good copy', () => {
  const { folder, file, read } = editedTo('');
  rmSync(file);
  expect(new KioskFile(folder).mistakes.map(inEnglish)).toEqual([
    expect.stringContaining('was missing'),
  ]);
  expect(parseKioskFile(read()).values).toEqual(values);
});

test('a change mends its own key, and leaves the owner’s other mistake to them', () => {
  const text = SAMPLE_2.replace('35', '350').replace('"flat"', '"round"');
  const { folder, read } = editedTo(text);
  const file = new KioskFile(folder);
  file.change({ volume: 20 });
  expect(read()).toBe(text.replace('350', '20'));
  expect(file.mistakes.map(inEnglish)).toEqual([expect.stringContaining('"layout"')]);
});

test('a change keeps what was edited while the game ran', () => {
  const { folder, read, write } = dataFolder(SAMPLE_2);
  const file = new KioskFile(folder);
  write(SAMPLE_2.replace('90', '120'));
  file.change({ volume: 20 });
  expect(read()).toBe(SAMPLE_2.replace('90', '120').replace('35', '20'));
  expect(file.values.idleSeconds).toBe(120);
});

test.each([
  ['cut short', SAMPLE_2.slice(0, 300)],
  ['with the key twice', SAMPLE_2.replace('35,', '35, "volume": 36,')],
  ['in an old encoding', Buffer.from(SAMPLE_2, 'latin1')],
  ['too large', SAMPLE_2 + ' '.repeat(MAX_BYTES)],
])('a change to a file %s sets the owner’s text aside', (_, contents) => {
  const { folder } = editedTo(contents);
  const file = new KioskFile(folder);
  file.change({ volume: 20 });
  expect(file.mistakes.map(inEnglish)).toEqual([expect.stringContaining('kiosk.damaged-1.json')]);
  expect(
    readFileSync(path.join(folder, 'kiosk.damaged-1.json')).equals(Buffer.from(contents)),
  ).toBe(true);
  expect(new KioskFile(folder)).toMatchObject({ values: { ...values, volume: 20 }, mistakes: [] });
});

test('a file too large to be read at all is refused by its size', () => {
  const { folder, file } = editedTo('');
  // A hole, which takes no room.
  truncateSync(file, 2 ** 32);
  expect(new KioskFile(folder)).toMatchObject({
    values,
    mistakes: [{ code: 'tooLarge', values: { most: 100 } }],
  });
});

test('a newer version is used as far as it is understood, and never written', () => {
  const text = SAMPLE_2.replace('"version": 2,', '"version": 3, "coins": 3,');
  const { folder, read } = dataFolder(text);
  const file = new KioskFile(folder);
  file.change({ volume: 20 });
  expect(file.values).toEqual({ ...values, volume: 20 });
  expect(file.mistakes.map(inEnglish)).toEqual([expect.stringContaining('newer')]);
  expect(read()).toBe(text);
});

test.each([
  ['ENOSPC', 'full'],
  ['EROFS', 'readOnly'],
])('after %s the change holds, and the next save has it', (code, cause) => {
  const { folder, read } = dataFolder(SAMPLE_2);
  const file = new KioskFile(folder);
  vi.mocked(fsyncSync).mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });
  file.change({ volume: 20 });
  expect(file).toMatchObject({
    values: { volume: 20 },
    mistakes: [{ code: 'unsaved', values: { cause: { code: cause } } }],
  });
  expect(read()).toBe(SAMPLE_2);

  file.change({ idleSeconds: 120 });
  expect(file.mistakes).toEqual([]);
  expect(parseKioskFile(read()).values).toMatchObject({ volume: 20, idleSeconds: 120 });
});
