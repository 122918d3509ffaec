import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/testing/tempFolder.ts';
import { licencesFor } from './release.ts';

function sourceIn(manifest, files = {}) {
  const folder = path.join(tempFolder(), 'node_modules', 'outer', 'node_modules', manifest.name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    path.join(folder, 'package.json'),
    JSON.stringify({ version: '1.0.0', ...manifest }),
  );
  for (const [file, text] of Object.entries(files)) writeFileSync(path.join(folder, file), text);
  return path.join(folder, 'lib', 'index.js');
}

test('each package is named once, with its licence and its notice', () => {
  const source = sourceIn(
    { name: '@a/b', license: 'Apache-2.0' },
    { LICENSE: 'Terms', NOTICE: 'Thanks' },
  );
  const text = licencesFor([source, `${source}.css`]);
  expect(text.split('@a/b 1.0.0 (Apache-2.0)\n\nTerms\n\nThanks')).toHaveLength(2);
});

test('the MIT licence is written out for a package that only names it', () => {
  const text = licencesFor([sourceIn({ name: 'terse', license: 'MIT' })]);
  expect(text).toContain('Copyright (c) the authors of terse\n\nPermission is hereby granted');
});

test('any other package without a text stops the build', () => {
  const source = sourceIn({ name: 'silent', license: 'ISC' });
  expect(() => licencesFor([source])).toThrow('silent is bundled, but has no licence text');
});
