import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const RENDERER = fileURLToPath(new URL('..', import.meta.url));

test('a mode that leaves out pause, back or dispose does not compile', () => {
  const tsc = path.join(RENDERER, '../node_modules/typescript/bin/tsc');
  const project = path.join(RENDERER, 'app/testing/tsconfig.json');
  const { stdout } = spawnSync(process.execPath, [tsc, '--project', project], { encoding: 'utf8' });
  const missing = [...stdout.matchAll(/Property '(\w+)' is missing/g)].map(([, name]) => name);
  expect([missing, stdout.match(/error TS/g).length]).toEqual([['pause', 'back', 'dispose'], 3]);
});

test('outside its own folder, only the entry point knows of the kiosk', () => {
  const importers = readdirSync(RENDERER, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.startsWith('kiosk'))
    .filter((file) =>
      /isKiosk|['/]kiosk['/]/.test(readFileSync(path.join(RENDERER, file), 'utf8')),
    );
  expect(importers).toEqual(['main.ts']);
});
