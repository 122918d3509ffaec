import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { MAX_DAMAGED_COPIES, SavedFile, TooLargeError } from './savedFile.ts';

const open = (folder = tempFolder()) => ({ folder, file: new SavedFile(folder, 'settings', 20) });

test('there is nothing to read until something is written, into a folder that is made for it', () => {
  const { file } = open(path.join(tempFolder(), 'new'));
  expect([file.read(), file.readLastGood()]).toEqual([null, null]);
  file.write('Zoë');
  expect([file.read(), file.readLastGood()]).toEqual(['Zoë', 'Zoë']);
});

test.each([
  ['little', (bytes) => bytes],
  ['big', (bytes) => bytes.swap16()],
])('a file saved as %s-endian UTF-16 reads the same', (_, ordered) => {
  const { file } = open();
  writeFileSync(file.path, ordered(Buffer.from('\uFEFFZoë', 'utf16le')));
  expect(file.read()).toBe('Zoë');
});

test('an edit by hand becomes the last good copy only once it is marked good', () => {
  const { file } = open();
  file.write('saved');
  writeFileSync(file.path, 'typed');
  expect(file.readLastGood()).toBe('saved');
  file.markGood();
  expect(file.readLastGood()).toBe('typed');
});

test('the last good copy takes the place of a file that is set aside', () => {
  const { folder, file } = open();
  file.write('good');
  writeFileSync(file.path, 'bad');
  const aside = file.setAside();
  expect(file.read()).toBe('good');
  file.write('better');
  expect(readFileSync(path.join(folder, aside), 'utf8')).toBe('bad');
});

test('the latest few files that were set aside are kept, each under a name of its own', () => {
  const { folder, file } = open();
  const names = Array.from({ length: 12 }, (_, number) => {
    writeFileSync(file.path, `bad ${number}`);
    return file.setAside();
  });
  expect(new Set(names).size).toBe(12);
  expect(readdirSync(folder).sort()).toEqual(names.slice(-MAX_DAMAGED_COPIES).sort());
  expect(readFileSync(path.join(folder, names[7]), 'utf8')).toBe('bad 7');
});

test('what is too large is neither written nor read', () => {
  const { file } = open();
  file.write('small');
  expect(() => file.write('é'.repeat(11))).toThrow(TooLargeError);
  expect(file.read()).toBe('small');
  writeFileSync(file.path, 'x'.repeat(21));
  expect(() => file.read()).toThrow(TooLargeError);
});

test('erasing leaves nothing, and a file that its owner deletes stays deleted', () => {
  const { folder, file } = open();
  file.write('one');
  rmSync(file.path);
  expect(file.read()).toBeNull();
  file.erase();
  expect(readdirSync(folder)).toEqual([]);
});
