import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createPackageWithOptions } from '@electron/asar';
import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/testing/tempFolder.ts';
import { findPackagingErrors } from './contents.ts';

const library = (system, arch) =>
  `node_modules/@koromix/koffi-${system}-${arch}/${system}_${arch}/koffi.node`;
const SOUND_APP = {
  'package.json': '{}',
  'dist/electron/main.cjs': '',
  [library(process.platform, process.arch)]: '',
};

async function faultsWith(files, { unpack = '*.node', beside = {} } = {}) {
  const [app, resources] = [tempFolder(), tempFolder()];
  for (const [file, content] of Object.entries({ ...SOUND_APP, ...files })) {
    mkdirSync(path.dirname(path.join(app, file)), { recursive: true });
    writeFileSync(path.join(app, file), content);
  }
  await createPackageWithOptions(app, path.join(resources, 'app.asar'), { unpack });
  for (const [file, content] of Object.entries({ 'LICENSES.txt': '', ...beside }))
    writeFileSync(path.join(resources, file), content);
  return findPackagingErrors(resources);
}

test('built files and this system’s library make a sound app', async () => {
  expect(await faultsWith({})).toEqual([]);
});

test.each([
  'electron/main.ts',
  'dist/electron/flags.test.cjs',
  'dist/renderer/assets/index.js.map',
  'node_modules/three/package.json',
  'node_modules/koffi/src/koffi/src/ffi.cc',
])('%s is not shipped', async (file) => {
  expect(await faultsWith({ [file]: '' })).toEqual([`${file} does not belong in it.`]);
});

test('a library of another system, or one inside the archive, is a fault', async () => {
  const fault = [expect.stringContaining('koffi.node, and no other library')];
  expect(await faultsWith({ [library('openbsd', 'x64')]: '' })).toEqual(fault);
  expect(await faultsWith({}, { unpack: 'nothing' })).toEqual(fault);
});

test('Chromium’s licences are Electron’s weight', async () => {
  const beside = { 'LICENSES.chromium.html': Buffer.alloc(15_000_000) };
  expect(await faultsWith({}, { beside })).toEqual([]);
});

test('15 MB is too much', async () => {
  expect(await faultsWith({ 'dist/electron/main.cjs': Buffer.alloc(15_000_000) })).toEqual([
    expect.stringContaining('must stay under 15000000'),
  ]);
});
