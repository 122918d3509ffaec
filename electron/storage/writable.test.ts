import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { isWritable } from './writable.ts';

test('a folder that takes no file is told from one that does, and no trace is left', () => {
  const folder = tempFolder();
  writeFileSync(path.join(folder, 'file'), '');
  expect([isWritable(folder), isWritable(path.join(folder, 'file'))]).toEqual([true, false]);
  expect(readdirSync(folder)).toEqual(['file']);
});
