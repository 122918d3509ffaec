import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { findPictureFolders } from './folders.ts';
import { convertedPicture } from './pictureConverter.ts';

vi.mock('electron', () => ({}));

function folderWith(...files) {
  const root = tempFolder();
  for (const file of files) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), '');
  }
  return root;
}

const find = (...roots) => findPictureFolders(roots.map((path) => ({ path, place: 'drive' })));

test('pictures are listed as people count, without hidden files and the game’s own copies', async () => {
  const copy = convertedPicture(Buffer.from('fitted'), 'dish').name;
  const root = folderWith('10 茶.JPG', '2 pie.png', '._2 pie.png', 'IMG.heic', 'bill.pdf', copy);
  expect((await find(root))[0].files).toEqual(['2 pie.png', '10 茶.JPG', 'IMG.heic']);
});

test('folders are looked for three deep, not through links, and listed once', async () => {
  const root = folderWith('a/1.png', 'a/b/c/1.png', 'a/b/c/d/1.png', '.trash/1.png', 'e/1.txt');
  symlinkSync(folderWith('1.png'), path.join(root, 'link'), 'junction');
  const found = await find(root, root, path.join(root, 'not there'));
  expect(found.map(({ name }) => name)).toEqual(['a', 'c']);
});
