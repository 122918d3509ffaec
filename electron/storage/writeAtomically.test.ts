import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { bundleForNode } from '../../scripts/lib/bundle.ts';
import { IS_FULL_RUN } from '../../scripts/lib/fullTests.ts';
import { tempFolder } from '../testing/tempFolder.ts';
import { SavedFile } from './savedFile.ts';

/** A kill comes from 0 to 12 ms after the first save. The sample tries each delay once. */
const DELAYS = 13;
const KILLS = IS_FULL_RUN ? 200 : DELAYS;

/** Returns the last number that the program reported as saved. */
async function killWhileSaving(program, folder, first, afterMs) {
  const child = spawn(process.execPath, [program, folder, first]);
  let printed = '';
  child.stdout.on('data', (text) => {
    printed += text;
  });
  await once(child.stdout, 'data');
  await sleep(afterMs);
  child.kill('SIGKILL');
  expect((await once(child, 'close'))[1]).toBe('SIGKILL');
  return Number(printed.trim().split('\n').at(-1));
}

async function buildSavingProgram() {
  const folder = tempFolder();
  await bundleForNode('electron/storage/testing/saveForever.ts', folder);
  return path.join(folder, 'saveForever.cjs');
}

test(`${KILLS} kills during saving lose nothing but the change that was being saved`, async () => {
  const [program, folder] = [await buildSavingProgram(), tempFolder()];

  let killsInMidWrite = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const saved = await killWhileSaving(program, folder, kill * 1_000_000, kill % DELAYS);
    if (readdirSync(folder).some((name) => name.endsWith('.draft'))) killsInMidWrite++;

    const file = new SavedFile(folder, 'match', 1_000_000);
    for (const text of [file.read(), file.readLastGood()]) {
      expect([saved, saved + 1]).toContain(JSON.parse(text).number);
    }
    expect(readdirSync(folder)).toEqual(['match.json', 'match.last-good.json']);
  }
  expect(killsInMidWrite).toBeGreaterThan(0);
});

// Windows has no limit on a process's file sizes, with which to imitate a full disk.
test.skipIf(process.platform === 'win32')('a write that stops half way loses nothing', async () => {
  const [program, folder] = [await buildSavingProgram(), tempFolder()];
  const file = new SavedFile(folder, 'match', 1_000_000);
  file.write('good');

  const command = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, program, folder, '0'];
  const { stderr } = spawnSync('sh', command, { encoding: 'utf8', timeout: 60_000 });
  expect(stderr).toContain('EFBIG');
  expect([file.read(), file.readLastGood()]).toEqual(['good', 'good']);
  expect(readdirSync(folder)).toEqual(['match.json', 'match.last-good.json']);
});
