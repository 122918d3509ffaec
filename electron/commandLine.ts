import { writeSync } from 'node:fs';
import { app, dialog } from 'electron';
import type { Flags } from './flags.ts';
import { type Answer, replyTo } from './reply.ts';

/** Null where the command line has been answered already, and the app is ending. */
export function takeCommandLine(): Flags | null {
  const reply = replyTo(ownArguments(), process.cwd());
  if ('flags' in reply) return reply.flags;
  tell(reply);
  app.exit(reply.status);
  return null;
}

/** Where Electron is told which app to run, the app's arguments follow its folder. */
function ownArguments(): string[] {
  const args = process.argv.slice(1);
  if (!process.defaultApp) return args;
  const folderAt = args.findIndex((arg, at) => !arg.startsWith('-') && args[at - 1] !== '-r');
  return args.slice(folderAt + 1);
}

function tell({ text, status }: Answer): void {
  try {
    // At once, because the app ends before a stream would be flushed.
    writeSync(status === 0 ? 1 : 2, `${text}\n`);
  } catch {
    // Started from a shortcut on Windows, there is nothing to write to.
    dialog.showErrorBox('Crease Café', text);
  }
}
