import { fstatSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { dialog } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { readCommandLine } from '../commandLine.ts';
import { showExitMessage } from './exitMessage.ts';

vi.mock('electron', () => ({ dialog: { showErrorBox: vi.fn() } }));
vi.mock('node:tty', () => ({ isatty: vi.fn() }));
vi.mock('node:fs', () => ({ fstatSync: vi.fn(), writeSync: vi.fn() }));
afterEach(() => {
  vi.resetAllMocks();
  vi.unstubAllGlobals();
});

function run(flag, { stdout, stderr = stdout, platform = 'win32', env = {} }) {
  const kinds = [null, stdout, stderr];
  vi.stubGlobal('process', { ...process, platform, env });
  vi.mocked(isatty).mockImplementation((descriptor) => kinds[descriptor] === 'console');
  vi.mocked(fstatSync).mockImplementation((descriptor) => {
    if (kinds[descriptor] === 'closed') throw new Error('EBADF');
    return { isCharacterDevice: () => kinds[descriptor] !== 'pipe' };
  });
  const exit = readCommandLine([flag], '.');
  showExitMessage(exit);
  return exit.text;
}

test.each([
  ['--kiosc', 'nul'],
  ['--kiosc', 'closed'],
  ['--help', 'nul'],
  ['--version', 'nul'],
])('%s in a Windows shortcut is answered in a dialog, with the output %s', (flag, stdout) => {
  const text = run(flag, { stdout });
  expect(dialog.showErrorBox).toHaveBeenCalledExactlyOnceWith('Crease Café', text);
});

test.each([
  ['a console', { stdout: 'console' }],
  ['a pipe', { stdout: 'pipe' }],
  ['a pipe, with errors thrown away', { stdout: 'pipe', stderr: 'nul' }],
  ['a batch file that throws all away', { stdout: 'nul', env: { PROMPT: '$P$G' } }],
  ['another system', { stdout: 'nul', platform: 'darwin' }],
])('%s gets text and no dialog', (_, start) => {
  const [mistake, version] = [run('--kiosc', start), run('--version', start)];
  expect(vi.mocked(writeSync).mock.calls).toEqual([
    [2, `${mistake}\n`],
    [1, `${version}\n`],
  ]);
  expect(dialog.showErrorBox).not.toHaveBeenCalled();
});

test('a pipe whose reader has left gets no dialog either', () => {
  vi.mocked(writeSync).mockImplementation(() => {
    throw new Error('EPIPE');
  });
  run('--help', { stdout: 'pipe' });
  expect(dialog.showErrorBox).not.toHaveBeenCalled();
});
