import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { SettingsFile } from './settingsFile.ts';

test('there is nothing to read until something is written, into a folder that is made for it', () => {
  const settings = new SettingsFile(path.join(tempFolder(), 'new'));
  expect(settings.read()).toBeNull();
  settings.write('Zoë');
  expect(settings.read()).toBe('Zoë');
});

test.each([
  ['little', (bytes) => bytes],
  ['big', (bytes) => bytes.swap16()],
])('a file saved as %s-endian UTF-16 reads the same', (_, ordered) => {
  const folder = tempFolder();
  writeFileSync(path.join(folder, 'settings.json'), ordered(Buffer.from('\uFEFFZoë', 'utf16le')));
  expect(new SettingsFile(folder).read()).toBe('Zoë');
});

test('setting a file aside never overwrites an earlier one', () => {
  const folder = tempFolder();
  const settings = new SettingsFile(folder);
  for (const text of ['first', 'second']) {
    settings.write(text);
    settings.setAside();
  }
  expect(settings.read()).toBeNull();
  expect(readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'utf8'))).toEqual([
    'first',
    'second',
  ]);
});
