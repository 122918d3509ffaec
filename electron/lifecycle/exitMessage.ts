import { fstatSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { dialog } from 'electron';
import type { Exit } from '../commandLine.ts';

const STDOUT = 1;
const STDERR = 2;

/** Shows the answer to a command line that starts no game: a mistake, the help or the version. */
export function showExitMessage({ text, status }: Exit): void {
  // This is the only dialog that works before the app is ready.
  if (isStartedFromShortcut()) dialog.showErrorBox('Crease Café', text);
  try {
    // Synchronous, because the app exits before a stream would be flushed.
    writeSync(status === 0 ? STDOUT : STDERR, `${text}\n`);
  } catch {
    // The reader has left. An error here would make Electron show a dialog, and wait.
  }
}

/** Without a console, Windows programs write to `nul`, and that succeeds. */
function isStartedFromShortcut(): boolean {
  // cmd and bash set these. A script that throws the output away must not wait for a click.
  const isFromShell = 'PROMPT' in process.env || 'SHLVL' in process.env;
  return process.platform === 'win32' && !isFromShell && [STDOUT, STDERR].every(leadsNowhere);
}

function leadsNowhere(descriptor: number): boolean {
  try {
    return !isatty(descriptor) && fstatSync(descriptor).isCharacterDevice();
  } catch {
    return true;
  }
}
