import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../testing/tempFolder.ts';

describe.runIf(process.platform === 'linux')('a relaunch', () => {
  test('comes after the exit, with the same arguments and none of the open files', async () => {
    const folder = tempFolder();
    const [mount, ended, report] = ['mount', 'ended', 'report'].map((it) => path.join(folder, it));
    const appImage = path.join(folder, 'Crease Café.AppImage');
    const describeStart = `{ cat "${ended}"; printf '[%s]' "$@"; ls -l /proc/$$/fd; } >"${report}~"`;
    writeFileSync(appImage, `#!/bin/sh\n${describeStart}; mv "${report}~" "${report}"`, {
      mode: 0o755,
    });
    // Node marks the files that it inherits to be closed, which Electron does not. So this bash
    // opens one more, above those that `sh` could close.
    const bash = spawnSync('sh', ['-c', 'command -v bash'], { encoding: 'utf8' }).stdout.trim();
    writeFileSync(path.join(folder, 'bash'), `#!${bash}\nexec ${bash} "$@" 99>"${mount}"`, {
      mode: 0o755,
    });
    const game = `
      import { execSync } from 'node:child_process';
      import { runAfterExit } from '${new URL('relaunch.ts', import.meta.url)}';
      runAfterExit(process.argv[1], ['--data-dir=my $data', '']);
      execSync('echo ended >"${ended}"');`;
    const env = { ...process.env, PATH: `${folder}:${process.env.PATH}` };
    const args = ['--import', 'tsx', '--input-type=module', '-e', game, appImage];
    expect(spawnSync(process.execPath, args, { env }).status).toBe(0);

    await vi.waitUntil(() => existsSync(report), 60_000);
    const start = readFileSync(report, 'utf8');
    expect(start).toContain('ended\n[--data-dir=my $data][]');
    expect([existsSync(mount), start.includes(mount)]).toEqual([true, false]);
  });
});
