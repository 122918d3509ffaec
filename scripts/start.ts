import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { bundleGame } from './lib/bundle.ts';
import {
  electronArguments,
  electronEnvironment,
  findElectron,
  sandboxRemedy,
} from './lib/electron.ts';
import { serveGame } from './lib/serve.ts';
import { hasDisplay } from './lib/system.ts';

/** Always tried first, because a browser keeps the settings by address. */
const USUAL_PORT = 4416;
/** Electron failing sooner than this has failed to start, as it does without its libraries. */
const START_MS = 5000;

async function playInBrowser(why: string): Promise<void> {
  const open = hasDisplay();
  const { url } = await serveGame({ port: USUAL_PORT, open });
  console.log(
    open ? `${why}, so the game opens in your browser: ${url}` : `${why}. Open the game at ${url}`,
  );
  console.log('Press Ctrl+C to stop.');
}

async function playInElectron(binary: string): Promise<void> {
  const startedAt = Date.now();
  const electron = spawn(binary, electronArguments(), {
    stdio: 'inherit',
    env: electronEnvironment(),
  });
  const stop = (): boolean => electron.kill();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const [status] = await once(electron, 'exit').catch(() => [1]);
  process.off('SIGINT', stop).off('SIGTERM', stop);

  if (status === 0 || electron.killed) return;
  if (Date.now() - startedAt >= START_MS) {
    process.exitCode = status ?? 1;
    return;
  }
  const remedy = sandboxRemedy(binary);
  if (remedy)
    console.log(`If the lines above speak of the sandbox, this mends it:\n\n  ${remedy}\n`);
  await playInBrowser('Electron could not start');
}

console.log('Building Crease Café…');
await bundleGame();

if (hasDisplay()) {
  const electron = findElectron({ announces: true });
  await ('binary' in electron ? playInElectron(electron.binary) : playInBrowser(electron.whyNot));
} else {
  await playInBrowser('There is no display here');
}
