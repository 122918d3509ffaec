import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';
import { convertedPicture, removeUnusedCopies, writeCopy } from './pictureConverter.ts';

function copiesIn(folder, count) {
  return Array.from({ length: count }, (_, index) => {
    const converted = convertedPicture(
      Buffer.from(`picture ${index}`),
      ['dish', 'logo', 'photo'][index % 3],
    );
    writeCopy(folder, converted);
    utimesSync(path.join(folder, converted.name), 1000 + index, 1000 + index);
    return converted.name;
  });
}

test('unused copies go, and the owner’s files stay even if they are named like copies', async () => {
  const folder = tempFolder();
  const [used, retouched] = copiesIn(folder, 4);
  writeFileSync(path.join(folder, retouched), 'painted over by the owner');
  writeFileSync(path.join(folder, 'soup.webp'), 'picture 2');
  await removeUnusedCopies(folder, [null, used], 0);
  expect(readdirSync(folder).sort()).toEqual([used, retouched, 'soup.webp'].sort());
});

test('the spares are the newest', async () => {
  const folder = tempFolder();
  const names = copiesIn(folder, 5);
  await removeUnusedCopies(folder, [], 2);
  expect(readdirSync(folder).sort()).toEqual(names.slice(3).sort());
});
