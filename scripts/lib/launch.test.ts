// The built `crease-cafe` command, with a shell script in Electron's place.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../electron/testing/tempFolder.ts';
import { bundleForNode } from './bundle.ts';
import { ROOT } from './paths.ts';

async function installed(electronScript) {
  const root = tempFolder();
  await bundleForNode('scripts/command.ts', path.join(root, 'dist', 'command'));
  mkdirSync(path.join(root, 'node_modules'));
  symlinkSync(path.join(ROOT, 'node_modules/electron'), path.join(root, 'node_modules/electron'));
  if (electronScript)
    writeFileSync(path.join(root, 'electron'), `#!/bin/sh\n${electronScript}`, { mode: 0o755 });
  const command = path.join(root, 'dist', 'command', 'command.cjs');
  const env = { ...process.env, DISPLAY: ':0', BROWSER: 'none', ELECTRON_OVERRIDE_DIST_PATH: root };
  return {
    root,
    run: (args, more = {}) =>
      spawnSync(process.execPath, [command, ...args], {
        cwd: root,
        env: { ...env, ...more },
        encoding: 'utf8',
        timeout: 60_000,
      }),
    start: (args) => spawn(process.execPath, [command, ...args], { env }),
  };
}

describe.runIf(process.platform === 'linux')('the launcher', () => {
  test('hands on flags and switches, with the data folder made absolute', async () => {
    const { root, run } = await installed('printf "%s\\n" "$@"');
    const { stdout, status } = run(['--data-dir', 'my data', '--disable-gpu', '--lang', 'EN-gb']);
    expect(stdout.trim().split('\n').slice(-3)).toEqual([
      '--disable-gpu',
      '--lang=en',
      `--data-dir=${root}/my data`,
    ]);
    expect(status).toBe(0);
  });

  test('needs neither Electron nor a display to answer', async () => {
    const { run } = await installed(null);
    const noDisplay = { DISPLAY: '', WAYLAND_DISPLAY: '' };
    expect(run(['--help'], noDisplay)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--data-dir <folder>'),
    });
    expect(run(['--kiosc'], noDisplay)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('There is no flag --kiosc'),
    });
  });

  test.each([
    ['is missing', null, {}, 1],
    ['has no display', 'exit 0', { DISPLAY: '', WAYLAND_DISPLAY: '' }, 1],
    ['fails', 'exit 7', {}, 7],
    ['is killed', 'kill -KILL $$', {}, 137],
  ])('never opens a kiosk in a browser when Electron %s', async (_, script, env, status) => {
    const { run } = await installed(script);
    expect(run(['--kiosk'], env)).toMatchObject({
      status,
      stderr: expect.stringContaining('The kiosk cannot run in a browser'),
    });
  });

  test('with --browser, serves the game on loopback and leaves Electron alone', async () => {
    const { root, run, start } = await installed('echo "Electron ran"');
    mkdirSync(path.join(root, 'dist', 'renderer'));
    writeFileSync(path.join(root, 'dist', 'renderer', 'index.html'), '<h1>The game</h1>');
    const launcher = start(['--browser', '--lang=cs']);
    onTestFinished(() => launcher.kill());
    const [line] = await once(createInterface(launcher.stdout), 'line');
    const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+\/\?lang=cs$/);
    expect(await (await fetch(url)).text()).toBe('<h1>The game</h1>');

    expect(run(['--help']).stdout).toContain('--browser');
    expect(run(['--browser', '--kiosk'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('The kiosk cannot run in a browser'),
    });
  });

  test('says that progress is elsewhere when its port is taken, and how to get it back', async () => {
    const { start } = await installed(null);
    const other = createServer().listen(4416, '127.0.0.1');
    onTestFinished(() => other.close());
    // If this fails, the port is taken as it is.
    await once(other, 'listening').catch(() => {});
    const launcher = start(['--browser']);
    onTestFinished(() => launcher.kill());
    let printed = '';
    for await (const line of createInterface(launcher.stdout)) {
      printed += `${line} `;
      if (line.includes('Ctrl+C')) break;
    }
    expect(printed).toMatch(/Port 4416 is taken.*will not be at this one.*close the program/);
  });

  test('takes the status that the systemd unit asks for as a Quit, however soon', async () => {
    const { run } = await installed('exit 80');
    const ended = run(['--kiosk'], { CREASE_CAFE_QUIT_STATUS: '80' });
    expect(ended).toMatchObject({ status: 80, stderr: '' });
  });

  test.each(['INT', 'TERM', 'HUP'])('passes SIG%s on, and ends as Electron does', async (name) => {
    const { start } = await installed(
      `trap 'exit 42' ${name}; echo up; for second in $(seq 60); do sleep 1; done`,
    );
    const launcher = start([]);
    await once(launcher.stdout, 'data');
    launcher.kill(`SIG${name}`);
    expect(await once(launcher, 'exit')).toEqual([42, null]);
  });
});

test('under npm, a relative data folder starts from where it was typed', () => {
  const typedIn = tempFolder();
  writeFileSync(path.join(typedIn, 'taken'), '');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/start.ts', '--data-dir', 'taken'],
    { cwd: ROOT, env: { ...process.env, INIT_CWD: typedIn }, encoding: 'utf8', timeout: 60_000 },
  );
  expect(stderr).toContain(`"${path.join(typedIn, 'taken')}" cannot be used: it is a file`);
  expect([status, stdout]).toEqual([2, '']);
});
