import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import path from 'node:path';

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findOnPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.map((folder) => path.join(folder, program)).find(isExecutable);
}

/** Runs `work` with $DISPLAY naming an X server of its own, so that no real pointer is touched. */
export async function onVirtualDisplay<Result>(
  work: () => Result | Promise<Result>,
  { width, height } = { width: 1600, height: 900 },
): Promise<Result> {
  const server = spawn(
    'Xvfb',
    `-displayfd 1 -noreset -nolisten tcp -screen 0 ${width}x${height}x24`.split(' '),
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server.stdout, 'end')]);
  if (!number) throw new Error('Xvfb did not start');
  const restoreVariables = setVariables({
    DISPLAY: `:${String(number).trim()}`,
    // Any of these would lead Electron or GTK to a Wayland desktop, whatever $DISPLAY says.
    XDG_SESSION_TYPE: 'x11',
    GDK_BACKEND: 'x11',
    WAYLAND_DISPLAY: undefined,
    WAYLAND_SOCKET: undefined,
    ELECTRON_OZONE_PLATFORM_HINT: undefined,
  });
  try {
    return await work();
  } finally {
    server.kill();
    restoreVariables();
  }
}

/** Unsets those that are undefined. Returns a function that puts them all back. */
function setVariables(variables: NodeJS.ProcessEnv): () => void {
  const before: NodeJS.ProcessEnv = {};
  for (const [name, value] of Object.entries(variables)) {
    before[name] = process.env[name];
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
  return () => void setVariables(before);
}
