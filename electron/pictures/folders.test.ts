import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { findPictureFolders } from './folders.ts';
import { convertedPicture, PictureConverter } from './pictureConverter.ts';
import { sample } from './testing/samples.ts';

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

test('a format that cannot be used is left out beside its usable twin, and only there', async () => {
  const twins = ['Café.HEIC'.normalize('NFD'), 'IMG_7.HEIC', 'IMG_E7.HEIC', 'pie.psd', 'tea.heic'];
  const listed = ['café.jpeg', 'IMG_E7.JPG', 'pie.png', 'soup.heic', 'soup 2.jpg', 'tea.heic.jpg'];
  const [{ files }] = await find(folderWith(...twins, ...listed, 'IMG_7.MOV', 'IMG_7.AAE'));
  expect(files.toSorted()).toEqual(listed.toSorted());
});

test.runIf(process.platform === 'linux')('names that are not UTF-8 can be used', async () => {
  const root = tempFolder();
  const folder = Buffer.concat([Buffer.from(root), Buffer.from('/Menü/', 'latin1')]);
  mkdirSync(folder);
  const names = [Buffer.from('crème.png', 'latin1'), Buffer.from('茶.png')];
  for (const name of names) writeFileSync(Buffer.concat([folder, name]), sample('flag.png'));

  const [found] = await find(root);
  expect(found).toMatchObject({ name: 'Menü', files: ['crème.png', '茶.png'] });
  const converter = new PictureConverter({
    convert: async (read) => ({ bytes: (await read()).bytes }),
  });
  for (const file of found.files) {
    const { bytes } = await converter.convert(path.join(found.path, file), 'dish');
    expect(bytes).toEqual(sample('flag.png'));
  }
});

test('folders are looked for three deep, not through links, and listed once', async () => {
  const root = folderWith('a/1.png', 'a/b/c/1.png', 'a/b/c/d/1.png', '.trash/1.png', 'e/1.txt');
  symlinkSync(folderWith('1.png'), path.join(root, 'link'), 'junction');
  const found = await find(root, root, path.join(root, 'not there'));
  expect(found.map(({ name }) => name)).toEqual(['a', 'c']);
});
