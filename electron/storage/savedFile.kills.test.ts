import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { bundleForNode } from '../../scripts/lib/bundle.ts';
import { tempFolder } from '../testing/tempFolder.ts';
import { SavedFile } from './savedFile.ts';

/** Gives the last number that the program had said was saved. */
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

test('200 kills during saving lose nothing but the change that was being saved', async () => {
  const [built, folder] = [tempFolder(), tempFolder()];
  await bundleForNode('electron/storage/testing/saveForEver.ts', built);
  const program = path.join(built, 'saveForEver.cjs');

  let killsInMidWrite = 0;
  for (let kill = 0; kill < 200; kill++) {
    const saved = await killWhileSaving(program, folder, kill * 1_000_000, kill % 13);
    if (readdirSync(folder).some((name) => name.endsWith('.draft'))) killsInMidWrite++;

    const file = new SavedFile(folder, 'match', 1_000_000);
    for (const text of [file.read(), file.readLastGood()]) {
      expect([saved, saved + 1]).toContain(JSON.parse(text).number);
    }
    expect(readdirSync(folder)).toEqual(['match.json', 'match.last-good.json']);
  }
  expect(killsInMidWrite).toBeGreaterThan(0);
});
