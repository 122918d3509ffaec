import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { APP_URL, serveAppFile } from './appFiles.ts';
import { tempFolder } from './testing/tempFolder.ts';

function serve(url) {
  const folder = tempFolder();
  const root = path.join(folder, 'renderer');
  mkdirSync(root);
  writeFileSync(path.join(root, 'index.html'), 'the game');
  writeFileSync(path.join(root, 'notes.txt'), 'of no known type');
  writeFileSync(path.join(folder, 'outside.js'), 'not the game’s');
  return serveAppFile(root, url);
}

test('the page is served under a policy that allows its own files and nothing else', async () => {
  const response = await serve(APP_URL);
  const policy = response.headers.get('Content-Security-Policy');
  expect(await response.text()).toBe('the game');
  expect(policy).toContain("default-src 'none'");
  const wider = policy.split('; ').filter((rule) => !/^\S+ '(none|self)'$/.test(rule));
  expect(wider).toEqual(["img-src 'self' data:"]);
});

test.each([
  `${APP_URL}../outside.js`,
  `${APP_URL}%2e%2e/outside.js`,
  `${APP_URL}..%2foutside.js`,
  `${APP_URL}..\\outside.js`,
  `${APP_URL}missing.js`,
  `${APP_URL}notes.txt`,
  'app://elsewhere/index.html',
])('%s is not found', async (url) => {
  expect((await serve(url)).status).toBe(404);
});
